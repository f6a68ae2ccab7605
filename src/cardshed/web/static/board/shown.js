/** Lets the rest of the page keep the board's time, and not run ahead with the newest state. */

/**
 * @typedef {object} Shown
 * @property {import("../lib/protocol.js").BoardState} state While cards move, it asks nothing.
 * @property {string} prompt Empty while the viewer's own move, or the deal, is in the air.
 * @property {import("../lib/protocol.js").GameEvent[]} news The events whose sentences are on show.
 * @property {boolean} myTurn Whether the viewer may move or slap.
 * @property {boolean} over Whether the last card has landed.
 * @property {boolean} moving
 */

/** @type {Set<(shown: Shown) => void>} */
const listeners = new Set();

/**
 * @param {(shown: Shown) => void} listener Called after each frame of any board is drawn.
 * @returns {() => void} Stops it.
 */
export function whenShown(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** @param {Shown} shown */
export function reportShown(shown) {
  for (const listener of listeners) listener(shown);
}
