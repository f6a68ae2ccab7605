/** The rules in force, for a dialog at the table. */

/** @import { Rules } from "../lib/protocol.js" */
import { loadStyles, part } from "../lib/dom.js";
import { language } from "../lib/labels.js";
import { illustrate } from "./illustrate.js";

/**
 * Rejects if the server cannot be reached.
 * @param {string} game
 * @param {Rules} rules
 */
export async function rulesSheet(game, rules) {
  const query = new URLSearchParams({ lang: language() });
  for (const [name, value] of Object.entries(rules)) query.set(name, String(value));
  const styles = loadStyles("/static/learn/rules.css");
  const [response] = await Promise.all([fetch(`/rules/${game}/sheet?${query}`), styles]);
  if (!response.ok) throw new Error(response.statusText);
  const fragment = document.createRange().createContextualFragment(await response.text());
  const sheet = part(fragment, ".rulebook");
  await illustrate(sheet);
  return sheet;
}
