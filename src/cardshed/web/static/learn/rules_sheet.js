/** The rules in force, for a dialog at the table. */

/** @import { Rules } from "../lib/protocol.js" */
import { build, find, h, part } from "../lib/dom.js";
import { illustrate } from "./illustrate.js";

const STYLES = "/static/learn/rules.css";

/**
 * Rejects if the server cannot be reached.
 * @param {string} game
 * @param {Rules} rules
 * @param {string} lang
 * @returns {Promise<HTMLElement>}
 */
export async function rulesSheet(game, rules, lang) {
  const query = new URLSearchParams({ lang });
  for (const [name, value] of Object.entries(rules)) query.set(name, String(value));
  const [response] = await Promise.all([fetch(`/rules/${game}/sheet?${query}`), loadStyles()]);
  if (!response.ok) throw new Error(response.statusText);
  const fragment = document.createRange().createContextualFragment(await response.text());
  const sheet = part(fragment, ".rulebook");
  illustrate(sheet);
  return sheet;
}

function loadStyles() {
  if (find(document, `link[href="${STYLES}"]`)) return undefined;
  const link = build(h("link", { rel: "stylesheet", href: STYLES }));
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      reject(new Error(`Could not load ${STYLES}`));
    };
    document.head.append(link);
  });
}
