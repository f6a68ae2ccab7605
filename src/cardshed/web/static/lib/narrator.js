/**
 * Says whatever is on show and has not been said. What leaves the screen before its
 * turn is never said, so the voice keeps up. Others can hear, so it uses the server's public words.
 */

/**
 * @typedef {{type: string, text?: string, aloud?: string}} News
 * @typedef {{draw(): void, notify(text: string): void}} Page
 */
import { label, language } from "./labels.js";
import { ownVoice, Speaker } from "./speaker.js";
import { recall, remember } from "./storage.js";

/** Browsers list their voices a little after they are first asked. */
const VOICES_LOAD_MS = 1500;

export class Narrator {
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

  /** @param {import("../board/shown.js").Shown} shown */
  follow = ({ state, news, prompt: written, myTurn, over }) => {
    // The written prompt of a seat with a move can tell what it holds.
    const secret = !this.inLesson && (state.legal.length > 0 || state.prompt_aloud);
    const prompt = secret ? (written && myTurn && state.prompt_aloud) || "" : written;
    const wanted = Boolean(prompt) && (myTurn || over);
    const changed = prompt !== this.#prompt;
    // A race's times take longer to say than the next turn takes to come.
    this.#news = news.filter((event) => event.type !== "race");
    this.#racing = Boolean(state.race);
    if (this.#isStale(changed, wanted)) this.#speaker.stop();
    if (changed) this.#promptSaid = false;
    this.#prompt = prompt;
    this.#wanted = wanted;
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

  /**
   * A sentence is cut short only for the player's own sake, or the voice would stammer.
   * @param {boolean} promptChanged
   * @param {boolean} wanted
   */
  #isStale(promptChanged, wanted) {
    const saying = this.#saying;
    if (saying === "prompt") return promptChanged && (wanted || this.#wanted);
    if (promptChanged && this.#racing) return true;
    if (saying === "aside" || saying === null) return false;
    return wanted && !this.inLesson && !this.#news.includes(saying);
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
