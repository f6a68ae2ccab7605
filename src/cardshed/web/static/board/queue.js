/** Plays states' events in order, faster when it falls behind. */

/** @import { BoardState, View } from "../lib/protocol.js" */
import { cardsOf } from "./cards.js";
import { SCENES } from "./scenes.js";
import { Stage } from "./stage.js";

const MOST_WAITING = 6;

/**
 * @typedef {BoardState & {view: View}} Dealt
 * @typedef {{view: View, news: string}} Moment What is on show.
 */

export class Queue {
  /** @type {Moment | null} */
  moment = null;
  /** The first is being played. @type {Dealt[]} */
  #waiting = [];
  /** @type {Stage | null} */
  #stage = null;
  /** @type {(() => void)[]} */
  #listeners = [];
  #root;
  #drawing;
  #draw;

  /**
   * @param {HTMLElement} root
   * @param {import("./drawing.js").GameDrawing} drawing
   * @param {() => void} draw
   */
  constructor(root, drawing, draw) {
    this.#root = root;
    this.#drawing = drawing;
    this.#draw = draw;
  }

  /**
   * @param {Dealt} state
   * @param {boolean} urgent Whether it must be on the very next frame.
   */
  add(state, urgent) {
    this.#waiting.push(state);
    const before = this.moment?.view ?? (state.events[0]?.type === "deal" && state.view);
    if (!before || urgent || document.hidden || this.#waiting.length > MOST_WAITING) this.cut();
    else if (!this.#stage) this.#playFirst(before);
  }

  /** Jumps to the newest state. */
  cut() {
    this.#stage?.cut();
    this.#stage = null;
    const skipped = this.#waiting.splice(0);
    for (const state of skipped) this.#reach(state);
    if (skipped.length) this.#rest();
  }

  /** @returns {Promise<void>} */
  settled() {
    return new Promise((resolve) => (this.#stage ? this.#listeners.push(resolve) : resolve()));
  }

  /** @param {View} before */
  async #playFirst(before) {
    const [state] = this.#waiting;
    let news = this.moment?.news ?? "";
    /** @type {Record<string, import("./drawing.js").Scene>} */
    const scenes = { ...SCENES, ...this.#drawing.scenes };
    const cards = cardsOf(this.#drawing, state.table.marks);
    const stage = new Stage(this.#root, structuredClone(before), state.seat, cards, (view) => {
      this.moment = { view, news: stage.hidesNews ? "" : news };
      this.#draw();
    });
    this.#stage = stage;
    for (const [index, event] of state.events.entries()) {
      stage.speed = 1 + (this.#waiting.length - 1) * 0.7;
      news = newsOf(state.events.slice(0, index + 1)) || news;
      if (index > 0) stage.draw();
      await scenes[event.type]?.(stage, event);
      if (stage.isCut) return;
    }
    this.#waiting.shift();
    this.#reach(state);
    this.#stage = null;
    if (this.#waiting.length) this.#playFirst(state.view);
    else this.#rest();
  }

  /** @param {Dealt} state */
  #reach({ view, events, log }) {
    const news = log ? log.at(-1) : newsOf(events) || this.moment?.news;
    this.moment = { view, news: news ?? "" };
  }

  #rest() {
    this.#draw();
    for (const listener of this.#listeners.splice(0)) listener();
  }
}

/**
 * The last two sentences, but for the result, which the prompt gives.
 * @param {BoardState["events"]} events
 */
function newsOf(events) {
  const told = events.filter((event) => event.text && event.type !== "end");
  return told
    .slice(-2)
    .map((event) => event.text)
    .join(" ");
}
