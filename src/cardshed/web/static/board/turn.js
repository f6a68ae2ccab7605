/** The player's side of a turn: what the taps so far mean, read from the moves of each card. */

/** @import { BoardState } from "../lib/protocol.js" */
import { label } from "../lib/labels.js";

/**
 * @typedef {{zone: string, card: string}} Pick
 * @typedef {{move?: string, refusal?: string}} Outcome
 */

export class Turn {
  /** A card that was tapped, and needs a second tap to make a move. @type {Pick | null} */
  picked = null;
  /** A move on its way to the table. */
  sent = "";
  /** A move that is being suggested. */
  lifted = "";

  /**
   * @param {BoardState} state
   * @param {(card: string) => string} kindOf
   */
  constructor(state, kindOf) {
    this.state = state;
    this.kindOf = kindOf;
  }

  /**
   * Takes a newer state, and keeps a half-made choice if it is still open.
   * @param {BoardState} state
   */
  follow(state) {
    if (this.sent || String(state.legal) !== String(this.state.legal)) {
      this.picked = null;
      this.lifted = "";
    }
    this.sent = "";
    this.state = state;
  }

  /** @param {string} zone */
  cardsIn(zone) {
    const cards = this.state.card_moves[zone];
    return typeof cards === "object" ? cards : {};
  }

  /** @param {Pick} pick */
  movesOf({ zone, card }) {
    return this.cardsIn(zone)[card] ?? [];
  }

  /** @param {string} move It takes a tap in each of the zones that list it. */
  zonesOf(move) {
    return Object.keys(this.state.card_moves).filter((zone) =>
      Object.values(this.cardsIn(zone)).some((moves) => moves.includes(move)),
    );
  }

  /** The moves of the card that is picked, if they need no other card. */
  options() {
    return this.picked && !this.#needsAnother(this.picked) ? this.movesOf(this.picked) : [];
  }

  buttonMoves() {
    const options = this.options();
    return options.length ? options : this.state.legal.filter((move) => !this.zonesOf(move).length);
  }

  /**
   * Whether a move that is sent or suggested uses a card, or another of its kind.
   * @param {string} move
   * @param {Pick} pick
   */
  uses(move, { zone, card }) {
    return Object.entries(this.cardsIn(zone)).some(
      ([other, moves]) => this.kindOf(other) === this.kindOf(card) && moves.includes(move),
    );
  }

  /** @param {Pick} pick */
  isPicked({ zone, card }) {
    if (this.picked?.zone !== zone) return false;
    const alike = this.kindOf(this.picked.card) === this.kindOf(card);
    return this.#needsAnother(this.picked) ? this.picked.card === card : alike;
  }

  /**
   * @param {Pick} pick
   * @returns {Outcome}
   */
  tap(pick) {
    const [moves, again] = [this.movesOf(pick), this.isPicked(pick)];
    const begun = this.picked && this.picked.zone !== pick.zone ? this.movesOf(this.picked) : [];
    const shared = moves.find((move) => begun.includes(move));
    this.picked = null;
    if (!moves.length) return this.#refusal(pick);
    if (!this.uses(this.lifted, pick)) this.lifted = "";
    if (shared) return { move: shared };
    if (!this.#needsAnother(pick) && (again || moves.length === 1)) return { move: moves.at(-1) };
    if (!again) this.picked = pick;
    return {};
  }

  /**
   * A move that is not listed is still sent, for the table to say why it cannot be made.
   * @param {string} move
   * @returns {Outcome}
   */
  attempt(move) {
    if (move !== this.lifted) this.lifted = "";
    return this.state.legal.length ? { move } : { refusal: label("ui-not-your-turn") };
  }

  /** @param {Pick} pick */
  #needsAnother(pick) {
    return this.zonesOf(this.movesOf(pick)[0]).length > 1;
  }

  /** @param {Pick} pick */
  #refusal({ zone, card }) {
    const cards = this.state.card_moves[zone];
    if (typeof cards === "string") return { refusal: cards };
    // A card may still be on show after it has left the zone.
    return cards ? { refusal: this.state.blocked[card] } : this.attempt(`play ${card}`);
  }
}
