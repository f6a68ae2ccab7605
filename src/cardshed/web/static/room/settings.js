/** The host's settings for the table. */

/** @import { Settings } from "../lib/protocol.js" */
/** @import { Sheet } from "./context.js" */
import { label } from "../lib/labels.js";
import { choice } from "./controls.js";

/** @type {Record<keyof Settings, (number | string | boolean)[]>} */
const OFFERED = {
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
  const { settings, has_races } = room.state.table;
  const body = Object.entries(OFFERED).map(([name, values]) => {
    if (name === "slap_seconds" && !has_races) return null;
    const id = `ui-${name.replace("_", "-")}`;
    const options = values.map((value) => ({
      value,
      text: label(typeof value === "number" && value ? "ui-seconds" : `${id}-${value}`, {
        count: String(value),
      }),
    }));
    return choice(name, label(id), options, Reflect.get(settings, name), (value) =>
      room.command({ type: "settings", [name]: value }),
    );
  });
  return { title: label("ui-settings"), body };
}
