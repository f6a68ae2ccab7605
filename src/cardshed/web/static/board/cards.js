/** A game's cards, with the marks that they bear under the rules in force. */

import { h } from "../lib/dom.js";
import { label } from "../lib/labels.js";

/** @typedef {ReturnType<typeof cardsOf>} Cards */

/**
 * @param {import("./drawing.js").Faces} faces
 * @param {import("../lib/protocol.js").Marks} marks
 */
export function cardsOf({ face, nameOf, markKey, kindOf, order }, marks) {
  /** @param {string} card */
  const markOf = (card) => marks[markKey(card)] ?? "";
  return {
    kindOf,
    markOf,

    /** @param {string | null} card Null for a back. */
    face(card) {
      const props = { key: card, viewBox: "0 0 60 84", "aria-hidden": true };
      if (card === null) return h("svg.card", props, h("use", { href: "#card-back" }));
      const blank = h("rect.blank", { width: 60, height: 84, rx: 7 });
      return h("svg.card", props, blank, face(card, markOf(card)));
    },

    /** @param {string | null} card */
    nameOf(card) {
      if (card === null) return label("ui-face-down");
      return nameOf(card) + (markOf(card) && ` (${label(`ui-mark-${markOf(card)}`)})`);
    },

    /** @param {string[]} cards */
    stacksOf(cards) {
      const sorted = [...cards].sort().sort((a, b) => order(a, markOf(a)) - order(b, markOf(b)));
      const kinds = [...new Set(sorted.map(kindOf))];
      return kinds.map((kind) => sorted.filter((card) => kindOf(card) === kind));
    },
  };
}
