/** What takes the place of a hand: the result, the cover, or a way to join. */

/** @import { Connection } from "./connection.js" */
/** @import { Room } from "./context.js" */
import { deliberate } from "../board/taps.js";
import { icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { label } from "../lib/labels.js";
import { ownClaimAction } from "./claims.js";
import { cover } from "./cover.js";
import { smallInvitation } from "./invite.js";
import { joinPanel } from "./joining.js";
import { result, standings } from "./result.js";
import { missingHost, personOf, sitsOut, whoSitsOut } from "./seating.js";

/**
 * @typedef {object} Reached How far the cards on show have got.
 * @property {number[] | null} out Once the game has ended, the seats that went out, in order.
 * @property {boolean} onlyBots
 * @property {Connection} [next] Who on this device is offered their cards.
 */

/**
 * @param {Room} room
 * @param {Reached} reached
 * @param {(connection: Connection) => void} uncover
 */
export function handPanel(room, { out, onlyBots, next }, uncover) {
  const { state, local, isScreen } = room;
  if (isScreen) {
    return [
      out && h("div.panel", {}, standings(room, out), whoSitsOut(room)),
      smallInvitation(room),
    ];
  }
  if (!local.people.length) return joinPanel(room);
  if (out) return result(room, out);
  const seated = local.people.find((connection) => connection.state?.seat !== null);
  const skipper = seated ?? local.connectionOf(state.table.host);
  if (onlyBots && skipper) return skipPanel(skipper);
  if (state.seat !== null) return null;
  return seated ? cover(room, next, uncover) : latecomer(room);
}

/** @param {Connection} connection */
function skipPanel(connection) {
  const onclick = deliberate(() => connection.send({ type: "skip" }));
  return h(
    "div.panel.skipping",
    {},
    h("p", {}, label("ui-only-bots")),
    h("button.button.primary", { onclick }, icon("to-end"), label("ui-skip-to-end")),
  );
}

/** @param {Room} room */
function latecomer(room) {
  const { table } = room.state;
  const waits = room.local.people.some((connection) => {
    const person = personOf(table, connection.state?.you ?? null);
    return person && sitsOut(table, person);
  });
  return h(
    "div.panel.latecomer",
    {},
    h("p", {}, label(waits ? "ui-latecomer-waits" : "ui-latecomer")),
    ownClaimAction(room),
    missingHost(room),
  );
}
