/** "I am …": someone asks for an absent player's place, and the host confirms it. */

/** @import { Table } from "../lib/protocol.js" */
/** @import { Connection } from "./connection.js" */
/** @import { Room, Sheet } from "./context.js" */
import { deliberate } from "../board/taps.js";
import { avatar, icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { label } from "../lib/labels.js";
import { action, answers } from "./controls.js";
import { missingHost, personOf, someoneCanHost } from "./seating.js";

/**
 * @param {Table} table
 * @param {number | null} id
 */
export const claimableOf = (table, id) => table.claimable.find((person) => person.id === id);

/**
 * @param {Room} room
 * @param {Connection} [connection] Of someone who has joined under another name.
 */
export function claimAction(room, connection) {
  const { table } = room.state;
  const awaited = claimableOf(table, room.local.claimant?.claimed ?? null);
  if (awaited) {
    const text = label("ui-claim-waiting", { name: awaited.name });
    return action("timer", text, () => room.open(waitingSheet));
  }
  return table.claimable.length ? wasHereAction(room, connection) : null;
}

/**
 * @param {Room} room
 * @param {Connection} [connection]
 */
export function wasHereAction(room, connection) {
  return action("again", label("ui-was-here"), () => room.open(whoSheet(connection)));
}

/**
 * For someone who has joined and has no cards, and so may be a player on a new device.
 * @param {Room} room
 */
export function ownClaimAction(room) {
  const { local, state } = room;
  return state.you !== null && state.seat === null && claimAction(room, local.front);
}

/**
 * @param {Connection} [connection]
 * @returns {Sheet}
 */
function whoSheet(connection) {
  return (room) => {
    const buttons = room.state.table.claimable.map((person) => iAm(room, person, connection));
    return {
      title: label("ui-who-are-you"),
      body: [
        h("p.muted", {}, label(buttons.length ? "ui-claim-how" : "ui-nobody-away")),
        buttons,
        h("p.muted", {}, label("ui-not-listed")),
      ],
    };
  };
}

/**
 * @param {Room} room
 * @param {Table["claimable"][number]} person
 * @param {Connection} [connection]
 */
function iAm(room, { id, name, avatar: face }, connection) {
  const onclick = () => {
    room.local.claim(id, connection);
    room.open(waitingSheet);
  };
  const text = h("span", {}, label("ui-i-am", { name }));
  return h("button.action", { key: id, onclick }, avatar({ name, avatar: face }), text);
}

/**
 * Joins, but asks first if the table knows the name: it is most often that person, on a new device.
 * @param {Room} room
 * @param {{name: string, avatar: number}} fields
 */
export function joinOrAsk(room, fields) {
  const { people, claimable } = room.state.table;
  const others = people.filter(
    ({ id, bot, left }) => !bot && !left && !room.local.connectionOf(id),
  );
  const typed = fields.name.toLowerCase();
  const known = [...claimable, ...others].find(({ name }) => name.toLowerCase() === typed);
  const join = () => {
    room.local.join(fields);
    room.open(null);
  };
  if (!known) return join();
  room.open((now) => {
    const person = claimableOf(now.state.table, known.id);
    return {
      title: label("ui-namesake", { name: known.name }),
      body: [
        h("p.muted", {}, label(person ? "ui-claim-how" : "ui-not-listed")),
        person && iAm(now, person),
        h(
          "button.button.quiet",
          { key: "new", onclick: deliberate(join) },
          label("ui-someone-else"),
        ),
      ],
    };
  });
}

/** @type {Sheet} */
function waitingSheet(room) {
  const { table } = room.state;
  const { claimant } = room.local;
  const person = claimableOf(table, claimant?.claimed ?? null);
  if (!claimant || !person) return null;
  const name = personOf(table, table.host)?.name ?? "";
  const withdraw = () => {
    room.local.withdrawClaim();
    room.open(null);
  };
  return {
    title: label("ui-i-am", { name: person.name }),
    body: [
      h("p.claim-number", { role: "status" }, avatar(person), claimant.claimNumber ?? "…"),
      !someoneCanHost(table) && h("p", {}, label("ui-claim-no-host")),
      missingHost(room) ?? h("p", {}, label("ui-claim-show", { name })),
      h("button.button", { onclick: withdraw }, label("ui-cancel")),
    ],
  };
}

/**
 * Calls the host to the oldest claim, without breaking into what they are doing.
 * @param {Room} room
 */
export function claimButton(room) {
  const { table } = room.state;
  const [claim] = room.isHost ? table.claims : [];
  const person = claim && claimableOf(table, claim.person);
  if (!person) return null;
  return h(
    "button.button.primary.claim",
    {
      key: "claim",
      "aria-label": label("ui-claim-asks", { name: person.name }),
      onclick: () => room.open(answerSheet(claim.claim, person.id)),
    },
    avatar(person),
    icon("help"),
  );
}

/**
 * @param {number} number
 * @param {number} id
 * @returns {Sheet}
 */
function answerSheet(number, id) {
  return (room) => {
    const { table, over } = room.state;
    const claim = table.claims.find((open) => open.claim === number && open.person === id);
    const person = claimableOf(table, id);
    if (!claim || !person || !room.isHost) return null;
    const { name } = person;
    const other = personOf(table, claim.replaces)?.name;
    const effects = [
      label(person.seat === null || over ? "ui-claim-gets" : "ui-claim-gets-cards", { name }),
      !person.left && label("ui-claim-old-device", { name }),
      other && label("ui-claim-replaces", { name, other }),
    ];
    /** @param {boolean} allow */
    const answer = (allow) => () => {
      room.open(null);
      room.command({ type: "answer_claim", claim: number, allow });
    };
    return {
      title: label("ui-claim-asks", { name }),
      body: [
        h("p.claim-number", {}, avatar(person), number),
        h("p", {}, label("ui-claim-check", { name })),
        h(
          "ul.effects",
          {},
          effects.map((text) => text && h("li", {}, text)),
        ),
        answers(label("ui-no"), answer(false), label("ui-claim-yes", { name }), answer(true)),
      ],
    };
  };
}
