/** Six reactions: the sheet that sends one, and how one floats from its sender's seat. */

/** @import { Person } from "../lib/protocol.js" */
/** @import { Sheet } from "../room/context.js" */
import { avatar } from "../lib/art.js";
import { build, find, h } from "../lib/dom.js";
import { label } from "../lib/labels.js";
import { mayReact } from "../lib/reactions.js";
import { PICTURES } from "./pictures.js";
import { clearPath } from "./placing.js";

const SHOWN_MS = 2600;

// In the page before it is filled, or a screen reader would not say it.
const spoken = build(h("p.unseen", { role: "status" }));
const layer = build(h("div.reactions", { "aria-hidden": true }));
(find(document, "main") ?? document.body).append(spoken, layer);

/** The one on show for each person. @type {Map<number, HTMLElement>} */
const floating = new Map();

/** @param {number} reaction */
function picture(reaction) {
  return h("svg.picture", { viewBox: "0 0 48 48", "aria-hidden": true }, PICTURES[reaction]);
}

/** @type {Sheet} */
export function reactionSheet(room) {
  if (!mayReact(room)) return null;
  const buttons = PICTURES.map((_, reaction) => {
    const onclick = () => {
      const sender = room.local.holder ?? room.local.people[0];
      room.open(null);
      if (!sender.send({ type: "react", reaction })) room.notify(label("ui-reconnecting"));
    };
    const name = label(`ui-react-${reaction}`);
    return h("button.button", { key: reaction, onclick }, picture(reaction), name);
  });
  return { title: label("ui-react"), body: h("div.reaction-choices", {}, buttons) };
}

/**
 * @param {Person} sender
 * @param {number} reaction
 */
export function float(sender, reaction) {
  if (!PICTURES[reaction]) return;
  const what = label(`ui-react-${reaction}`);
  setTimeout(() => spoken.replaceChildren(label("ui-reacted", { name: sender.name, what })), 100);

  floating.get(sender.id)?.remove();
  const seat = find(document, `[data-seat="${sender.seat}"] .portrait`);
  // Someone who sits out has no seat to float from, so their face comes along.
  const element = build(
    h("div.floating", { "data-reaction": reaction }, picture(reaction), !seat && avatar(sender)),
  );
  const { x, y, size, rise } = clearPath(seat);
  element.style.cssText = `left:${x}px;top:${y}px;--size:${size}px;--rise:${rise}px`;
  element.style.animationDuration = `${SHOWN_MS}ms`;
  layer.append(element);
  floating.set(sender.id, element);
  setTimeout(() => element.remove(), SHOWN_MS);
}
