/** Each player's chance of winning through the game: a named strip each, so no colour is needed. */

/** @import { Face } from "../lib/protocol.js" */
import { avatar } from "../lib/art.js";
import { h } from "../lib/dom.js";

/** @typedef {{by_step: number[][], turning_point: number | null, text: string}} Chances */

const TABLE_ROWS = 10;

/** @param {number} share */
function percent(share) {
  return `${Math.round(share * 100)}%`;
}

/**
 * @param {Chances} chances
 * @param {Face[]} people
 * @param {number} now
 * @param {(step: number) => void} goTo
 */
export function plot({ by_step: shares, turning_point: turn }, people, now, goTo) {
  const last = Math.max(1, shares.length - 1);
  /** @param {number} step */
  const at = (step) => ({ style: `left:${(100 * step) / last}%` });
  /** @param {PointerEvent} event */
  function seek(event) {
    const { left, width } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    goTo(Math.round(((event.clientX - left) / width) * last));
  }
  return people.map((person, seat) => {
    const line = shares.map((each, step) => `${step},${(1 - each[seat]).toFixed(3)}`).join(" ");
    return h(
      "div.strip",
      { key: seat },
      h("p", {}, avatar(person), h("bdi", {}, person.name), h("b", {}, percent(shares[now][seat]))),
      h(
        "div.graph",
        { "aria-hidden": true, onclick: seek },
        h(
          "svg",
          { viewBox: `0 0 ${last} 1`, preserveAspectRatio: "none" },
          h("path.half", { d: `M0 0.5H${last}` }),
          h("polygon", { points: `0,1 ${line} ${last},1` }),
          h("polyline", { points: line }),
        ),
        turn !== null && h("span.turn-line", at(turn), h("span.turn-mark")),
        h("span.now-line", at(now)),
      ),
    );
  });
}

/**
 * The plot in numbers: at even intervals, and on each side of the turning point.
 * @param {Chances} chances
 * @param {Face[]} people
 * @param {string} stepWord
 */
export function table({ by_step: shares, turning_point: turn }, people, stepWord) {
  const even = Array.from({ length: TABLE_ROWS + 1 }, (_, row) =>
    Math.round((row * (shares.length - 1)) / TABLE_ROWS),
  );
  const steps = [...new Set(turn === null ? even : [...even, turn - 1, turn])];
  const heads = [stepWord, ...people.map((person) => person.name)];
  const rows = steps
    .sort((a, b) => a - b)
    .map((step) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, step, step === turn && h("span.turn-mark")),
        shares[step].map((share) => h("td", {}, percent(share))),
      ),
    );
  const head = heads.map((text) => h("th", { scope: "col" }, h("bdi", {}, text)));
  return h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows));
}
