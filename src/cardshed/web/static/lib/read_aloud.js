/**
 * "Read aloud": says whatever is on show and has not been said. What leaves the screen before its
 * turn is never said, so the voice keeps up. Others can hear, so it uses the server's public words.
 */

/**
 * @typedef {{type: string, text?: string, aloud?: string}} News
 * @typedef {{legal: string[], race?: boolean, over?: boolean, prompt_aloud?: string}} Asked
 * @typedef {{state: Asked, news: News[], prompt: string}} Shown
 * @typedef {{draw(): void, notify(text: string): void}} Page
 */
import { h, part, render } from "./dom.js";
import { label, language } from "./labels.js";
import { ownVoice, Speaker } from "./speaker.js";
import { recall, remember } from "./storage.js";

/** Browsers list their voices a little after they are first asked. */
const VOICES_LOAD_MS = 1500;
const NOTICE_MS = 6000;
const FACE =
  "M2.5 21v-4C-1 9 3 3 8 3c4 0 5.5 3 5.5 6l1.5 3h-2v1.5L9.5 15l3.5 1.5c0 2-2 2-4 2V21M9.5 8.5v.1";
const WAVES = "M17.5 13a3 3 0 0 1 0 4M20.5 10.5a7 7 0 0 1 0 9";
const CROSS = "M17 12.5l5 5m0-5-5 5";

class ReadAloud {
  on = recall("read-aloud", false);
  /** @type {Page | null} */
  page = null;
  /** In a lesson no card is a secret, and the coach is not hurried. */
  inLesson = false;
  /** The language that was found to have no voice. */
  missing = "";
  #speaker = new Speaker((refused) => this.#finished(refused));
  /** A sentence from outside the board, which goes first. */
  #aside = "";
  /** @type {News[]} */
  #news = [];
  /** @type {WeakSet<News>} */
  #said = new WeakSet();
  #prompt = "";
  #promptSaid = false;
  #wanted = false;
  #racing = false;
  /** @type {News | "prompt" | "aside" | null} */
  #saying = null;
  #voiceTimer = 0;

  constructor() {
    const resume = () => this.#speak();
    window.speechSynthesis?.addEventListener?.("voiceschanged", resume);
    addEventListener("pagehide", () => this.say(""));
  }

  /** @param {Shown} shown */
  follow = ({ state, news, prompt: written }) => {
    const moving = state.legal.length > 0;
    const secret = moving && !this.inLesson;
    const prompt = written && secret ? (state.prompt_aloud ?? label("ui-your-turn")) : written;
    const wanted = Boolean(prompt && (moving || state.race || state.over));
    // A turn that comes straight back is a new turn, though its words are the same.
    const again = secret && news.some((it) => it.type === "play" && !this.#news.includes(it));
    const changed = prompt !== this.#prompt || again;
    if (changed) this.#promptSaid = false;
    this.#news = news;
    this.#prompt = prompt;
    this.#wanted = wanted;
    this.#racing = Boolean(state.race);
    if (this.#isStale(changed)) this.#speaker.stop();
    this.#speak();
  };

  /** @param {string} sentence Said at once. An empty one stops, and forgets what was on show. */
  say(sentence) {
    this.#aside = this.on ? sentence : "";
    if (!sentence) [this.#news, this.#prompt] = [[], ""];
    this.#speaker.stop();
    this.#speak();
  }

  toggle() {
    this.on = !this.on;
    remember("read-aloud", this.on);
    this.missing = "";
    this.#promptSaid = false;
    for (const event of this.#news) this.#said.add(event);
    // An iPhone lets a page speak only if its first sentence starts inside a tap.
    this.#aside = this.on && !this.#prompt ? label("ui-read-aloud-on") : "";
    this.#speaker.stop();
    this.#speak();
    this.page?.draw();
  }

  /** @param {boolean} promptChanged */
  #isStale(promptChanged) {
    const saying = this.#saying;
    if (saying === "prompt") return promptChanged;
    if (promptChanged && this.#racing) return true;
    if (saying === "aside" || saying === null) return false;
    return this.#wanted && !this.inLesson && !this.#news.includes(saying);
  }

  #speak() {
    if (!this.on || this.#speaker.busy) return;
    const voice = this.#voice();
    if (!voice) return;
    const sentence = this.#takeNext();
    if (sentence) this.#speaker.say(sentence, voice);
  }

  #takeNext() {
    const aside = this.#aside;
    if (aside) {
      [this.#aside, this.#saying] = ["", "aside"];
      return aside;
    }
    const event = this.#news.find((it) => it.text && !this.#said.has(it));
    if (event && !this.#racing) {
      this.#said.add(event);
      this.#saying = event;
      return this.inLesson ? event.text : (event.aloud ?? event.text);
    }
    if (this.#promptSaid || !this.#prompt) return "";
    [this.#promptSaid, this.#saying] = [true, "prompt"];
    return this.#prompt;
  }

  /** @param {boolean} refused */
  #finished(refused) {
    const saying = this.#saying;
    this.#saying = null;
    if (!refused) return this.#speak();
    // After a reload, a browser wants a tap before it will speak.
    if (saying === "prompt") this.#promptSaid = false;
    addEventListener("click", () => this.#speak(), { once: true });
  }

  /** Tells the player, once, if there turns out to be none. */
  #voice() {
    const voice = ownVoice();
    if (voice && this.missing) {
      this.missing = "";
      queueMicrotask(() => this.page?.draw());
    } else if (!voice && this.missing !== language()) {
      this.#voiceTimer ||= setTimeout(() => this.#giveUp(), VOICES_LOAD_MS);
    }
    return voice;
  }

  #giveUp() {
    this.#voiceTimer = 0;
    if (!this.on || ownVoice()) return this.#speak();
    this.missing = language();
    this.#aside = "";
    this.page?.notify(label("ui-no-voice"));
  }
}

export const readAloud = new ReadAloud();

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
  return readAloud;
}
