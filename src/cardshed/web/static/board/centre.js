/** The middle of the table: the draw pile, the pile, and the game's sign. */

/** @import { Frame } from "./frame.js" */
import { h, image } from "../lib/dom.js";
import { label } from "../lib/labels.js";
import { heapProps } from "./taps.js";

const CARDS_SHOWN = 4;

/** @param {Frame} frame */
export function centre(frame) {
  const { view, drawing, cards, racing, act } = frame;
  const { draw_size: count } = view;
  return h(
    "div.centre",
    { class: { racing } },
    act?.slap &&
      h("button.slap-target", {
        "aria-label": label("ui-slap"),
        onpointerdown: act.slap,
        // A screen reader or the Enter key clicks with no pointer going down.
        onclick: (/** @type {MouseEvent} */ event) => event.detail === 0 && act.slap?.(event),
      }),
    h(
      "div.deck",
      heap(frame, "draw", count, label("ui-deck", { count })),
      count > 0 && [cards.face(null), h("span.count", {}, count)],
    ),
    pile(frame),
    drawing.sign?.(view),
  );
}

/** @param {Frame} frame */
function pile(frame) {
  const { view, drawing, cards } = frame;
  const count = view.pile.length;
  // The card that counts always peeks out, however many lie on it.
  const peeks = Math.max(1, drawing.pileCover?.(view, cards) ?? 0);
  const shown = view.pile
    .map((card, index) => ({ card, place: index + 1, out: count - index > peeks }))
    .filter(({ place, out }) => out || count - place < CARDS_SHOWN - 1)
    .slice(-CARDS_SHOWN);
  const [top, ...under] = shown.map(({ card }) => cards.nameOf(card)).reverse();
  const spoken = [
    count ? label("ui-pile", { count, what: top }) : label("ui-pile-empty"),
    ...(under.length ? [label("ui-pile-under", { what: under.join(", ") })] : []),
  ].join(". ");
  return h(
    "div.pile",
    { ...heap(frame, drawing.pileMove ?? "", count, spoken), "data-zone": "pile" },
    shown.map(({ card, place, out }, index) => {
      const depth = shown.length - 1 - index;
      const tilt = ((place * 7) % 5) * 5 - 10;
      const style = `--depth:${depth};--out:${Number(out)};--tilt:${tilt}deg`;
      return h("span.layer", { key: place, style }, cards.face(card));
    }),
    count > 0 && h("span.count", {}, count),
  );
}

/**
 * @param {Frame} frame
 * @param {string} move
 * @param {number} count
 * @param {string} spoken
 */
function heap(frame, move, count, spoken) {
  return { ...image(spoken), ...heapProps(frame, move), class: { empty: !count } };
}
