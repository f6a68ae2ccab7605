/** The attributes that make a card, or anything else, something to tap. */

/** @import { Frame } from "./frame.js" */
import { image } from "../lib/dom.js";

/**
 * @param {Frame} frame
 * @param {import("./turn.js").Pick} pick
 * @param {string} spoken
 */
export function cardProps({ state, drawing, turn, act }, pick, spoken) {
  if (!act) return { ...image(spoken), "data-card": pick.card };
  const usable = turn.movesOf(pick).length > 0;
  const picked = turn.isPicked(pick);
  // The hand stays bright during any other choice, since it is what one chooses by.
  const choosingCard = state.legal.some(
    (move) => move === "draw" || move === drawing.pileMove || turn.zonesOf(move).length,
  );
  return {
    "data-card": pick.card,
    "aria-label": spoken,
    "aria-disabled": !usable,
    "aria-pressed": picked || null,
    onclick: () => act.tap(pick),
    class: {
      usable,
      picked: picked || turn.uses(turn.sent, pick),
      lifted: turn.uses(turn.lifted, pick),
      blocked: choosingCard && pick.card in turn.cardsIn(pick.zone) && pick.card in state.blocked,
    },
  };
}

/**
 * @param {Frame} frame
 * @param {string} move
 * @param {string} [spoken]
 */
export function moveProps({ state, turn, act }, move, spoken) {
  if (!act) return image(spoken);
  const usable = state.legal.includes(move);
  return {
    "data-move": move,
    "aria-label": spoken,
    "aria-disabled": !usable,
    onclick: () => act.move(move),
    class: { usable, picked: turn.sent === move, lifted: turn.lifted === move },
  };
}
