/** A position with every card face up. */

/** @import { Face, Rules } from "../lib/protocol.js" */
import { face, nameOf, stacksOf } from "../board/cards.js";
import { avatar, icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { label } from "../lib/labels.js";

/**
 * @typedef {object} Position As a record writes it.
 * @property {string[][]} hands
 * @property {string[][]} [up]
 * @property {string[][]} [down]
 * @property {string[]} draw
 * @property {string[]} pile
 * @property {number} [direction]
 * @property {string | null} [colour]
 * @typedef {{position: Position, text: string, seat: number | null}} Step
 * @typedef {object} Replay
 * @property {string} address
 * @property {{rules: Rules, moves: string[]}} record
 * @property {Face[]} people
 * @property {Record<string, string>} words
 */

const PILE_CARDS_SHOWN = 12;

/**
 * @param {Replay} replay
 * @param {Step} step
 * @param {Position} before The position that it followed, to mark the cards that have moved.
 */
export function drawPosition(
  { record: { rules }, people, words },
  { position, seat: actor },
  before,
) {
  /**
   * @param {string} name
   * @param {string[]} cards
   * @param {string[]} earlier
   * @param {string} [title]
   */
  function heap(name, cards, earlier, title = words[name]) {
    const names = cards.map((card) => nameOf(card, rules)).join("; ") || words.empty;
    const stayed = [...earlier];
    const faces = cards.map((card) => {
      const place = stayed.indexOf(card);
      if (place >= 0) stayed.splice(place, 1);
      return h("span.laid", { key: card, class: { moved: place < 0 } }, face(card, rules));
    });
    return h(
      `div.heap-${name}.heap`,
      {},
      h("p.heap-title", { "aria-hidden": true }, title),
      h("div.heap-cards", { role: "img", "aria-label": `${title}: ${names}` }, faces),
    );
  }

  /** @param {"pile" | "draw"} name */
  const title = (name) => `${words[name]} (${position[name].length})`;

  const seats = people.map((person, seat) =>
    h(
      "section.holding",
      { key: seat, class: { acting: seat === actor } },
      h("h2", {}, avatar(person), h("bdi", {}, person.name)),
      /** @type {const} */ (["up", "down"]).map((row) => {
        const cards = position[row]?.[seat];
        return cards && heap(row, cards, before[row]?.[seat] ?? []);
      }),
      heap("hand", stacksOf(position.hands[seat], rules).flat(), before.hands[seat]),
    ),
  );
  return [
    h(
      "div.middle",
      {},
      heap("pile", position.pile.slice(-PILE_CARDS_SHOWN), position.pile, title("pile")),
      sign(position),
    ),
    h("div.holdings", {}, seats),
    heap("draw", [...position.draw].reverse(), position.draw, title("draw")),
  ];
}

/** @param {Position} position */
function sign({ direction, colour }) {
  if (colour) {
    return h(`p.replay-sign.colour-${colour}`, {}, icon(colour), label(`colour-${colour}`));
  }
  if (!direction) return null;
  const spoken = label(direction > 0 ? "ui-clockwise" : "ui-anticlockwise");
  return h(
    "p.replay-sign",
    { role: "img", "aria-label": spoken, class: { backwards: direction < 0 } },
    icon("round"),
  );
}
