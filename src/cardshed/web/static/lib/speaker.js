/** The device's own voice. It holds one sentence at a time, so nothing stale waits in a queue. */

import { language } from "./labels.js";

/** Some browsers drop a sentence that comes straight after `cancel`. */
const AFTER_CANCEL_MS = 60;
/** Some never report a sentence's end. None takes this long. */
const LONGEST_MS = 3000;
const LONGEST_MS_PER_LETTER = 150;
/** Apple lists its robots and joke voices first. */
const NOVELTY = /eloquence|speech\.synthesis\.voice/;

/** A voice for the page's language that sends nothing off the device. */
export function ownVoice() {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter((voice) => {
    const [lang, ...rest] = voice.lang.toLowerCase().split(/[-_#]+/);
    // Pakistan writes Punjabi in another script.
    const otherScript = lang === "pa" && (rest.includes("pk") || rest.includes("arab"));
    return voice.localService && lang === language() && !otherScript;
  });
  /** @param {SpeechSynthesisVoice} voice */
  const merit = (voice) =>
    (NOVELTY.test(voice.voiceURI) ? 0 : 4) +
    (voice.lang.replace("_", "-") === navigator.language ? 2 : 0) +
    (voice.default ? 1 : 0);
  return voices.sort((one, other) => merit(other) - merit(one)).at(0);
}

export class Speaker {
  busy = false;
  /** Kept, as a browser may collect one that is still being said. @type {SpeechSynthesisUtterance?} */
  #utterance = null;
  #timer = 0;
  #onFree;

  /** @param {(refused: boolean) => void} onFree `refused`: the browser wants a tap first. */
  constructor(onFree) {
    this.#onFree = onFree;
  }

  /**
   * @param {string} text
   * @param {SpeechSynthesisVoice} voice
   */
  say(text, voice) {
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.voice = voice;
    utterance.lang = voice.lang.replace("_", "-").split("_")[0];
    utterance.onend = () => this.#free(false);
    utterance.onerror = ({ error }) => this.#free(error === "not-allowed");
    this.busy = true;
    this.#utterance = utterance;
    this.#timer = setTimeout(() => this.stop(), LONGEST_MS + text.length * LONGEST_MS_PER_LETTER);
    speechSynthesis.speak(utterance);
  }

  stop() {
    if (!this.#utterance) return;
    this.#release();
    speechSynthesis.cancel();
    this.#timer = setTimeout(() => this.#free(false), AFTER_CANCEL_MS);
  }

  #release() {
    clearTimeout(this.#timer);
    if (this.#utterance) Object.assign(this.#utterance, { onend: null, onerror: null });
    this.#utterance = null;
  }

  /** @param {boolean} refused */
  #free(refused) {
    this.#release();
    this.busy = false;
    this.#onFree(refused);
  }
}
