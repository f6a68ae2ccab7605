/** The middle of the table: the draw pile, the pile, and the direction or colour. */

/** @import { Frame } from "./frame.js" */
import { icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { label } from "../lib/labels.js";
import { face, nameOf } from "./cards.js";

const CARDS_SHOWN = 4;

/** @param {Frame} frame */
export function centre(frame) {
  const { state, view, act, slapNote } = frame;
  return h(
    `div.centre.colour-${view.colour ?? "none"}`,
    { class: { racing: state.view?.ask === "slap" } },
    act?.slap &&
      h("button.slap-target", {
        "aria-label": label("ui-slap"),
        onpointerdown: act.slap,
        // A screen reader or the Enter key clicks with no pointer going down.
        onclick: (/** @type {MouseEvent} */ event) => event.detail === 0 && act.slap?.(event),
      }),
    deck(frame),
    pile(frame),
    view.direction ? direction(view.direction) : colour(view.colour),
    slapNote && h("p.slap-note", {}, icon("slap"), slapNote),
  );
}

/** @param {Frame} frame */
function deck(frame) {
  const { draw_size: count } = frame.view;
  return h(
    "div.deck",
    { ...heap(frame, "draw", label("ui-deck", { count })), class: { empty: !count } },
    count > 0 && [face(null, {}), h("span.count", {}, count)],
  );
}

/** @param {Frame} frame */
function pile(frame) {
  const { view, rules } = frame;
  const count = view.pile.length;
  const shown = view.pile.slice(-CARDS_SHOWN);
  const spoken = count
    ? label("ui-pile", { count, what: nameOf(view.pile[count - 1], rules) })
    : label("ui-pile-empty");
  return h(
    "div.pile",
    { ...heap(frame, "pickup", spoken), class: { empty: !count } },
    shown.map((card, index) => {
      const depth = shown.length - 1 - index;
      const tilt = (((count - depth) * 7) % 5) * 5 - 10;
      return h(
        "span.layer",
        { key: count - depth, style: `--depth:${depth};--tilt:${tilt}deg` },
        face(card, rules),
      );
    }),
    count > 0 && view.up && h("span.count", {}, count),
  );
}

/**
 * A heap can be tapped as a short cut to the button that takes from it.
 * @param {Frame} frame
 * @param {string} move
 * @param {string} spoken
 */
function heap({ turn, act }, move, spoken) {
  const open = act && turn.moves(move).length > 0;
  return {
    role: "img",
    "aria-label": spoken,
    "data-open": open || null,
    onclick: open ? () => act.move(move) : null,
  };
}

/** @param {number} way */
function direction(way) {
  return h(
    "div.sign.direction",
    {
      role: "img",
      "aria-label": label(way > 0 ? "ui-clockwise" : "ui-anticlockwise"),
      class: { reversed: way < 0 },
    },
    icon("round"),
  );
}

/** @param {string | null | undefined} name */
function colour(name) {
  const what = name ? label(`colour-${name}`) : "?";
  return h(
    "div.sign.current-colour",
    { role: "img", "aria-label": label("ui-colour-now", { what }) },
    name && icon(name),
    what,
  );
}
