/** The tab's title, which is all that shows of a table in the background. */

/** @import { BoardState } from "./protocol.js" */
import { label } from "./labels.js";

/**
 * @param {string} table
 * @param {(BoardState | null)[]} states Of the people who play on this device.
 */
export function tabTitle(table, states) {
  const wanted = states.some((state) => state?.legal.length || state?.race);
  return wanted ? `● ${label("ui-your-turn")} · ${table}` : table;
}
