/** One socket to the table, for one person or a watcher. It keeps itself connected. */

/** @import { Incoming, Outgoing, Rules, State } from "../lib/protocol.js" */

import { NO_NEWS, newsAfter } from "../board/news.js";
import { at } from "../lib/address.js";
import { onePhone } from "../lib/edition.js";
import { isolateNamesIn } from "../lib/isolate_names.js";
import { label, language } from "../lib/labels.js";

const PING_MS = 4000;
const SILENCE_MS = 7000;
const LONGEST_RETRY_MS = 2000;
/** A server that is just starting may refuse a socket and then answer a request, but not so often. */
const REFUSALS_BEFORE_SAYING = 3;
const FINAL_CLOSES = [4403, 4404];
const ENDS_CLAIM = ["claim_refused", "cannot_claim", "too_fast", "too_many"];

/** This page's connections whose sockets have opened. @type {Set<Connection>} */
const opened = new Set();

export class Connection {
  /** @type {State | null} */
  state = null;
  /** The sentences of the game so far. @type {string[]} */
  log = [];
  /** What its person should read on being handed the device. */
  news = NO_NEWS;
  /** Whether it has been cut off since it last had a state. */
  lost = false;
  /** Why its sockets do not open although the server answers, once that is plain. */
  trouble = "";
  /** Set once it speaks for a person. @type {string | undefined} */
  token;
  /** Whose place it is asking for. @type {number | null} */
  claimed = null;
  /** What the host's screen shows beside that claim. @type {number | null} */
  claimNumber = null;
  /** The key of the private link that it last asked for. */
  ownerKey = "";
  /** House rules that it has chosen, and that the table has yet to show. @type {Rules[]} */
  sentRules = [];
  /** A `join` that has had no answer. @type {Outgoing | null} */
  #joining = null;
  /** On one phone, a tap outlasts a restart of the engine. @type {Outgoing | null} */
  #unanswered = null;
  #device = { shared: false, covered: false };
  /** @type {WebSocket | null} */
  #socket = null;
  #heardAt = 0;
  #failures = 0;
  #refusals = 0;
  #retry = 0;
  #watchdog = setInterval(() => this.#check(SILENCE_MS), 1000);
  #life = new AbortController();
  #code;
  #watching;
  #listener;

  /**
   * @param {string} code
   * @param {string | (() => Outgoing)} hello A person's token, or a watcher's first message.
   * @param {(connection: Connection, message: Incoming | null) => void} listener Null means cut off.
   */
  constructor(code, hello, listener) {
    this.#code = code;
    if (typeof hello === "string") this.token = hello;
    else this.#watching = hello;
    this.#listener = listener;
    // A phone that wakes may hold a socket that looks open and is dead.
    const wake = () => this.#check(this.lost ? 0 : PING_MS + 500);
    const { signal } = this.#life;
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    addEventListener("pageshow", wake, { signal });
    this.#connect();
  }

  /**
   * Joins as soon as the socket is open. A second tap adds nobody.
   * @param {object} fields
   */
  join(fields) {
    if (this.#joining) return;
    this.claim(null);
    this.#joining = { type: "join", ...fields, lang: language() };
    this.send(this.#joining);
  }

  /** @param {number | null} person Null withdraws the claim. */
  claim(person) {
    if (person === this.claimed) return;
    this.claimed = person;
    this.claimNumber = null;
    this.send({ type: "claim", person });
  }

  /** @param {State["table"]["claims"]} claims */
  takeClaims(claims) {
    this.state &&= { ...this.state, table: { ...this.state.table, claims } };
  }

  /**
   * @param {boolean} shared
   * @param {boolean} covered
   */
  describeDevice(shared, covered) {
    if (shared === this.#device.shared && covered === this.#device.covered) return;
    this.#device = { shared, covered };
    this.send({ type: "device", shared, covered });
  }

  /**
   * @param {Outgoing} message
   * @returns {boolean} Whether it was sent, or will be.
   */
  send(message) {
    const isKept = onePhone && ["move", "hint"].includes(message.type);
    if (isKept) this.#unanswered = message;
    if (this.#socket?.readyState !== WebSocket.OPEN) return isKept;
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
    const socket = new WebSocket(origin + at(`/api/tables/${this.#code}/socket`));
    this.#socket = socket;
    this.#heardAt = Date.now();
    socket.onopen = () => {
      opened.add(this);
      this.#refusals = 0;
      this.trouble = "";
      this.#greet();
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = async ({ code }) => {
      if (FINAL_CLOSES.includes(code)) return this.close();
      if (opened.has(this) || this.lost || this.#refusals) return this.#lose();
      // Behind some proxies the first socket is always refused, which nobody need see.
      await this.#askWhyRefused();
      if (socket !== this.#socket) return;
      if (this.#refusals) this.#connect();
      else this.#lose();
    };
  }

  /** A browser says nothing of why. Asking also gets it past a proxy that changes `Host`. */
  async #askWhyRefused() {
    const { message } = await fetch(at(`/t/${this.#code}/origin`), { method: "POST" })
      .then(async (answer) => {
        const body = await answer.json();
        return body.error?.code === "other_site" ? body.error : answer.ok ? body : {};
      })
      .catch(() => ({}));
    if (opened.has(this)) return;
    this.#refusals = message ? this.#refusals + 1 : 0;
    const cause = opened.size ? label("ui-one-socket") : message;
    this.trouble = this.#refusals < REFUSALS_BEFORE_SAYING ? "" : cause;
  }

  /** Behind a tunnel, a stranger's wrong codes count against everyone who shows no token. */
  #showToken() {
    if (!this.token || (this.state && !this.lost)) return;
    const headers = { Authorization: `Bearer ${this.token}` };
    fetch(at(`/api/tables/${this.#code}`), { headers }).catch(() => {});
  }

  /** The table forgets a socket's device and claim when it closes. */
  #greet() {
    const { token } = this;
    this.send({ type: "device", ...this.#device });
    const hello = token || !this.#watching ? { type: "join", token } : this.#watching();
    this.send({ ...hello, lang: language() });
    if (this.#joining) this.send(this.#joining);
    if (this.claimed !== null) this.send({ type: "claim", person: this.claimed });
  }

  #drop() {
    clearTimeout(this.#retry);
    opened.delete(this);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  #lose() {
    const refused = this.#socket && !opened.has(this);
    if (refused) this.#askWhyRefused();
    this.#drop();
    this.lost = true;
    this.sentRules = [];
    const wait = Math.min(LONGEST_RETRY_MS, 100 * 2 ** this.#failures++);
    this.#heardAt = Date.now();
    this.#retry = setTimeout(() => this.#connect(), wait * (0.5 + Math.random() / 2));
    this.claimNumber = null;
    // A `join` is not sent twice, as the first may have been taken.
    const message = label(refused && opened.size ? "ui-one-socket" : "ui-unreachable");
    const failure = this.#joining && { code: "unreachable", message };
    this.#joining = null;
    this.#listener(this, failure && { type: "error", ...failure });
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
    if (message.type === "joined") this.token = message.token;
    if (message.type === "joined" || message.type === "error") this.#joining = null;
    if (message.type === "error") this.sentRules = [];
    if (message.type === "error" && ENDS_CLAIM.includes(message.code)) this.claimed = null;
    if (message.type === "error" && message.code === "too_fast") this.#showToken();
    if (message.type === "claim" && message.person === this.claimed) {
      this.claimNumber = message.claim;
    }
    if (message.type === "owner_key") this.ownerKey = message.key;
    if (message.type === "table" && this.state) {
      this.state = { ...this.state, table: message.table };
    }
    const tap = this.#unanswered;
    const again = this.lost && message.type === "state" && message.version === tap?.version;
    if (["state", "hint", "error"].includes(message.type)) this.#unanswered = null;
    if (message.type === "state") this.#keep(message);
    this.#listener(this, message);
    if (tap && again) this.send(tap);
  }

  /** @param {State} state */
  #keep(state) {
    isolateNamesIn(state);
    this.state = state;
    const shown = JSON.stringify(state.table.rules);
    this.sentRules.splice(0, this.sentRules.findIndex((it) => JSON.stringify(it) === shown) + 1);
    if (state.you === this.claimed) this.claimed = null;
    this.lost = false;
    this.#failures = 0;
    if (!state.view || state.events[0]?.type === "deal") this.log = [];
    const told = state.events.flatMap((event) => event.text ?? []);
    this.news = newsAfter(this.news, state);
    this.log = state.log ?? [...this.log, ...told];
  }
}
