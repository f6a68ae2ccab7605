/** What has just happened, after whatever has happened to the viewer since they last moved. */

/** @import { BoardState, GameEvent } from "../lib/protocol.js" */
import { h } from "../lib/dom.js";

const MOST_KEPT = 2;

/**
 * @typedef {object} News
 * @property {GameEvent[]} events Those whose sentences are on show.
 * @property {GameEvent[]} kept Those among them that happened to the viewer.
 * @property {string} text
 */

/** @type {News} */
export const NO_NEWS = { events: [], kept: [], text: "" };

/**
 * The events that are told, with a race's outcome before its times. The prompt gives the result.
 * @param {GameEvent[]} events
 */
export function tellable(events) {
  const told = events.filter((event) => event.text && event.type !== "end");
  if (told[0]?.type !== "race") return told;
  return told.length > 1 ? [told[1], told[0], ...told.slice(2)] : [];
}

/**
 * @param {News} before
 * @param {BoardState} state
 * @param {number} [count] How many of its events have been seen.
 * @returns {News}
 */
export function newsAfter(before, { events, log, news, over, seat }, count = events.length) {
  if (log) return news ?? { ...NO_NEWS, text: log.at(over ? -2 : -1) ?? "" };
  const told = tellable(events.slice(0, count));
  if (!told.length) return before;
  const [first] = events;
  const moved = first.seat === seat;
  const earlier = moved || first.type === "deal" ? [] : before.kept;
  const chose = moved && first.type !== "timeout";
  const personal = chose ? [] : told.filter((event) => concerns(event, seat));
  const kept = [...earlier, ...personal].slice(-MOST_KEPT);
  const latest = first.type === "race" ? told : told.slice(earlier.length ? -1 : -2);
  const shown = [...earlier, ...told].filter(
    (event) => kept.includes(event) || latest.includes(event) || event.type === "timeout",
  );
  return { events: shown, kept, text: shown.map((event) => event.text).join(" ") };
}

/**
 * Its sentences. A detail is one that the seats or the result also show, and can be spared.
 * @param {News} news
 * @param {boolean} over
 */
export function sentences({ events, text }, over) {
  if (over || !events.length) return h("span", { class: { detail: over } }, text);
  return events.map((event, index) => {
    const sentence = index ? ` ${event.text}` : event.text;
    return event.type === "race" ? h("span.detail", {}, sentence) : sentence;
  });
}

/**
 * @param {GameEvent} event
 * @param {number | null} seat
 */
function concerns(event, seat) {
  return event.seat === seat || event.other === seat || "hand" in event;
}
