/** The host's settings for the table. */

/** @import { Settings } from "../lib/protocol.js" */
/** @import { Room, Sheet } from "./context.js" */
import { onePhone } from "../lib/edition.js";
import { label } from "../lib/labels.js";
import { choice, nameForm } from "./controls.js";

/** @type {Record<keyof Settings, (number | string | boolean)[]>} */
const OFFERED = {
  goes_first: [],
  turn_seconds: [0, 15, 30, 60],
  slap_seconds: [3, 5, 10, 30],
  pace: ["slow", "normal", "quick"],
  hints: [true, false],
  reactions: [true, false],
  locked: [false, true],
};

/** @type {Sheet} */
export function settingsSheet(room) {
  if (!room.isHost) return null;
  const { has_races, practice, goes_first_choices: firsts } = room.state.table;
  const settings = { ...room.state.table.settings };
  if (!firsts.includes(settings.goes_first)) settings.goes_first = firsts[0];
  const body = Object.entries({ ...OFFERED, goes_first: firsts }).map(([name, values]) => {
    if (!values.length || (name === "slap_seconds" && !has_races)) return null;
    if (name === "locked" && onePhone) return null;
    const id = `ui-${name.replace("_", "-")}`;
    // A program may have chosen a time that is not offered here.
    const chosen = Reflect.get(settings, name);
    const options = [...new Set([...values, chosen])].map((value) => ({
      value,
      text: label(typeof value === "number" && value ? "ui-seconds" : `${id}-${value}`, {
        count: String(value),
      }),
    }));
    return choice(name, label(id), options, chosen, (value) =>
      room.command({ type: "settings", [name]: value }),
    );
  });
  return { title: label("ui-settings"), body: [body, !practice && tableNameForm(room)] };
}

/** @param {Room} room */
export function tableNameForm(room) {
  const { name } = room.state.table;
  /** @param {string} typed */
  const save = (typed) => room.command({ type: "name_table", name: typed });
  return nameForm("table-name", label("ui-table-name"), label("ui-save"), name ?? "", save);
}
