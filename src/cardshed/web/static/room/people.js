/** The list of people, and what can be done for each. */

/** @import { Person } from "../lib/protocol.js" */
/** @import { Room, Sheet } from "./context.js" */
import { avatar, icon } from "../lib/art.js";
import { h, image } from "../lib/dom.js";
import { label } from "../lib/labels.js";
import { recall, remember } from "../lib/storage.js";
import { action, confirmation, nameForm, roundButton } from "./controls.js";

/** @type {Sheet} */
export const peopleSheet = (room) => ({ title: label("ui-players"), body: peopleList(room) });

/** @type {Sheet} */
export const sharerSheet = (room) => ({
  title: label("ui-add-sharer"),
  body: [
    h("p.muted", {}, label("ui-sharer-note")),
    nameForm("sharer", label("ui-their-name"), label("ui-add"), "", (name) => {
      room.local.join(name);
      room.open(null);
    }),
  ],
});

/** @param {Room} room */
export function joinForm(room) {
  return nameForm("name", label("ui-your-name"), label("ui-join"), recall("name", ""), (name) => {
    remember("name", name.trim());
    room.local.join(name);
  });
}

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

/**
 * @param {Room} room
 * @param {Person} person
 */
function tags({ state, local }, person) {
  const { table, view } = state;
  const plain = [
    local.connectionOf(person.id) && (local.passedRound ? "ui-on-this-device" : "ui-you"),
    table.host === person.id && "ui-host",
    person.bot && `ui-level-${person.bot}`,
    (person.minded || person.left) && "ui-minded",
    person.away && "ui-away",
    view && person.seat === null && "ui-watching",
  ];
  const singledOut = !view && table.singled_out === person.id && table.people.length > 1;
  return [
    h("span.muted", {}, plain.flatMap((id) => (id ? label(id) : [])).join(" · ")),
    singledOut && h("span.chip", {}, label(`ui-is-${table.singled_out_as}`)),
  ];
}

/**
 * @param {number} id
 * @returns {Sheet}
 */
function personSheet(id) {
  return (room) => {
    const person = room.state.table.people.find((other) => other.id === id);
    if (!person) return null;
    const connection = room.local.connectionOf(id);
    /** @param {string} name */
    const rename = (name) => {
      if (!room.local.passedRound) remember("name", name.trim());
      connection?.send({ type: "rename", name });
      room.open(null);
    };
    return {
      title: person.name,
      body: [
        connection && nameForm("rename", label("ui-rename"), label("ui-save"), person.name, rename),
        room.isHost && hostActions(room, person),
        connection && leaveAction(room, id),
      ],
    };
  };
}

/**
 * @param {Room} room
 * @param {number} id
 */
export function leaveAction(room, id) {
  const leave = () => room.local.connectionOf(id)?.send({ type: "leave" });
  const sheet = confirmation(label("ui-leave-sure"), label("ui-leave"), leave);
  return action("leave", label("ui-leave"), () => room.open(sheet));
}

/**
 * @param {Room} room
 * @param {Person} person
 */
function hostActions(room, person) {
  const { table, view, over } = room.state;
  const playing = view && !over;
  /** @type {(type: string, more?: object) => () => void} */
  const command = (type, more) => () => {
    room.open(null);
    room.command({ type, person: person.id, ...more });
  };
  const { name } = person;
  const mine = room.local.connectionOf(person.id);
  const devices = table.people.filter(
    (other) => other !== person && !other.bot && other.seat === null && !other.away,
  );
  const canHand = !person.bot && (view ? person.seat !== null : person.away);
  const remove = confirmation(
    label("ui-remove-sure", { name }),
    label("ui-remove"),
    command("remove"),
  );
  return [
    !playing && action("wild", label(`ui-make-${table.singled_out_as}`), command("single_out")),
    playing && person.away && !person.minded && action("bot", label("ui-mind"), command("mind")),
    canHand &&
      devices.map((to) =>
        action(
          "phone",
          label("ui-hand-seat", { other: to.name }),
          command("hand_seat", { to: to.id }),
        ),
      ),
    canHand && person.away && !devices.length && h("p.muted", {}, label("ui-hand-seat-how")),
    !mine &&
      action("close", label("ui-remove"), person.bot ? command("remove") : () => room.open(remove)),
  ];
}
