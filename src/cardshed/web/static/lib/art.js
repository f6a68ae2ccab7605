/** Icons and avatars, from the drawings that every page holds. */

/** @import { Face } from "./protocol.js" */
import { h } from "./dom.js";

const DISCS = "ffe0b8 d3efc4 a9dcc3 fff0a8 cfe3ff ffe3ec fde7c2 bfe6fa ffd3c4 d5c6f7 d9f0d0 b8e8ee";

/** @param {string} name */
export function icon(name) {
  return h(
    "svg.icon",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    h("use", { href: `#icon-${name}` }),
  );
}

/**
 * An icon, centred on a point of a card.
 * @param {string} name
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function cardIcon(name, x, y, size) {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`;
  return h("use.line-art", { href: `#icon-${name}`, transform });
}

/** @param {Face} face */
export function avatar(face) {
  return h(
    "svg.avatar",
    { viewBox: "0 0 40 40", "aria-hidden": true },
    h("circle", { cx: 20, cy: 20, r: 20, fill: `#${DISCS.split(" ")[face.avatar]}` }),
    h("use", { href: `#avatar-${face.bot ? "bot" : face.avatar}` }),
  );
}
