/** The winner's moment. It covers nothing for long, and takes no taps. */

/** @import { Face } from "../lib/protocol.js" */
import { prefersStillness } from "../board/stage.js";
import { avatar, icon } from "../lib/art.js";
import { build, h } from "../lib/dom.js";
import { cue } from "../lib/sound.js";

const SHOWN_MS = 3200;
const PIECES = 70;
const COLOURS = ["#ffc940", "#ff6b57", "#5db2ff", "#5fd68a", "#c792ff", "#fffaf0"];

/**
 * @param {HTMLElement} root
 * @param {Face} winner
 * @returns {() => void} Ends it early.
 */
export function celebrate(root, winner) {
  cue("win");
  if (prefersStillness()) return () => {};
  const pieces = Array.from({ length: PIECES }, (_, index) => {
    const style = [
      `background:${COLOURS[index % COLOURS.length]}`,
      `left:${Math.random() * 100}%`,
      `animation-delay:${Math.random() * 900}ms`,
      `--drift:${Math.random() * 30 - 15}vw`,
      `--spin:${Math.random() * 4 - 2}turn`,
    ];
    return h("i.confetti", { style: style.join(";") });
  });
  const champion = h("div.champion", {}, icon("crown"), avatar(winner));
  const overlay = build(h("div.celebration", { "aria-hidden": true }, pieces, champion));
  root.append(overlay);
  setTimeout(() => overlay.remove(), SHOWN_MS);
  return () => overlay.remove();
}
