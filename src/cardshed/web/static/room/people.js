/** The list of people, and what can be done for each. */

/** @import { Person, Table } from "../lib/protocol.js" */
/** @import { Room, Sheet } from "./context.js" */
import { avatar, icon } from "../lib/art.js";
import { h, image } from "../lib/dom.js";
import { hasLabel, label } from "../lib/labels.js";
import { remember } from "../lib/storage.js";
import { action, confirmation, nameForm, roundButton } from "./controls.js";
import { faceName, facePicker } from "./faces.js";
import { rememberLeaver } from "./history.js";
import { personOf, sitsOut } from "./seating.js";

/** @type {Sheet} */
export const peopleSheet = (room) => ({ title: label("ui-players"), body: peopleList(room) });

/** @param {Room} room */
export function peopleList(room) {
  const { people } = room.state.table;
  return h(
    "ul.people",
    {},
    people.map((person) =>
      h(
        "li.person",
        { key: person.id, class: { away: person.away } },
        avatar(person),
        h("div.who", {}, h("bdi", {}, person.name), h("span.tags", {}, tags(room, person))),
        person.score > 0 && score(person),
        !person.left &&
          (room.isHost || room.local.connectionOf(person.id)) &&
          roundButton("more", label("ui-options-for", { name: person.name }), () =>
            room.open(personSheet(person.id)),
          ),
      ),
    ),
  );
}

/** @param {Person} person */
export function score(person) {
  return h(
    "span.score",
    image(label("ui-wins", { count: person.score })),
    icon("crown"),
    person.score,
  );
}

/** @param {string} bot a level, or `module:function` */
export const botLabel = (bot) => (hasLabel(`ui-level-${bot}`) ? label(`ui-level-${bot}`) : bot);

/**
 * @param {Room} room
 * @param {Person} person
 */
function tags({ state, local }, person) {
  const { table, view, over } = state;
  const isPlaying = view && !over && person.seat !== null;
  const plain = [
    local.connectionOf(person.id) && (local.passedRound ? "ui-on-this-device" : "ui-you"),
    table.host === person.id && (table.owner === person.id ? "ui-host" : "ui-stand-in"),
    isPlaying && (person.minded || person.left) && "ui-minded",
    (person.away || (person.left && !isPlaying)) && "ui-away",
    view && !person.away && person.seat === null && !sitsOut(table, person) && "ui-watching",
  ];
  const words = plain.flatMap((id) => (id ? label(id) : []));
  const singledOut = !view && table.singled_out === person.id && table.people.length > 1;
  return [
    h("span.muted", {}, (person.bot ? [botLabel(person.bot), ...words] : words).join(" · ")),
    singledOut && h("span.chip", {}, label(`ui-is-${table.singled_out_as}`)),
    !view && table.first?.person === person.id && h("b.first", {}, label("ui-is-first")),
    sitsOut(table, person) && h("span.chip.out", {}, icon("eye"), label("ui-sits-out")),
  ];
}

/**
 * @param {number} id
 * @returns {Sheet}
 */
export function personSheet(id) {
  return (room) => {
    const person = personOf(room.state.table, id);
    if (!person || person.left) return null;
    const isHere = room.local.connectionOf(id);
    if (!isHere && !room.isHost) return null;
    return {
      title: person.name,
      body: [
        isHere && nameAndFace(room, person),
        room.isHost && hostActions(room, person),
        isHere && leaveAction(room, id),
      ],
    };
  };
}

/**
 * @param {Room} room
 * @param {Person} person
 */
function nameAndFace({ state, local, open }, person) {
  const connection = local.connectionOf(person.id);
  const isFirst = connection === local.people[0];
  /** @param {string} name */
  const rename = (name) => {
    if (isFirst && name.trim()) remember("name", name.trim());
    connection?.send({ type: "rename", name });
    open(null);
  };
  /** @param {number} face */
  const changeFace = (face) => {
    if (isFirst) remember("face", face);
    connection?.send({ type: "avatar", avatar: face });
    if (person.name === faceName(person.avatar)) rename(faceName(face));
    else open(null);
  };
  return [
    nameForm("rename", label("ui-rename"), label("ui-save"), person.name, rename),
    facePicker(state.table, label("ui-change-face"), changeFace, person.avatar),
  ];
}

/**
 * @param {Room} room
 * @param {number} id
 */
export function leaveAction(room, id) {
  const sheet = confirmation(({ local, state }) => {
    const connection = local.connectionOf(id);
    const name = personOf(state.table, id)?.name;
    if (!connection || !name) return null;
    return {
      question: label(local.passedRound ? "ui-leave-sure" : "ui-leave-sure-you", { name }),
      detail: label(leaveNote(state.table, id)),
      verb: label("ui-leave"),
      proceed() {
        rememberLeaver(room, { id, name, token: connection.token });
        connection.send({ type: "leave" });
      },
    };
  });
  return action("leave", label("ui-leave"), () => room.open(sheet));
}

/**
 * The way back, or that there is none.
 * @param {Table} table
 * @param {number} id
 */
function leaveNote({ can_host: canHost, owner }, id) {
  if (canHost.every((other) => other === id)) return "ui-leave-note-last";
  return id === owner ? "ui-leave-note-owner" : "ui-leave-note";
}

/**
 * @param {Room} room
 * @param {Person} person
 */
function hostActions(room, person) {
  const { table, view, over } = room.state;
  const playing = view && !over;
  /** @param {string} type */
  const command = (type) => () => {
    room.open(null);
    room.command({ type, person: person.id });
  };
  /** @type {(type: string, id: string, note: string) => () => void} */
  const confirmed = (type, id, note) => () => room.open(askHost(person.id, type, id, note));
  const isOwner = table.host === table.owner;
  const mayStandIn = !person.away && table.can_host.includes(person.id);
  const mayHost = !person.bot && person.id !== table.host && (isOwner || mayStandIn);
  const mayRemove = !room.local.connectionOf(person.id) && person.id !== table.owner;
  const losesNothing = person.bot && person.seat === null && !person.score;
  const removal = playing && person.seat !== null ? "ui-remove-seated" : "ui-remove-note";
  const handOver = isOwner ? "ui-make-host-note" : "ui-make-host-lent";
  const cardsDecide = table.singled_out_as === "youngest" && !table.goes_first_choices.length;
  const role = cardsDecide ? "youngest-only" : table.singled_out_as;
  return [
    !playing && action("wild", label(`ui-make-${role}`), command("single_out")),
    playing &&
      person.seat !== null &&
      person.away &&
      !person.minded &&
      action("bot", label("ui-mind"), command("mind")),
    person.away && h("p.muted", {}, label("ui-return-how", { name: person.name })),
    mayHost &&
      action("key", label("ui-make-host"), confirmed("make_host", "ui-make-host", handOver)),
    mayRemove &&
      action(
        "close",
        label("ui-remove"),
        losesNothing ? command("remove") : confirmed("remove", "ui-remove", removal),
      ),
  ];
}

/**
 * @param {number} person
 * @param {string} type The message to send.
 * @param {string} id The label of its button.
 * @param {string} note The label that says what will happen.
 */
function askHost(person, type, id, note) {
  return confirmation(({ state, isHost, command }) => {
    const target = personOf(state.table, person);
    if (!isHost || !target || target.left) return null;
    const { name } = target;
    return {
      question: label(`${id}-sure`, { name }),
      detail: label(note, { name }),
      verb: label(id),
      proceed: () => command({ type, person }),
    };
  });
}
