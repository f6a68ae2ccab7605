/** One socket to the table, for one person or a watcher. It keeps itself connected. */

/** @import { Incoming, Outgoing, State } from "../lib/protocol.js" */
import { language } from "../lib/labels.js";

const PING_MS = 4000;
const SILENCE_MS = 7000;
const LONGEST_RETRY_MS = 2000;
const FINAL_CLOSES = [4403, 4404];

export class Connection {
  /** @type {State | null} */
  state = null;
  /** The sentences of the game so far. @type {string[]} */
  log = [];
  /** Whether it has been cut off since it last had a state. */
  lost = false;
  /** @type {WebSocket | null} */
  #socket = null;
  #heardAt = 0;
  #failures = 0;
  #retry = 0;
  #watchdog = setInterval(() => this.#check(SILENCE_MS), 1000);
  #life = new AbortController();
  #code;
  #hello;
  #listener;

  /**
   * @param {string} code
   * @param {Outgoing} hello The first message. Once joined, the token takes its place.
   * @param {(connection: Connection, message: Incoming | null) => void} listener Null means cut off.
   */
  constructor(code, hello, listener) {
    this.#code = code;
    this.#hello = hello;
    this.#listener = listener;
    // A phone that wakes may hold a socket that looks open and is dead.
    const wake = () => this.#check(this.lost ? 0 : PING_MS + 500);
    const { signal } = this.#life;
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    addEventListener("pageshow", wake, { signal });
    this.#connect();
  }

  get token() {
    return /** @type {string | undefined} */ (this.#hello.token);
  }

  /**
   * @param {Outgoing} message
   * @returns {boolean} Whether it could be sent.
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  close() {
    this.#life.abort();
    clearInterval(this.#watchdog);
    this.#drop();
  }

  #connect() {
    this.#drop();
    const origin = location.origin.replace("http", "ws");
    const socket = new WebSocket(`${origin}/api/tables/${this.#code}/socket`);
    this.#socket = socket;
    this.#heardAt = Date.now();
    socket.onopen = () => this.send({ ...this.#hello, lang: language() });
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => (FINAL_CLOSES.includes(event.code) ? this.close() : this.#lose());
  }

  #drop() {
    clearTimeout(this.#retry);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  #lose() {
    this.#drop();
    this.lost = true;
    const wait = Math.min(LONGEST_RETRY_MS, 100 * 2 ** this.#failures++);
    this.#heardAt = Date.now();
    this.#retry = setTimeout(() => this.#connect(), wait * (0.5 + Math.random() / 2));
    this.#listener(this, null);
  }

  /** @param {number} patience */
  #check(patience) {
    if (Date.now() - this.#heardAt < patience) return;
    this.#failures = 0;
    this.#lose();
  }

  /** @param {Incoming} message */
  #receive(message) {
    this.#heardAt = Date.now();
    if (message.type === "ping") {
      this.send({ type: "pong", id: message.id });
      return;
    }
    if (message.type === "joined") this.#hello = { type: "join", token: message.token };
    if (message.type === "table" && this.state) {
      this.state = { ...this.state, table: message.table };
    }
    if (message.type === "state") this.#keep(message);
    this.#listener(this, message);
  }

  /** @param {State} state */
  #keep(state) {
    this.state = state;
    this.lost = false;
    this.#failures = 0;
    if (!state.view || state.events[0]?.type === "deal") this.log = [];
    const told = state.events.flatMap((event) => event.text ?? []);
    this.log = state.log ?? [...this.log, ...told];
  }
}
