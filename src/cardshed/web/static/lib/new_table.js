/** Opens a new table, with the house rules that this browser last chose. */

/** @import { Rules } from "./protocol.js" */
import { recall, remember } from "./storage.js";

/**
 * @param {string} game
 * @returns {Rules}
 */
export function rememberedRules(game) {
  return recall(`rules:${game}`, {});
}

/**
 * Goes to the table. Rejects with a TypeError if the server cannot be reached, and otherwise with
 * the server's own words.
 * @param {string} game
 * @param {boolean} againstBots Whether to sit down with bots and deal at once.
 */
export async function openTable(game, againstBots) {
  /** @param {Rules} rules */
  const ask = async (rules) => {
    const request = { method: "POST", headers: { "Content-Type": "application/json" } };
    const response = await fetch("/api/tables", {
      ...request,
      body: JSON.stringify({ game, rules }),
    });
    return response.json();
  };
  let answer = await ask(rememberedRules(game));
  if (answer.error?.code === "bad_rules") answer = await ask({});
  if (answer.error) throw new RangeError(answer.error.message);
  remember("against-bots", againstBots ? answer.code : null);
  location.assign(`/t/${answer.code}`);
}
