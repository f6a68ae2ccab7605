/** The player's slap: timed from the frame that shows the card to the touch. */

/** @import { BoardState, GameEvent } from "../lib/protocol.js" */
import { label } from "../lib/labels.js";
import { cue } from "../lib/sound.js";

const TIMES_SHOWN_MS = 4000;
const NOTE_SHOWN_MS = 1000;

/** @param {number} ms */
export function inSeconds(ms) {
  return label("ui-reaction", { count: (ms / 1000).toFixed(2) });
}

export class Slap {
  /** The race that has just ended. @type {GameEvent | null} */
  result = null;
  note = "";
  #racing = false;
  /** The seat whose card began the race, and who does not slap. */
  #owner = -1;
  #slapped = false;
  /** @type {number | null} */
  #shownAt = null;
  #resultTimer = 0;
  #noteTimer = 0;
  #draw;

  /** @param {() => void} draw */
  constructor(draw) {
    this.#draw = draw;
  }

  /**
   * @param {BoardState} state
   * @param {boolean} isOn Whether anyone is racing.
   * @returns {boolean} Whether a race starts with it.
   */
  follow(state, isOn) {
    // A state with events or a log is no repeat: it is a new race, or one run again.
    const fresh = !this.#racing || state.events.length > 0 || state.log !== undefined;
    this.#racing = Boolean(state.race);
    const starts = this.#racing && fresh;
    if (starts) this.#start();
    const race = state.events.find((event) => event.type === "race");
    if (race) this.#showResult({ ...race, other: this.#owner });
    if (isOn) this.#owner = state.view?.turn ?? -1;
    else if (this.#slapped) this.#setNote("", false);
    return starts;
  }

  /**
   * @param {Event} event
   * @returns {number | null} The reaction time to send: 0 with no race on, null if already sent.
   */
  touch(event) {
    if (this.#slapped) return null;
    cue("hit");
    if (!this.#racing || this.#shownAt === null) return 0;
    const ms = Math.max(0, Math.round(event.timeStamp - this.#shownAt));
    this.#setNote(inSeconds(ms), true);
    this.#draw();
    return ms;
  }

  /**
   * The slap did not count, so another may be tried.
   * @param {string} reason
   */
  refuse(reason) {
    this.#setNote(reason, false);
    this.#noteTimer = setTimeout(() => this.refuse(""), NOTE_SHOWN_MS);
    if (!reason) clearTimeout(this.#noteTimer);
    this.#draw();
  }

  #start() {
    this.result = null;
    this.#shownAt = null;
    this.#setNote("", false);
    requestAnimationFrame(() => {
      this.#shownAt = performance.now();
    });
    cue("slap");
  }

  /**
   * @param {string} note
   * @param {boolean} slapped
   */
  #setNote(note, slapped) {
    clearTimeout(this.#noteTimer);
    this.note = note;
    this.#slapped = slapped;
  }

  /** @param {GameEvent} race */
  #showResult(race) {
    this.result = race;
    clearTimeout(this.#resultTimer);
    this.#resultTimer = setTimeout(() => {
      this.result = null;
      this.#draw();
    }, TIMES_SHOWN_MS);
  }
}
