/** The ordinary deck, whose cards are written as `10H`. */

import { cardIcon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { label } from "../lib/labels.js";

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");

/** @param {string} card */
export const rankOf = (card) => card.slice(0, -1);

/** @type {import("./drawing.js").Faces} */
export const PLAYING_CARDS = {
  face(card, mark) {
    const [rank, suit] = [rankOf(card), `suit-${card.at(-1)}`];
    return h(
      `g.${suit}`,
      {},
      h("use.rank", { href: `#rank-${rank}`, class: { broad: rank === "10" } }),
      h("use.pip", { href: `#${suit}` }),
      mark
        ? h("g.mark", {}, h("circle", { cx: 42, cy: 66, r: 14 }), cardIcon(mark, 42, 66, 20))
        : h("use.picture", { href: "JQK".includes(rank) ? `#court-${rank}` : `#${suit}` }),
    );
  },
  nameOf(card) {
    return label(`playing-card-${rankOf(card)}`, { suit: label(`suit-${card.at(-1)}`) });
  },
  markKey: rankOf,
  kindOf: (card) => card,
  order: (card) => RANKS.indexOf(rankOf(card)),
  homeCards: [null, "7D", "AS", "KH"],
};
