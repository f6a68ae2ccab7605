/** What hides the hands on a device that is passed round, until their owner asks for one. */

/** @import { Connection } from "./connection.js" */
/** @import { Room } from "./context.js" */
import { deliberate } from "../board/taps.js";
import { avatar, icon } from "../lib/art.js";
import { find, h } from "../lib/dom.js";
import { label } from "../lib/labels.js";
import { personOf } from "./seating.js";

/** Where the last tap was, and so where a second one would land. */
let lastTapY = Number.NaN;
addEventListener("pointerup", (event) => {
  lastTapY = event.clientY;
});

/** @type {WeakSet<HTMLElement>} */
const placed = new WeakSet();

/**
 * The button is not `.primary`, which the board would give the focus, and so a second Enter.
 * @param {Room} room
 * @param {Connection | undefined} connection Whose turn has come.
 * @param {(connection: Connection) => void} uncover
 */
export function cover({ state }, connection, uncover) {
  const person = personOf(state.table, connection?.state?.you ?? null);
  if (!connection || !person) return h("div.panel.cover", {}, h("p", {}, label("ui-covered")));
  const { id, name } = person;
  return h(
    "div.panel.cover",
    { key: id },
    h("p", { role: "status" }, avatar(person), h("span", {}, label("ui-pass-to", { name }))),
    h(
      "button.button.uncover",
      { onclick: deliberate(() => uncover(connection)) },
      icon("eye"),
      label("ui-uncover", { name }),
    ),
  );
}

/**
 * Puts a new cover's button at whichever end is further from the finger.
 * @param {HTMLElement} root
 */
export function placeCoverButton(root) {
  const button = find(root, ".uncover");
  if (!button?.parentElement || placed.has(button)) return;
  placed.add(button);
  const [panel, tapY] = [button.parentElement, lastTapY];
  const place = () => {
    const { top, bottom } = panel.getBoundingClientRect();
    button.toggleAttribute("data-above", tapY > (top + bottom) / 2);
  };
  place();
  // The board may yet fold or scroll to fit it.
  requestAnimationFrame(place);
}
