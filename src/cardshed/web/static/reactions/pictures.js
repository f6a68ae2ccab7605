/** The reactions' pictures, 48 by 48, in the order of their numbers. */

import { h } from "../lib/dom.js";

const INK = "#3a2415";
const GOLD = "#ffc940";
const RED = "#e23d5b";
const WATER = "#5cc4f5";

/** @type {(d: string, fill: string) => import("../lib/dom.js").VNode} */
const shape = (d, fill) => h("path", { d, fill, stroke: INK, "stroke-width": 1.6 });
/** @type {(d: string, width?: number, stroke?: string) => import("../lib/dom.js").VNode} */
const line = (d, width = 2.4, stroke = INK) =>
  h("path", { d, fill: "none", stroke, "stroke-width": width });
/** @param {string} fill */
const head = (fill) => shape("M24 3a21 21 0 1 0 .01 0z", fill);

const laughing = [
  head(GOLD),
  line("M13 15l7 3.5-7 3M35 15l-7 3.5 7 3"),
  shape("M12 26h24c0 9-6 13-12 13s-12-4-12-13z", INK),
  shape("M17 36c3-5 11-5 14 0-4 4-10 4-14 0z", RED),
  shape("M13 26h22l-1 4H14z", "#fff"),
  shape("M9 22c-8 1-9 7-6 8.5S9 29 9 22zM39 22c8 1 9 7 6 8.5S39 29 39 22z", WATER),
];

const thumbUp = [
  head("#7fd6a4"),
  shape(
    "M18 23c4-3 5-7 5.5-12 .5-3 6-2.5 5.5 3l-1 7h7c4 0 4 4 1.5 4.5 2 1 1.5 4-1 4.2 1.5 1.3 1 3.8-1.5 4 1 2 0 3.8-2.5 3.8H24l-6-2z",
    GOLD,
  ),
  line("M31 25.5h5M31 29.7h4M30.5 33.7h3", 1.4),
  shape("M11 22h7v15h-7z", "#fff"),
];

const amazed = [
  head("#ffab5e"),
  shape("M16.5 14a5 5.5 0 1 0 .01 0zM31.5 14a5 5.5 0 1 0 .01 0z", "#fff"),
  line("M17 19.5v.5M31 19.5v.5", 4),
  line("M12 11.5q3-3 7-2.5M36 11.5q-3-3-7-2.5", 2),
  shape("M24 28a5 6.5 0 1 0 .01 0z", INK),
];

const crying = [
  head("#c9e3ff"),
  line("M13 24v13M35 24v13", 4.5, "#2f9fe0"),
  line("M11 21q4.5 4 9 0M28 21q4.5 4 9 0M12 15.5q5 0 7-4M36 15.5q-5 0-7-4"),
  shape("M18 37c0-11 12-11 12 0-4-2-8-2-12 0z", INK),
];

const thinking = [
  head("#d5c0f7"),
  shape("M16.5 17a4.5 4.5 0 1 0 .01 0zM31.5 17a4.5 4.5 0 1 0 .01 0z", "#fff"),
  line("M18 20.2v.2M33 20.2v.2", 4),
  line("M11.5 14.5l9 1M27 12.5q4-5 9-.5M17 35q3-3.5 6.5-1.5t8-2.5"),
];

const heart = [
  shape("M24 43C11 34 3 26 3 17 3 5 19 2 24 14 29 2 45 5 45 17c0 9-8 17-21 26z", RED),
  line("M14 22q3-4 6 0M28 22q3-4 6 0M19.5 28q4.5 5 9 0"),
  line("M8 16q.5-4 4.5-5", 2.4, "#ffd0d8"),
];

export const PICTURES = [laughing, thumbUp, amazed, crying, thinking, heart];
