/** The viewer's own cards. */

/** @import { Frame } from "./frame.js" */
/** @import { Pick } from "./turn.js" */
import { h } from "../lib/dom.js";
import { label } from "../lib/labels.js";
import { face, kindOf, nameOf, stacksOf } from "./cards.js";
import { handPlaces } from "./layout.js";
import { rowOf } from "./seats.js";

const USUAL_STACKS = 5;

/** @param {Frame} frame */
export function hand(frame) {
  const { view, rules, layout, act } = frame;
  const stacks = stacksOf(view.hand ?? [], rules);
  const { width, height, places } = handPlaces(stacks.length, layout);
  // Hands that are in the air, or being dealt, keep their room.
  const room = height || (view.up ? 0 : handPlaces(USUAL_STACKS, layout).height);
  return h(
    "div.hand",
    { role: "group", "aria-label": label("ui-hand"), style: `--card:${width}px;height:${room}px` },
    stacks.map(([card, ...under], index) => {
      const count = under.length + 1;
      const what = nameOf(card, rules);
      const props = cardProps(frame, { zone: "hand", card }, { several: count > 1 });
      return h(
        `${act ? "button" : "span"}.stack`,
        {
          ...props,
          key: kindOf(card),
          "data-kind": kindOf(card),
          "aria-label": count > 1 ? label("ui-stack", { what, count }) : what,
          style: `--x:${places[index].x}px;--y:${places[index].y}px`,
        },
        face(card, rules),
        count > 1 && h("span.count", { "aria-hidden": true }, count),
      );
    }),
  );
}

/**
 * @param {Frame} frame
 * @param {number} seat
 */
export function ownRow(frame, seat) {
  const { view, rules, act } = frame;
  return h(
    "div.row.own-row",
    { role: "group", "aria-label": label("ui-row"), class: { large: !view.hand?.length } },
    rowOf(frame, seat).map(({ card, covers }, index) =>
      h(
        `${act ? "button" : "span"}.slot`,
        card
          ? {
              ...cardProps(frame, { zone: "up", card }, { covers }),
              "aria-label": nameOf(card, rules),
            }
          : blindProps(frame, index),
        face(card, rules),
      ),
    ),
  );
}

/**
 * @param {Frame} frame
 * @param {Pick} pick
 * @param {Record<string, boolean>} classes
 */
function cardProps({ state, view, turn, act }, pick, classes) {
  if (!act) return { role: "img", "data-card": pick.card, class: classes };
  const usable = turn.canUse(pick);
  const picked = turn.isPicked(pick);
  const inReach = pick.zone === "hand" || !view.hand?.length;
  // The hand stays bright while a colour or a player is chosen, since it is what one chooses by.
  const choosingCard = ["play", "draw", "pickup"].some((verb) => turn.moves(verb).length);
  return {
    "data-card": pick.card,
    "aria-disabled": !usable,
    "aria-pressed": picked || null,
    onclick: () => act.tap(pick),
    class: {
      ...classes,
      usable,
      picked: picked || turn.uses(turn.sent, pick),
      lifted: turn.uses(turn.lifted, pick),
      blocked: !usable && choosingCard && inReach && pick.card in (state.blocked ?? {}),
    },
  };
}

/**
 * @param {Frame} frame
 * @param {number} index
 */
function blindProps({ turn, act }, index) {
  const spoken = { "aria-label": `${label("ui-face-down")} ${index + 1}` };
  if (!act) return { ...spoken, role: "img" };
  const move = `flip ${index}`;
  const usable = turn.moves("flip").includes(move);
  return {
    ...spoken,
    "data-move": move,
    "aria-disabled": !usable,
    onclick: () => act.move(move),
    class: { usable, picked: turn.sent === move, lifted: turn.lifted === move },
  };
}
