/** What makes a card, or anything else, something to tap, and which taps were not meant. */

/** @import { Frame } from "./frame.js" */
import { image } from "../lib/dom.js";

const DOUBLE_TAP_MS = 500;
const SAME_SPOT_PX = 30;
/** How long a finger that has tapped is taken to be still over the spot. */
const HOVER_MS = 2500;

/** The last two taps, the newest first. @type {MouseEvent[]} */
let taps = [];
/** The last tap that a `deliberate` handler took. @type {MouseEvent | undefined} */
let taken;
/** @type {WeakMap<Node, number>} */
const appeared = new WeakMap();

addEventListener(
  "click",
  (event) => {
    if (event.detail) taps = [event, taps[0]];
  },
  { capture: true },
);

new MutationObserver((changes) => {
  for (const { type, target, addedNodes } of changes) {
    for (const node of type === "attributes" ? [target] : addedNodes) {
      appeared.set(node, performance.now());
    }
  }
}).observe(document, { subtree: true, childList: true, attributeFilter: ["hidden"] });

/**
 * Wraps a click handler so that it takes neither the second half of a double tap, nor a tap on a
 * control that has just appeared where the finger was. Keys and screen readers always get through.
 * @param {(event: MouseEvent) => unknown} handler
 */
export function deliberate(handler) {
  return (/** @type {MouseEvent} */ event) => {
    const path = /** @type {Node[]} */ (event.composedPath());
    const control = path.slice(path.indexOf(/** @type {Node} */ (event.currentTarget)));
    const since = Math.max(...control.map((node) => appeared.get(node) ?? 0));
    const isNew = event.timeStamp - since < DOUBLE_TAP_MS;
    const isDouble = [taken, taps[1]].every((tap) => repeats(event, tap, DOUBLE_TAP_MS));
    if (isDouble || (isNew && isLeftOver(event, since, HOVER_MS))) return;
    taken = event;
    handler(event);
  };
}

/**
 * Whether a tap repeats one that was made before the screen changed under it.
 * @param {MouseEvent | undefined} event
 * @param {number} changedAt
 */
export function isLeftOver(event, changedAt, ms = DOUBLE_TAP_MS) {
  return event !== undefined && repeats(event, taps[1], ms) && taps[1].timeStamp <= changedAt;
}

/**
 * @param {MouseEvent} event
 * @param {MouseEvent | undefined} earlier
 * @param {number} ms
 */
function repeats(event, earlier, ms) {
  if (!event.detail || !earlier?.detail || event.timeStamp - earlier.timeStamp > ms) return false;
  return Math.hypot(event.x - earlier.x, event.y - earlier.y) < SAME_SPOT_PX;
}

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
    onclick: (/** @type {MouseEvent} */ event) => act.tap(pick, event),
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
  // `legal` has each set only in its lowest suits.
  const usable = [...state.legal, ...turn.options()].includes(move);
  return {
    "data-move": move,
    "aria-label": spoken,
    "aria-disabled": !usable,
    onclick: (/** @type {MouseEvent} */ event) => act.move(move, event),
    class: { usable, picked: turn.sent === move, lifted: turn.lifted === move },
  };
}

/**
 * A heap is a short cut to the button that takes from it. On the viewer's turn the draw pile always
 * answers; at other times it is part of what can be slapped.
 * @param {Frame} frame
 * @param {string} move
 */
export function heapProps({ state, act, drawing, view }, move) {
  const [open, isDeck] = [state.legal.includes(move), move === "draw"];
  const answers = state.legal.length && (isDeck || drawing.pileAnswers?.(view));
  if (!act || !(open || answers)) return {};
  /** @param {MouseEvent} event */
  const onclick = (event) => (open || !isDeck ? act.move(move, event) : act.noDraw(event));
  return { "data-open": open || null, "data-answers": true, onclick };
}
