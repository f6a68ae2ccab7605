/**
 * The people who play on this device: none, one, or several who pass it round. Each has a connection.
 * Unless there is exactly one, a watcher's connection supplies what everyone may see.
 */

/** @import { Incoming, Outgoing } from "../lib/protocol.js" */
import { label } from "../lib/labels.js";
import { recall, remember, whenChanged } from "../lib/storage.js";
import { Connection } from "./connection.js";

export class LocalPlayers {
  /** @type {Connection[]} */
  people = [];
  /** Whose cards are uncovered on a device that is passed round. @type {Connection | null} */
  holder = null;
  /** @type {Connection | null} */
  #watcher = null;
  /** @type {Connection | null} */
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
    if (!watchOnly) {
      this.#takeUpTokens();
      whenChanged(this.#key, () => this.#takeUpTokens());
    }
    this.#fitWatcher();
  }

  /** The connection whose state is on show. */
  get front() {
    return this.holder ?? this.#watcher ?? this.people[0];
  }

  get passedRound() {
    return this.people.length > 1;
  }

  /** @param {number | null} id */
  connectionOf(id) {
    return this.people.find((connection) => id !== null && connection.state?.you === id);
  }

  /** Who on this device has a move to make. */
  nextUp() {
    return this.people.find((connection) => connection.state?.legal.length);
  }

  /** @param {string} name */
  join(name) {
    this.#newcomer ??= this.#open({ type: "join", name, shared: this.people.length > 0 });
  }

  /** @param {Outgoing} message */
  tellAll(message) {
    for (const connection of [...this.people, this.#watcher]) connection?.send(message);
  }

  close() {
    for (const connection of [...this.people, this.#watcher, this.#newcomer]) connection?.close();
  }

  get #key() {
    return `tokens:${this.#code}`;
  }

  /** @returns {string[]} */
  get #tokens() {
    return recall(this.#key, []);
  }

  /** @param {Outgoing} hello */
  #open(hello) {
    return new Connection(this.#code, hello, (connection, message) =>
      this.#receive(connection, message),
    );
  }

  #takeUpTokens() {
    for (const token of this.#tokens) {
      if (this.people.some((connection) => connection.token === token)) continue;
      this.people.push(this.#open({ type: "join", token }));
    }
    this.#fitWatcher();
  }

  #fitWatcher() {
    if (!this.passedRound || !this.people.some((connection) => connection === this.holder))
      this.holder = null;
    if (this.people.length !== 1) {
      this.#watcher ??= this.#open({ type: "watch" });
    } else {
      this.#watcher?.close();
      this.#watcher = null;
    }
  }

  /**
   * @param {Connection} connection
   * @param {Incoming | null} message
   */
  #receive(connection, message) {
    if (connection === this.#newcomer) {
      this.#newcomer = null;
      if (message?.type === "joined") this.#admit(connection, message.token);
      else connection.close();
      const unreachable = { type: "error", code: "unreachable", message: label("ui-unreachable") };
      this.#listener(connection, message ?? /** @type {Incoming} */ (unreachable));
      return;
    }
    if (message?.type === "error" && ["removed", "bad_token"].includes(message.code)) {
      this.#dismiss(connection);
    }
    this.#listener(connection, message);
  }

  /**
   * @param {Connection} connection
   * @param {string} token
   */
  #admit(connection, token) {
    this.people.push(connection);
    remember(this.#key, [...this.#tokens, token]);
    this.#fitWatcher();
  }

  /** @param {Connection} connection */
  #dismiss(connection) {
    connection.close();
    this.people = this.people.filter((other) => other !== connection);
    const kept = this.#tokens.filter((token) => token !== connection.token);
    remember(this.#key, kept.length ? kept : null);
    this.#fitWatcher();
  }
}
