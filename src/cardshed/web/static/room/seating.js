/** Who plays next and who sits out, and the host's ways to make room. */

/** @import { Person, Table } from "../lib/protocol.js" */
/** @import { Room } from "./context.js" */
import { deliberate } from "../board/taps.js";
import { icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { isolated } from "../lib/isolate_names.js";
import { label } from "../lib/labels.js";
import { openTable } from "../lib/new_table.js";
import { action } from "./controls.js";

const LONGEST_LIST = 60;

/** @param {Table} table */
export const atTable = (table) => table.people.filter((person) => !person.left);

/**
 * @param {Table} table
 * @param {number | null} id
 */
export const personOf = (table, id) => table.people.find((person) => person.id === id);

/**
 * @param {Table} table
 * @param {Person} person
 */
export function sitsOut(table, person) {
  return !person.left && !table.cannot_start && !table.next_players.includes(person.id);
}

/** @param {Room} room */
export function whoSitsOut({ state: { table } }) {
  const names = table.people.filter((person) => sitsOut(table, person)).map(({ name }) => name);
  const name = names.map(isolated).join(", ");
  // A long list would push the button that deals off the screen. Each is marked by their name too.
  const id =
    names.length > 1 && name.length > LONGEST_LIST ? "ui-many-sitting-out" : "ui-sitting-out";
  const text = label(id, { name, count: names.length });
  return names.length > 0 && h("p.sitting-out", {}, icon("eye"), h("span", {}, text));
}

/**
 * @param {Table} table
 * @param {boolean} onlyHere Whether the deal will leave out those who are away.
 */
export function whoGoesFirst(table, onlyHere) {
  const first = onlyHere ? table.first?.only_here : table.first;
  const name = first && personOf(table, first.person)?.name;
  const text = name && label(first.why === "loser" ? "ui-first-loser" : "ui-first", { name });
  return text && h("p.goes-first", {}, icon("play"), h("span", {}, text));
}

/**
 * The house rule that would make room, if there is one.
 * @param {Room} room
 * @param {boolean} deals Whether taking it also starts the next game.
 */
export function offerButton(room, deals) {
  const { offer, game } = room.state.table;
  if (!offer) return null;
  const onclick = () => {
    room.command({ type: "choose_game", game, rules: offer.rules });
    if (deals) room.command({ type: "start" });
  };
  const verb = label(`ui-offer-${offer.why.replace("_", "-")}`);
  return h(
    "button.button.offer",
    { key: offer.text, onclick: deliberate(onclick) },
    icon("people"),
    h(
      "span",
      {},
      deals ? label("ui-offer-and-deal", { what: verb }) : verb,
      " ",
      h("small", {}, offer.text),
    ),
  );
}

/**
 * Whether nobody is there to deal, or to let a player back in.
 * @param {Table} table
 */
function hostIsMissing(table) {
  return atTable(table).some(({ bot }) => !bot) && (personOf(table, table.host)?.away ?? true);
}

/**
 * Whether anyone here is the host, or could be lent the role.
 * @param {Table} table
 */
export function someoneCanHost(table) {
  return table.people.some(({ id, away }) => !away && table.can_host.includes(id));
}

/**
 * Says that the host is missing, and offers a way out.
 * @param {Room} room
 */
export function missingHost({ state: { table } }) {
  if (!hostIsMissing(table)) return null;
  const host = personOf(table, table.host);
  // Nobody should be led off to another table when the role is about to be lent.
  if (host && someoneCanHost(table)) {
    return h("p.waiting", { role: "status" }, label("ui-stand-in-soon", { name: host.name }));
  }
  const anyoneHere = atTable(table).some(({ bot, away }) => !bot && !away);
  const why = host ? label("ui-host-is-away", { name: host.name }) : label("ui-no-host");
  return h(
    "div.stranded",
    {},
    h("p", { role: "status" }, anyoneHere ? why : label("ui-all-away")),
    newTableAction(table),
  );
}

/** @param {Table} table */
export function newTableAction(table) {
  return action("plus", label("ui-new-table"), () => openTable(table.game, false));
}

/** @param {Room} room */
export function waitingForHost(room) {
  const { table } = room.state;
  const host = personOf(table, table.host);
  const waiting = host && h("p.waiting", {}, label("ui-waiting-for", { name: host.name }));
  return missingHost(room) ?? waiting;
}
