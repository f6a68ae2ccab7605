/** The cards that have a power under the table's rules, for everyone in the lobby to see. */

/** @import { Table } from "../lib/protocol.js" */
import { h } from "../lib/dom.js";
import { label } from "../lib/labels.js";
import { loadDeclared } from "./declared.js";
import { faceOf } from "./ranks.js";

/**
 * @param {string} game
 * @param {string} lang
 */
export async function loadSummary(game, lang) {
  const declared = await loadDeclared(game, lang);
  return (/** @type {Table} */ { marks }, /** @type {boolean} */ headed) => {
    const items = declared.ranks.flatMap((rank) => {
      const mark = marks[rank.name];
      if (!mark) return [];
      const face = faceOf(declared, rank, mark);
      const spoken = h("span.unseen", {}, `${rank.spoken}: `);
      return h("li", { key: rank.name }, face, spoken, label(`ui-mark-${mark}`));
    });
    const title = declared.words["special-cards"];
    const cards = h("ul.marked-cards", { "aria-label": title }, items);
    return items.length > 0 && [headed && h("h2", {}, title), cards];
  };
}
