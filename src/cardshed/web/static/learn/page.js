/** What the lesson and the replay both need from their page and its server. */

import { part } from "../lib/dom.js";
import { language } from "../lib/labels.js";

/** The server's own words for why it said no. */
export class Refusal extends Error {}

/** @param {string} selector */
export const the = (selector) => part(document, selector);

/**
 * @param {string} path
 * @param {object} [body] Makes it a post.
 */
export async function ask(path, body) {
  const options = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(`${path}?lang=${language()}`, options);
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer.error.message);
  return answer;
}

/** The step that the address names, so that a reload or another language keeps the place. */
export function stepInAddress() {
  return Math.max(0, Number.parseInt(location.hash.slice(1), 10) || 0);
}

/** @param {number} step */
export function keepStepInLanguageLinks(step) {
  for (const link of document.querySelectorAll("a")) if (link.hreflang) link.hash = String(step);
}
