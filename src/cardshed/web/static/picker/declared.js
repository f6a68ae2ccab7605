/** What a game says of its house rules, and what follows from that for any choice of them. */

/** @import { Rules } from "../lib/protocol.js" */
import { loadDrawing } from "../board/load_drawing.js";
import { at } from "../lib/address.js";
import { loadStyles } from "../lib/dom.js";

/**
 * text/rule_picker.py says what these mean.
 * @typedef {Rules[string]} Value
 * @typedef {{value: Value, text: string}} Option
 * @typedef {{name: string, title: string, default: Value, values: Option[], moot_under: Rules | null}} Rule
 * @typedef {{name: string, title: string, text: string, rules: Rules}} Preset
 * @typedef {{mark: string, rule: string, value: Value, off: Value, alone: Rules}} Power
 * @typedef {Record<"name" | "card" | "fixed_mark" | "spoken" | "title" | "text" | "holds" | "lost", string>
 *   & {powers: Power[], rules: string[]}} Rank
 * @typedef {object} Declared
 * @property {Rule[]} rules
 * @property {Preset[]} presets
 * @property {Rank[]} ranks
 * @property {{title: string, rules: string[]}[]} groups
 * @property {Record<string, string>} words
 * @property {import("../board/drawing.js").Faces} faces
 */

/** @type {Map<string, Declared>} */
const loaded = new Map();

/**
 * Rejects if the server cannot be reached.
 * @param {string} game
 * @param {string} lang
 * @returns {Promise<Declared>}
 */
export async function loadDeclared(game, lang) {
  const address = at(`/house-rules/${game}?lang=${lang}`);
  const known = loaded.get(address);
  if (known) return known;
  const styles = loadStyles(at("/static/picker/picker.css"));
  const [response, faces] = await Promise.all([fetch(address), loadDrawing(game), styles]);
  if (!response.ok) throw new Error(response.statusText);
  const declared = { ...(await response.json()), faces };
  loaded.set(address, declared);
  return declared;
}

/**
 * Every rule's value.
 * @param {Declared} declared
 * @param {Rules} rules
 * @returns {Rules}
 */
export function allValues(declared, rules) {
  return { ...Object.fromEntries(declared.rules.map((it) => [it.name, it.default])), ...rules };
}

/**
 * Those that are not the defaults, in the order in which the table will list them.
 * @param {Declared} declared
 * @param {Rules} values
 * @returns {Rules}
 */
export function differences(declared, values) {
  const changed = declared.rules.filter((rule) => values[rule.name] !== rule.default);
  return Object.fromEntries(changed.map(({ name }) => [name, values[name]]));
}

/**
 * Leaves out a rule that others have left with nothing to do.
 * @param {Declared} declared
 * @param {Rules} values
 */
export function rulesInForce(declared, values) {
  return declared.rules.filter(
    ({ moot_under: moot }) =>
      !moot || Object.keys(moot).some((name) => values[name] !== moot[name]),
  );
}

/**
 * @param {Rank} rank
 * @param {Rules} values
 */
export const powerOf = (rank, values) => rank.powers.find((it) => values[it.rule] === it.value);

/**
 * The other ranks that have a power, and would lose it to this one.
 * @param {Declared} declared
 * @param {Rules} values
 * @param {Rank} rank
 * @param {string} mark
 */
export function otherHolders(declared, values, rank, mark) {
  return declared.ranks.filter((it) => it !== rank && powerOf(it, values)?.mark === mark);
}

/**
 * The values once a rank has this power, and no other.
 * @param {Rules} values
 * @param {Rank} rank
 * @param {Power} [power] Without one, it becomes a normal card.
 * @returns {Rules}
 */
export function withPower(values, rank, power) {
  const next = { ...values };
  for (const { rule, value, off } of rank.powers) if (next[rule] === value) next[rule] = off;
  return power ? { ...next, [power.rule]: power.value } : next;
}

/**
 * As `withPower`, and any other rank that had the power loses it.
 * @param {Declared} declared
 * @param {Rules} values
 * @param {Rank} rank
 * @param {string} mark Empty for a normal card.
 */
export function withPowerMoved(declared, values, rank, mark) {
  let freed = values;
  for (const holder of otherHolders(declared, values, rank, mark)) freed = withPower(freed, holder);
  const power = rank.powers.find((it) => it.mark === mark);
  return withPower(freed, rank, power);
}
