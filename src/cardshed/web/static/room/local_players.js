/**
 * The people who play on this device: none, one, or several who pass it round. Each has a connection.
 * While there is nobody, or a hand may be covered, a watcher's supplies what everyone may see.
 */

/** @import { Incoming, Outgoing, State } from "../lib/protocol.js" */
import { recall, remember, whenChanged } from "../lib/storage.js";
import { Connection } from "./connection.js";

export class LocalPlayers {
  /** @type {Connection[]} */
  people = [];
  /** Whose cards are uncovered on a device that is passed round. @type {Connection | null} */
  holder = null;
  /** @type {Connection | null} */
  #watcher = null;
  /** On which someone is joining the people already here. @type {Connection | null} */
  #newcomer = null;
  #code;
  #listener;

  /**
   * @param {string} code
   * @param {boolean} watchOnly For a shared screen, even in a browser that has a seat.
   * @param {(connection: Connection, message: Incoming | null) => void} listener
   */
  constructor(code, watchOnly, listener) {
    this.#code = code;
    this.#listener = listener;
    if (watchOnly) {
      this.#watcher = this.#watch();
      return;
    }
    this.#takeUpTokens();
    whenChanged(`tokens:${code}`, () => this.#takeUpTokens());
  }

  /** The connection whose state is on show. */
  get front() {
    return this.holder ?? this.#watcher ?? this.people[0];
  }

  get passedRound() {
    return this.people.length > 1;
  }

  /** The connection that has said "I am …", and awaits the host's answer. */
  get claimant() {
    return this.#all.find((connection) => connection.claimed !== null);
  }

  /** The token that the table's owner last had here, if they no longer play with it. */
  get ownersOldToken() {
    const token = recall(`owner:${this.#code}`, "");
    return this.#tokens.includes(token) ? "" : token;
  }

  /** @param {number | null} id */
  connectionOf(id) {
    return this.people.find((connection) => id !== null && connection.state?.you === id);
  }

  /** Who on this device should be offered their cards. */
  nextUp() {
    if (!this.passedRound) return this.people[0];
    return this.people.find((connection) => connection.state?.legal.length);
  }

  /** @param {Connection | null} connection Null covers every hand. */
  handTo(connection) {
    this.holder = connection;
    this.#fit();
  }

  /** @param {object} fields A name and a face, or the owner's key. */
  join(fields) {
    this.#entrance().join(fields);
  }

  /**
   * @param {number} person
   * @param {Connection} [connection] Of someone here who is really that person.
   */
  claim(person, connection) {
    this.claimant?.claim(null);
    (connection ?? this.#entrance()).claim(person);
  }

  withdrawClaim() {
    this.claimant?.claim(null);
    this.#closeEntrance();
  }

  /** @param {Outgoing} message */
  tellAll(message) {
    for (const connection of this.#all) connection.send(message);
  }

  close() {
    for (const connection of this.#all) connection.close();
  }

  get #all() {
    return [...this.people, this.#watcher, this.#newcomer].flatMap((each) => each ?? []);
  }

  /** @returns {string[]} */
  get #tokens() {
    return recall(`tokens:${this.#code}`, []);
  }

  set #tokens(tokens) {
    remember(`tokens:${this.#code}`, tokens.length ? tokens : null);
  }

  /** @param {string | (() => Outgoing)} hello */
  #open(hello) {
    return new Connection(this.#code, hello, (connection, message) =>
      this.#receive(connection, message),
    );
  }

  /** A token gets a watcher in, however many others watch. */
  #watch() {
    return this.#open(() => ({ type: "watch", token: this.people[0]?.token }));
  }

  /** The first person joins on the watcher's socket, since some iPhones allow only one. */
  #entrance() {
    if (!this.people.length && this.#watcher) return this.#watcher;
    this.#newcomer ??= this.#watch();
    return this.#newcomer;
  }

  #closeEntrance() {
    this.#newcomer?.close();
    this.#newcomer = null;
  }

  #takeUpTokens() {
    for (const token of this.#tokens) {
      if (this.people.some((connection) => connection.token === token)) continue;
      this.people.push(this.#open(token));
    }
    this.#fit();
  }

  /** Brings the cover, the watcher, and what the table knows of this device, up to date. */
  #fit() {
    const [first] = this.people;
    const key = `covered:${this.#code}`;
    if (!this.people.some((connection) => connection === this.holder)) this.holder = null;
    // The last of several sharers stays covered until they ask, even across a reload.
    const leftCovered = first && recall(key, false) && !this.holder && mayHoldCards(first.state);
    const covering = this.passedRound || Boolean(leftCovered);
    if (covering !== recall(key, false)) remember(key, covering || null);
    if (covering || !first) {
      this.#watcher ??= this.#watch();
    } else {
      this.#watcher?.close();
      this.#watcher = null;
      this.holder = null;
    }
    for (const connection of this.people) {
      connection.describeDevice(this.passedRound, covering && connection !== this.holder);
    }
  }

  /**
   * @param {Connection} connection
   * @param {Incoming | null} message
   */
  #receive(connection, message) {
    const isPerson = this.people.includes(connection);
    if (message?.type === "joined" && !isPerson) {
      this.#admit(connection, message.token);
    } else if (message?.type === "error") {
      if (message.code === "bad_key") remember(`owner:${this.#code}`, null);
      if (connection === this.#newcomer) this.#closeEntrance();
      if (isPerson && ["removed", "bad_token"].includes(message.code)) this.#dismiss(connection);
    } else if (message?.type === "state" && isPerson) {
      this.#follow(connection, message);
    } else if (message?.type === "table" && connection.state?.you === message.table.host) {
      // Only the host is told of a claim, and someone else's state may be the one on show.
      for (const other of this.#all) other.takeClaims(message.table.claims);
    }
    this.#listener(connection, message);
  }

  /**
   * @param {Connection} connection
   * @param {State} state
   */
  #follow(connection, { you, table, view, events }) {
    const key = `owner:${this.#code}`;
    const isOwner = you === table.owner;
    if (isOwner !== (recall(key, "") === connection.token)) {
      remember(key, isOwner ? connection.token : null);
    }
    // Whoever held the device at the end of one game may not be holding it at the next deal.
    if (!view || events[0]?.type === "deal") this.holder = null;
    this.#fit();
  }

  /**
   * @param {Connection} connection
   * @param {string} token
   */
  #admit(connection, token) {
    if (connection === this.#watcher) this.#watcher = null;
    if (connection === this.#newcomer) this.#newcomer = null;
    this.people.push(connection);
    this.#tokens = [...this.#tokens, token];
    this.#fit();
  }

  /** @param {Connection} connection */
  #dismiss(connection) {
    connection.close();
    this.people = this.people.filter((other) => other !== connection);
    this.#tokens = this.#tokens.filter((token) => token !== connection.token);
    this.#fit();
  }
}

/** @param {State | null} state Null until the table has answered. */
function mayHoldCards(state) {
  return !state || (state.seat !== null && !state.over);
}
