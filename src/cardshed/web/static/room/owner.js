/** How the table's owner keeps it: a private link for a new device, and a way back on this one. */

/** @import { Room, Sheet } from "./context.js" */
import { h } from "../lib/dom.js";
import { label } from "../lib/labels.js";
import { action, confirmation, copyButton } from "./controls.js";
import { tableLink } from "./invite.js";
import { atTable } from "./seating.js";

// In the fragment, which a browser sends to no server and so to no log.
const FRAGMENT = "#owner=";

/** @type {Sheet} */
export function ownerLinkSheet(room) {
  const { table } = room.state;
  const owner = room.local.connectionOf(table.owner);
  if (!owner) return null;
  const link = table.has_owner_key && owner.ownerKey && tableLink(room) + FRAGMENT + owner.ownerKey;
  const make = () => owner.send({ type: "owner_key" }) || room.notify(label("ui-reconnecting"));
  const verb = label(table.has_owner_key ? "ui-owner-link-renew" : "ui-owner-link-make");
  return {
    title: label("ui-owner-link"),
    body: [
      h("p", {}, label("ui-owner-link-note")),
      link
        ? [copyButton(room, link), h("p.muted", {}, label("ui-owner-link-save"))]
        : action("key", verb, make),
    ],
  };
}

/** The key in the page's address. It is taken out, so that sharing the page does not share it. */
export function takeKeyFromAddress() {
  if (!location.hash.startsWith(FRAGMENT)) return "";
  const key = location.hash.slice(FRAGMENT.length);
  history.replaceState(null, "", location.pathname + location.search);
  return key;
}

/** @param {string} key */
export function takeBackSheet(key) {
  return confirmation(({ state, local }) => {
    if (local.connectionOf(state.table.owner)) return null;
    const sharers = state.table.people.filter(({ id }) => local.connectionOf(id));
    const notes = sharers.map(({ name }) => label("ui-take-back-shares", { name }));
    return {
      question: label("ui-take-back-sure"),
      detail: [label("ui-take-back-note"), ...notes].join(" "),
      verb: label("ui-take-back"),
      proceed: () => local.join({ owner_key: key }),
    };
  });
}

/**
 * For an owner who left, or whose place a stand-in gave to another device.
 * @param {Room} room
 */
export function takeBackAction(room) {
  const { table } = room.state;
  const key = room.local.ownersOldToken;
  const people = atTable(table);
  if (!key || !people.length || people.some(({ id }) => id === table.owner)) return null;
  return action("key", label("ui-take-back"), () => room.open(takeBackSheet(key)));
}
