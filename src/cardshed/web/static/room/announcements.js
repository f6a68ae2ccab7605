/** What changes at the table without a move being made, in words. */

/** @import { Table } from "../lib/protocol.js" */
/** @import { Room } from "./context.js" */
import { label } from "../lib/labels.js";
import { claimableOf } from "./claims.js";
import { personOf } from "./seating.js";

/**
 * @param {Table} before
 * @param {Room} room
 */
export function announcements(before, room) {
  const { table, view, over } = room.state;
  const { turn_seconds: seconds, locked } = table.settings;
  const claim = table.claims.find((open) => !before.claims.some((old) => old.claim === open.claim));
  const claimed = room.isHost && claim && claimableOf(table, claim.person);
  const racesChange = view && !over && before.slaps_by_lot !== table.slaps_by_lot;
  const timer = label(seconds ? "ui-timer-on" : "ui-timer-off", { count: seconds });
  return [
    newHost(before, room),
    claimed && label("ui-claim-notice", { name: claimed.name }),
    racesChange && table.has_races && label(table.slaps_by_lot ? "ui-by-lot" : "ui-races-return"),
    !room.isHost && [
      seconds !== before.settings.turn_seconds && timer,
      locked !== before.settings.locked && label(locked ? "ui-now-locked" : "ui-now-open"),
    ],
  ]
    .flat()
    .filter(Boolean)
    .join(" ");
}

/**
 * @param {Table} before
 * @param {Room} room
 */
function newHost(before, { state: { table }, isHost, local }) {
  const host = personOf(table, table.host);
  const changed = before.host !== table.host || (before.owner !== table.owner && host);
  if (!host || !changed || !before.people.length) return "";
  let how = table.owner === before.owner ? "back" : "new";
  if (table.owner !== host.id) how = "lent";
  const who = isHost && !local.passedRound ? "-you" : "";
  return label(`ui-host-${how}${who}`, { name: host.name });
}
