/** The lobby's house rules. The picker, and the cards that show them, are fetched when wanted. */

/** @import { Child } from "../lib/dom.js" */
/** @import { Table } from "../lib/protocol.js" */
/** @import { Room } from "./context.js" */
import { icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { label, language } from "../lib/labels.js";

/**
 * By game and language. Null once asked for.
 * @type {Record<string, ((table: Table, headed: boolean) => Child) | null>}
 */
const summaries = {};

/** @param {Room} room */
export function rulesHeading(room) {
  const { game, rule_texts: texts, preset_title: preset } = room.state.table;
  const title = preset ?? label(texts.length ? "ui-house-rules" : "ui-standard-rules");
  const onclick = () =>
    room.attempt(async () => (await import("../picker/picker.js")).openPicker(room));
  return h(
    "div.rules-heading",
    {},
    h(texts.length || room.isHost ? "h2" : "p.muted", {}, title),
    room.isHost &&
      room.facts.withHouseRules.includes(game) &&
      h("button.button.quiet", { onclick }, icon("house"), label("ui-change-rules")),
  );
}

/** @param {Room} room */
export function changedRules({ state: { table }, isHost, draw }) {
  if (!table.rule_texts.length) return null;
  const lang = language();
  const key = table.game + lang;
  if (!(key in summaries)) {
    summaries[key] = null;
    import("../picker/summary.js")
      .then(async ({ loadSummary }) => {
        summaries[key] = await loadSummary(table.game, lang);
      })
      .then(draw, () => {}); // the sentences say it all
  }
  const items = table.rule_texts.map((text) => h("li", {}, text));
  const list = h("ul.house-rules", { "aria-label": label("ui-house-rules") }, items);
  return [summaries[key]?.(table, isHost), list]; // a guest has `rulesHeading` just above
}
