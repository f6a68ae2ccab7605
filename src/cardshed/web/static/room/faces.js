/** The faces that a person can join as, or change to. Each has a name, so nobody need type. */

/** @import { Table } from "../lib/protocol.js" */
import { avatar } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { label } from "../lib/labels.js";
import { atTable } from "./seating.js";

export const FACES = Array.from({ length: 12 }, (_, face) => face);

/** @param {number} face */
export const faceName = (face) => label(`ui-face-${face}`);

/**
 * The name that goes with a face: the person's own, or else the face's.
 * @param {string} name
 * @param {number} face
 */
export function nameWith(name, face) {
  const own = name.trim();
  return own && !FACES.map(faceName).includes(own) ? own : faceName(face);
}

/**
 * Those that no person has, with the favourite first. A bot gives its face up.
 * @param {Table} table
 * @param {number} [favourite]
 */
export function freeFaces(table, favourite) {
  const taken = atTable(table).flatMap((person) => (person.bot ? [] : person.avatar));
  const free = FACES.filter((face) => !taken.includes(face));
  return free.sort((a, b) => Number(b === favourite) - Number(a === favourite));
}

/**
 * A face that is taken keeps its place, so that the others do not move under a finger.
 * @param {Table} table
 * @param {string} legend
 * @param {(face: number) => void} choose
 * @param {number} own
 * @param {number[]} [faces]
 */
export function facePicker(table, legend, choose, own, faces = FACES) {
  const free = freeFaces(table);
  const buttons = faces.map((face) =>
    h(
      "button.face",
      {
        key: face,
        type: "button",
        "aria-disabled": !free.includes(face),
        "aria-current": face === own || null,
        onclick: () => free.includes(face) && choose(face),
      },
      avatar({ name: "", avatar: face }),
      h("span", {}, faceName(face)),
    ),
  );
  return h("fieldset.faces", {}, h("legend", {}, legend), h("div", {}, buttons));
}
