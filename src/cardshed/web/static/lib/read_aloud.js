/** "Read aloud": the page's one narrator, and the button that turns it on. */

/** @import { Page } from "./narrator.js" */
import { find, h, part, render } from "./dom.js";
import { label, language } from "./labels.js";
import { Narrator } from "./narrator.js";

const NOTICE_MS = 6000;
const FACE =
  "M2.5 21v-4C-1 9 3 3 8 3c4 0 5.5 3 5.5 6l1.5 3h-2v1.5L9.5 15l3.5 1.5c0 2-2 2-4 2V21M9.5 8.5v.1";
const WAVES = "M17.5 13a3 3 0 0 1 0 4M20.5 10.5a7 7 0 0 1 0 9";
const CROSS = "M17 12.5l5 5m0-5-5 5";

export const readAloud = new Narrator();

/**
 * A talking face, which is lit while it is on and crossed if it has no voice.
 * @param {Page} page
 */
export function readAloudButton(page) {
  readAloud.page = page;
  const voiceless = readAloud.on && readAloud.missing === language();
  return h(
    "button.button.round.read-aloud",
    {
      key: "read-aloud",
      title: label(voiceless ? "ui-no-voice" : "ui-read-aloud"),
      "aria-label": label("ui-read-aloud"),
      "aria-pressed": readAloud.on,
      style: readAloud.on && !voiceless ? "color:var(--ink);background:var(--gold)" : null,
      onclick: () => readAloud.toggle(),
    },
    h(
      "svg.icon",
      { viewBox: "-1 0 25 24", "aria-hidden": true },
      h("path", { d: FACE + (voiceless ? CROSS : WAVES), "stroke-width": 1.9 }),
    ),
  );
}

/** Adds the button to a lesson's top bar. */
export function readAloudInLesson() {
  const holder = document.createElement("div");
  part(document, ".learn-head h1").after(holder);
  const toast = part(document, ".toast");
  /** @type {Page} */
  const page = {
    draw() {
      if (toast.textContent === label("ui-no-voice")) toast.textContent = "";
      render(holder, [readAloudButton(page)]);
    },
    notify(text) {
      page.draw();
      toast.textContent = text;
      setTimeout(page.draw, NOTICE_MS);
    },
  };
  readAloud.inLesson = true;
  page.draw();
  let correction = "";
  /** @param {string} sentence */
  const say = (sentence) => {
    if (!sentence || sentence !== correction) readAloud.say(sentence);
    correction = sentence;
  };
  // The board itself says why a card cannot go.
  new MutationObserver(() => {
    const bubble = find(document, ".bubble")?.textContent;
    if (bubble) say(bubble);
    else correction = "";
  }).observe(part(document, ".lesson-table"), { childList: true, subtree: true });
  return { follow: readAloud.follow, say };
}
