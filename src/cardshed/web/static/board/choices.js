/** The buttons under the hand: every move that is not a single tap on a card. */

/** @import { Frame } from "./frame.js" */
import { icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { hasLabel, label } from "../lib/labels.js";
import { portrait, reaction } from "./seats.js";
import { moveProps } from "./taps.js";

/**
 * @param {Frame} frame
 * @param {number} seat
 */
export function thumbBar(frame, seat) {
  const { act, state, turn, players } = frame;
  const buttons = act ? turn.buttonMoves().flatMap((move) => button(frame, move) ?? []) : [];
  return h(
    "div.thumb-bar",
    { class: { busy: buttons.length > 4 } },
    h("div.me", { "data-seat": seat }, portrait(frame, seat), reaction(frame, seat)),
    buttons.length
      ? h("div.choices", {}, buttons)
      : h("bdi.own-name", { "aria-hidden": true }, players[seat].name),
    act?.hint &&
      h(
        "button.button.round.hint",
        { "aria-label": label("ui-hint"), class: { idle: !state.legal.length }, onclick: act.hint },
        icon("hint"),
      ),
  );
}

/**
 * @param {Frame} frame
 * @param {string} move
 */
function button(frame, move) {
  const own = frame.drawing.button?.(frame, move);
  if (own === null) return null;
  const id = `ui-${frame.view.game}-${move.replaceAll(" ", "-")}`;
  const classes = own?.classes ?? (frame.state.legal.length === 1 ? ".primary" : "");
  const props = { ...moveProps(frame, move, own?.spoken), key: move };
  const picture = own?.icon ?? (move === "draw" && "draw");
  const content = own?.content ?? (hasLabel(id) ? label(id) : move);
  return h(`button.button${classes}`, props, picture && icon(picture), content);
}
