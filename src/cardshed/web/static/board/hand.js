/** The viewer's hand. */

import { h } from "../lib/dom.js";
import { label } from "../lib/labels.js";
import { handPlaces } from "./layout.js";
import { cardProps } from "./taps.js";

const USUAL_STACKS = 5;

/** @param {import("./frame.js").Frame} frame */
export function hand(frame) {
  const { view, drawing, cards, layout, act } = frame;
  const stacks = cards.stacksOf(view.hand ?? []);
  const { width, height, places } = handPlaces(stacks.length, layout);
  // Hands that are in the air, or being dealt, keep their room, unless a row can use it.
  const room = height || (drawing.ownRow ? 0 : handPlaces(USUAL_STACKS, layout).height);
  return h(
    "div.hand",
    { role: "group", "aria-label": label("ui-hand"), style: `--card:${width}px;height:${room}px` },
    stacks.map(([card, ...under], index) => {
      const count = under.length + 1;
      const what = cards.nameOf(card);
      const spoken = count > 1 ? label("ui-stack", { what, count }) : what;
      return h(
        `${act ? "button" : "span"}.stack${count > 1 ? ".several" : ""}`,
        {
          ...cardProps(frame, { zone: "hand", card }, spoken),
          key: cards.kindOf(card),
          "data-kind": cards.kindOf(card),
          style: `--x:${places[index].x}px;--y:${places[index].y}px`,
        },
        cards.face(card),
        count > 1 && h("span.count", { "aria-hidden": true }, count),
      );
    }),
  );
}
