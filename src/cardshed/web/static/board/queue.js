/** The board's one clock: plays states' events in order, and says which moment is on show. */

/** @import { BoardState, View } from "../lib/protocol.js" */
import { cardsOf } from "./cards.js";
import { NO_NEWS, newsAfter, tellable } from "./news.js";
import { SCENES } from "./scenes.js";
import { Stage } from "./stage.js";

const MOST_WAITING = 6;
const LEAST_ON_TOP_MS = 300;
const SPEED_WHEN_WANTED = 2;
const SPEED_PER_STATE_BEHIND = 0.7;
const NOTHING_ASKED = { legal: [], blocked: {}, card_moves: {}, race: false, timer_ms: null };

/**
 * @typedef {BoardState & {view: View}} Dealt
 * @typedef {object} Moment All that is on show.
 * @property {Dealt} state What is said and may be done.
 * @property {View} view Where the cards are.
 * @property {import("./news.js").News} news
 * @property {boolean} moving
 * @property {Dealt | null} reached The last state whose events have all been seen.
 */

export class Queue {
  /** @type {Moment | null} */
  #moment = null;
  /** The first is being played. @type {Dealt[]} */
  #waiting = [];
  #news = NO_NEWS;
  /** The sentences that are new since the last moment. @type {string[]} */
  #told = [];
  #noted = new WeakSet();
  /** @type {Stage | null} */
  #stage = null;
  /** @type {(() => void)[]} */
  #listeners = [];
  #root;
  #drawing;
  #onMoment;

  /**
   * @param {HTMLElement} root
   * @param {import("./drawing.js").GameDrawing} drawing
   * @param {(moment: Moment, told: string[]) => void} onMoment `told` is its new sentences.
   */
  constructor(root, drawing, onMoment) {
    this.#root = root;
    this.#drawing = drawing;
    this.#onMoment = onMoment;
  }

  /** Whether the viewer has a move to make that the cards have not yet come to. */
  get withholdsTurn() {
    return Boolean(this.#waiting.at(-1)?.legal.length) && !this.#choicesStand();
  }

  /**
   * @param {Dealt} state
   * @param {boolean} urgent Whether it must be on the very next frame.
   */
  add(state, urgent) {
    const dealt = state.events[0]?.type === "deal";
    if (dealt) {
      this.#drop();
      this.#moment = null;
    }
    this.#waiting.push(state);
    const before = dealt ? state.view : this.#moment?.view;
    if (!before || urgent || document.hidden || this.#waiting.length > MOST_WAITING) this.cut();
    else if (this.#stage) this.#hurry(this.#stage);
    else this.#playFirst(before);
  }

  /** Jumps to the newest state. */
  cut() {
    const skipped = this.#drop();
    for (const state of skipped) this.#reach(state);
    if (skipped.length) this.#rest();
  }

  /** @returns {Promise<void>} */
  settled() {
    return new Promise((resolve) => (this.#stage ? this.#listeners.push(resolve) : resolve()));
  }

  #drop() {
    this.#stage?.cut();
    this.#stage = null;
    return this.#waiting.splice(0);
  }

  /** @param {Stage} stage */
  #hurry(stage) {
    const behind = this.#waiting.filter((state) => state.events.length).length - 1;
    const speed = this.withholdsTurn ? SPEED_WHEN_WANTED : 1;
    stage.setSpeed(speed + Math.max(0, behind) * SPEED_PER_STATE_BEHIND);
  }

  /** While all move at once, the others' moves leave the viewer's choices as they were. */
  #choicesStand() {
    const reached = this.#moment?.reached;
    return this.#waiting.every(
      ({ legal, events, seat }) =>
        legal.length && String(legal) === String(reached?.legal) && events[0]?.seat !== seat,
    );
  }

  /**
   * On the way to a state it is still the mover's turn, and nothing is asked of the viewer.
   * @param {Dealt} next
   * @param {Stage} stage
   * @returns {Dealt}
   */
  #onTheWayTo(next, stage) {
    const reached = this.#moment?.reached;
    if (reached && this.#choicesStand()) return reached;
    const raced = reached && this.#drawing.isRacing?.(reached.view);
    const answered = stage.answersPrompt || raced || reached?.legal.length;
    const prompt = answered && reached?.prompt !== next.prompt ? null : reached?.prompt;
    return { ...(reached ?? next), ...NOTHING_ASKED, prompt, over: false, winner: null };
  }

  /**
   * @param {View} before
   * @param {boolean} [justLanded] Whether someone else's card has only just landed.
   */
  async #playFirst(before, justLanded) {
    const [state] = this.#waiting;
    let begun = 0;
    /** @type {Record<string, import("./drawing.js").Scene>} */
    const scenes = { ...SCENES, ...this.#drawing.scenes };
    const cards = cardsOf(this.#drawing, state.table.marks);
    const stage = new Stage(this.#root, structuredClone(before), state.seat, cards, (view) => {
      const seen = stage.hidesNews ? begun - 1 : begun;
      const news = newsAfter(this.#news, state, seen);
      const reached = this.#moment?.reached ?? null;
      this.#moment = { state: this.#onTheWayTo(state, stage), view, news, moving: true, reached };
      this.#note(state.events.slice(0, seen));
      this.#report();
    });
    this.#stage = stage;
    this.#hurry(stage);
    if (justLanded && state.view.pile.at(-1) !== before.pile.at(-1)) {
      stage.draw();
      await stage.hold(LEAST_ON_TOP_MS);
      if (stage.isCut) return;
    }
    const playing = [];
    for (const event of state.events) {
      begun += 1;
      playing.push(scenes[event.type]?.(stage, event));
      if (this.#drawing.alongside?.includes(state.events[begun]?.type)) continue;
      stage.draw();
      await Promise.all(playing);
      if (stage.isCut) return;
    }
    this.#waiting.shift();
    this.#reach(state);
    this.#stage = null;
    const landed =
      state.view.pile.length > before.pile.length && state.events[0]?.seat !== state.seat;
    if (this.#waiting.length) this.#playFirst(state.view, landed);
    else this.#rest();
  }

  /** @param {Dealt} state */
  #reach(state) {
    this.#news = newsAfter(this.#news, state);
    if (state.log) this.#told = [this.#news.text];
    else this.#note(state.events);
    this.#moment = { state, view: state.view, news: this.#news, moving: false, reached: state };
  }

  /** @param {BoardState["events"]} events */
  #note(events) {
    for (const event of tellable(events)) {
      if (!this.#noted.has(event)) this.#told.push(event.text ?? "");
      this.#noted.add(event);
    }
  }

  #report() {
    if (this.#moment) this.#onMoment(this.#moment, this.#told.splice(0));
  }

  #rest() {
    const listeners = this.#listeners.splice(0);
    this.#report();
    for (const listener of listeners) listener();
  }
}
