/** The buttons under the hand: every move that is not a tap on a card or a player. */

/** @import { Child } from "../lib/dom.js" */
/** @import { Frame } from "./frame.js" */
import { icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { label } from "../lib/labels.js";
import { playerAt, portrait, reaction } from "./seats.js";

/**
 * @param {Frame} frame
 * @param {number} seat
 */
export function thumbBar(frame, seat) {
  const { act, state } = frame;
  const buttons = act ? choices(frame, seat) : [];
  return h(
    "div.thumb-bar",
    { class: { busy: buttons.length > 4 } },
    h("div.me", { "data-seat": seat }, portrait(frame, seat), reaction(frame, seat)),
    buttons.length
      ? h("div.choices", {}, buttons)
      : h("bdi.own-name", { "aria-hidden": true }, playerAt(frame, seat).name),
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
 * @param {number} seat
 */
function choices(frame, seat) {
  const { turn, act, view, state } = frame;
  /**
   * @param {string} move
   * @param {string} classes
   * @param {Child} content
   * @param {string} [spoken]
   */
  const button = (move, classes, content, spoken) =>
    h(
      `button.button.usable${classes}`,
      {
        key: move,
        "data-move": move,
        "aria-label": spoken,
        class: { lifted: turn.lifted === move, picked: turn.sent === move },
        onclick: () => act?.move(move),
      },
      content,
    );

  const sets = turn.picked ? turn.plays(turn.picked) : [];
  if (sets.length) {
    return sets.map((move, index) => {
      const count = index + 1;
      const classes = count === sets.length ? ".primary" : "";
      if (sets.length === 2) return button(move, classes, label(`ui-play-${count}-of-2`));
      const text = classes && count < 5 ? label("ui-all", { count }) : count;
      return button(move, classes, text, classes ? undefined : label("ui-play-some", { count }));
    });
  }
  return state.legal.flatMap((move) => {
    const [verb, what] = move.split(" ");
    if (verb === "colour") {
      return button(move, `.swatch.colour-${what}`, [icon(what), label(`colour-${what}`)]);
    }
    if (verb === "pass") {
      const players = view.hand_sizes.length;
      const { name } = playerAt(frame, (seat + (what === "left" ? 1 : players - 1)) % players);
      const way = h("span.way", {}, label(`ui-${what}`), " ", h("bdi", {}, name));
      return button(move, ".primary", what === "left" ? [icon(what), way] : [way, icon(what)]);
    }
    if (!["ready", "pickup", "draw"].includes(verb)) return [];
    const main = verb === "ready" || state.legal.length === 1;
    return button(move, main ? ".primary" : "", label(`ui-${verb}`));
  });
}
