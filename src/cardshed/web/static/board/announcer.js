/** Tells a screen reader what happens. */

import { build, h } from "../lib/dom.js";

const LINES_KEPT = 12;

/** @param {HTMLElement} root */
export function createAnnouncer(root) {
  const calm = build(h("div.unseen", { role: "log", "aria-live": "polite" }));
  const urgent = build(h("div.unseen", { role: "alert" }));
  root.append(calm, urgent);
  return {
    /** @param {(string | null | undefined | false)[]} sentences */
    tell(...sentences) {
      for (const sentence of sentences) if (sentence) calm.append(build(h("p", {}, sentence)));
      while (calm.childElementCount > LINES_KEPT) calm.firstElementChild?.remove();
    },
    /** @param {string} sentence Spoken over whatever is being said. */
    interrupt(sentence) {
      urgent.replaceChildren(sentence);
    },
    /** Drops what was said to someone else, or in another language. */
    forget() {
      urgent.replaceChildren();
      calm.replaceChildren();
    },
  };
}
