/** The table of any game. It is shown states and reports moves: no rules, and no socket. */

/** @import { Child } from "../lib/dom.js" */
/** @import { BoardState } from "../lib/protocol.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Outcome } from "./turn.js" */
import { build, find, h, keepingFocus, render } from "../lib/dom.js";
import { label } from "../lib/labels.js";
import { cue } from "../lib/sound.js";
import { createAnnouncer } from "./announcer.js";
import { cardsOf } from "./cards.js";
import { centre } from "./centre.js";
import { thumbBar } from "./choices.js";
import { hand } from "./hand.js";
import { isUsingKeys, listenToKeys } from "./keyboard.js";
import { layoutFor } from "./layout.js";
import { Queue } from "./queue.js";
import { seats } from "./seats.js";
import { Slap } from "./slap.js";
import { Turn } from "./turn.js";

const BUBBLE_MS = 2500;
const BUBBLE_MS_PER_LETTER = 50;

/**
 * @typedef {object} Handlers
 * @property {(move: string) => void} onMove Answer with `show` or `say`.
 * @property {(ms: number) => void} onSlap
 * @property {() => void} [onHint]
 * @typedef {object} Extras
 * @property {Child} [handPanel] Drawn in place of the viewer's cards.
 * @property {boolean} [hints] Whether there is a hint button.
 * @property {BoardState["table"]} [table] Who is at the table now, if newer than the state.
 * @property {boolean} [slaps] False where slaps are settled by lot.
 */

export class Board {
  #element = build(h("div.board", {}, h("div.surface"), h("div.air", { "aria-hidden": true })));
  #surface = /** @type {HTMLElement} */ (this.#element.firstElementChild);
  #announcer = createAnnouncer(this.#element);
  #slap = new Slap(() => this.#draw());
  #sizes = new ResizeObserver(() => this.#resize());
  #life = new AbortController();
  #layout = layoutFor(0, 0);
  /** @type {Turn | null} */
  #turn = null;
  /** @type {Extras} */
  #extras = {};
  #bubble = "";
  #bubbleTimer = 0;
  #deadline = 0;
  #tick = 0;
  #drawing;
  #handlers;
  #queue;

  /**
   * @param {HTMLElement} root
   * @param {import("./drawing.js").GameDrawing} drawing
   * @param {Handlers} handlers
   */
  constructor(root, drawing, handlers) {
    this.#drawing = drawing;
    this.#queue = new Queue(this.#element, drawing, () => this.#draw());
    this.#handlers = handlers;
    root.classList.add("board-root");
    root.append(this.#element);
    this.#resize();
    this.#sizes.observe(this.#element);
    const { signal } = this.#life;
    listenToKeys(this.#element, () => this.#actions()?.slap, signal);
    document.addEventListener("visibilitychange", () => this.#queue.cut(), { signal });
  }

  /** @param {BoardState} state */
  show(state) {
    const { view } = state;
    if (!view) return;
    const before = this.#turn?.state;
    const otherEyes = before !== undefined && before.seat !== state.seat;
    const newChoices = String(before?.legal) !== String(state.legal);
    this.#turn ??= new Turn(state, this.#drawing.kindOf);
    this.#turn.follow(state);
    if (newChoices) this.#bubble = "";
    this.#deadline = state.timer_ms ? performance.now() + state.timer_ms : 0;

    const racing = Boolean(this.#drawing.isRacing?.(view));
    const raceStarts = this.#slap.follow(state, racing);
    const dealt = state.events[0]?.type === "deal";
    if (otherEyes) this.#announcer.forget();
    if (dealt) this.#queue.cut();
    const jump = !dealt && (otherEyes || state.log !== undefined);
    this.#queue.add({ ...state, view }, jump || racing);
    this.#draw();

    const newPrompt = state.prompt !== before?.prompt || (newChoices && state.legal.length > 0);
    if (raceStarts) this.#announcer.interrupt(state.prompt ?? "");
    const texts = state.events.map((event) => event.text);
    this.#announcer.tell(...texts, newPrompt && !raceStarts && !state.over && state.prompt);
    if (newChoices && state.legal.length) this.#beginChoosing(state, !before?.legal.length);
  }

  /** @param {Extras} extras */
  setExtras(extras) {
    this.#extras = extras;
    if (this.#turn && extras.table) this.#turn.state = { ...this.#turn.state, table: extras.table };
    this.#draw();
  }

  /**
   * Lifts the card or button that makes a move.
   * @param {string} move
   */
  lift(move) {
    if (this.#turn) this.#turn.lifted = move;
    this.#draw();
  }

  /**
   * Says something by the player's cards, and takes back a move that was on its way.
   * @param {string} text
   */
  say(text) {
    if (this.#turn) this.#turn.sent = "";
    this.#bubble = text;
    this.#announcer.tell(text);
    clearTimeout(this.#bubbleTimer);
    const ms = BUBBLE_MS + text.length * BUBBLE_MS_PER_LETTER;
    if (text) this.#bubbleTimer = setTimeout(() => this.say(""), ms);
    this.#draw();
  }

  /** @param {string} reason Why the slap did not count. */
  refuseSlap(reason) {
    this.#slap.refuse(reason);
    this.#announcer.tell(reason);
  }

  /** Resolves when the cards have stopped moving. */
  settled() {
    return this.#queue.settled();
  }

  /** Puts the focus on what is most worth doing. */
  focus() {
    this.#bestFocus()?.focus({ preventScroll: true });
  }

  destroy() {
    this.#turn = null;
    this.#queue.cut();
    this.#life.abort();
    this.#sizes.disconnect();
    this.#element.remove();
  }

  /**
   * @param {BoardState} state
   * @param {boolean} turnBegins
   */
  async #beginChoosing(state, turnBegins) {
    const forced = this.#drawing.forcedMove?.(state);
    if (forced) this.#settle({ move: forced });
    else if (turnBegins) cue("turn");
    // Saves a player at a keyboard the walk to the first thing that they can use.
    await this.settled();
    if (isUsingKeys() && find(this.#surface, ":focus:not(.usable, .hint)")) this.focus();
  }

  /** @returns {Frame["act"]} */
  #actions() {
    const { onSlap, onHint } = this.#handlers;
    const turn = this.#turn;
    if (!turn || turn.state.seat === null || turn.state.over) return undefined;
    /** @param {() => Outcome} decide */
    const choose = (decide) => {
      if (turn.sent) return;
      if (turn.state.legal.length) this.#queue.cut();
      this.#settle(decide());
    };
    const slaps = turn.state.table.has_races && this.#extras.slaps !== false;
    /** @param {Event} event */
    const slap = (event) => {
      const ms = this.#slap.touch(event);
      if (ms !== null) onSlap(ms);
    };
    return {
      tap: (pick) => choose(() => turn.tap(pick)),
      move: (move) => choose(() => turn.attempt(move)),
      slap: slaps ? slap : undefined,
      hint: this.#extras.hints ? onHint : undefined,
    };
  }

  /** @param {Outcome} outcome */
  #settle({ move, refusal }) {
    this.say(refusal ?? "");
    if (refusal) cue("refused");
    if (this.#turn?.options().length && isUsingKeys()) {
      find(this.#surface, ".choices > :last-child")?.focus();
    }
    if (!move || !this.#turn) return;
    this.#turn.sent = move;
    this.#draw();
    this.#handlers.onMove(move);
  }

  #resize() {
    this.#layout = layoutFor(this.#element.clientWidth, this.#element.clientHeight);
    this.#element.dataset.shape = this.#layout.shape;
    this.#element.style.fontSize = `${this.#layout.em}px`;
    this.#element.style.setProperty("--hand-width", `${this.#layout.handWidth}px`);
    this.#draw();
  }

  #bestFocus() {
    const controls = [".hand-panel input", ".hand-panel .primary", ".hand .usable", ".usable"];
    const wishes = [...(isUsingKeys() ? controls : []), ".prompt"];
    return wishes.map((selector) => find(this.#surface, selector)).find(Boolean) ?? null;
  }

  #draw() {
    const turn = this.#turn;
    const moment = this.#queue.moment;
    if (!turn || !moment) return;
    const { state } = turn;
    const { view } = moment;
    const drawing = this.#drawing;
    const racing = Boolean(state.view && drawing.isRacing?.(state.view));
    const players = view.hand_sizes.map((_, seat) => {
      const player = state.table.people.find((person) => person.seat === seat);
      return player ?? { name: label("ui-bot"), avatar: seat, bot: "medium", seat };
    });
    /** @type {Frame} */
    const frame = {
      state,
      turn,
      view,
      players,
      drawing,
      cards: cardsOf(drawing, state.table.marks),
      racing,
      layout: this.#layout,
      race: this.#slap.result,
      slapNote: this.#slap.note,
      act: this.#actions(),
    };
    const mine = state.legal.length > 0 || Boolean(state.race);
    const { seat } = state;
    const { handPanel } = this.#extras;
    const own = seat !== null && [
      drawing.ownRow?.(frame, seat),
      hand(frame),
      thumbBar(frame, seat),
    ];
    const news = h("p.news", {}, h("span", {}, drawing.tip?.(frame) ?? moment.news));
    const sideways = this.#layout.shape === "wide";
    const prompt = h(
      "p.prompt",
      { tabindex: -1, class: { mine, urgent: mine && racing, result: view.ask === null } },
      // The winner is not named before the last card has been seen.
      state.over && view.ask !== null ? "…" : state.prompt,
      this.#deadline > 0 && this.#timer(),
    );
    const bubble = this.#bubble && h("p.bubble", { key: this.#bubble }, this.#bubble);
    const talk = h("div.talk", {}, !sideways && news, prompt, bubble);
    const parts = [
      h("div.far", {}, seats(frame), centre(frame), sideways && news),
      h("div.near", {}, talk, handPanel ? h("div.hand-panel", {}, handPanel) : own),
    ];
    this.#element.dataset.game = view.game;
    this.#element.dataset.ask = state.view?.ask ?? "over";
    keepingFocus(
      () => render(this.#surface, parts),
      () => this.#bestFocus(),
    );
  }

  #timer() {
    const left = Math.max(0, this.#deadline - performance.now());
    const seconds = Math.ceil(left / 1000);
    clearTimeout(this.#tick);
    if (left) this.#tick = setTimeout(() => this.#draw(), left % 1000 || 1000);
    const spoken = label("ui-seconds-left", { count: seconds });
    return h("span.timer", { role: "timer", "aria-label": spoken }, seconds);
  }
}
