/** The host's picker of house rules, drawn from the game's own declaration. */

/** @import { Rules } from "../lib/protocol.js" */
/** @import { Room, Sheet } from "./context.js" */
import { h } from "../lib/dom.js";
import { label, language } from "../lib/labels.js";
import { remember } from "../lib/storage.js";
import { choice } from "./controls.js";

/**
 * @typedef {Rules[string]} Value
 * @typedef {{name: string, title: string, default: Value, values: {value: Value, text: string}[]}} Rule
 * @typedef {{name: string, title: string, text: string, rules: Rules}} Preset
 */

/** @param {Room} room */
export async function openHouseRules(room) {
  const { game } = room.state.table;
  const response = await fetch(`/house-rules/${game}?lang=${language()}`);
  room.open(picker(game, await response.json()));
}

/**
 * @param {string} game
 * @param {{rules: Rule[], presets: Preset[]}} declared
 * @returns {Sheet}
 */
function picker(game, declared) {
  return (room) => {
    const { table } = room.state;
    if (table.game !== game || !room.isHost) return null;
    /** @param {Rules} rules */
    const choose = (rules) => {
      remember(`rules:${game}`, rules);
      // The next tap may come before the table's answer, and must build on this one.
      table.rules = rules;
      room.command({ type: "choose_game", game, rules });
    };
    return {
      title: label("ui-house-rules"),
      body: [
        presets(declared, table.rules, choose),
        table.cannot_start && table.people.length > 1 && h("p.warning", {}, table.cannot_start),
        declared.rules.map((rule) => oneRule(rule, table.rules, choose)),
      ],
    };
  };
}

/**
 * @param {{rules: Rule[], presets: Preset[]}} declared
 * @param {Rules} rules
 * @param {(rules: Rules) => void} choose
 */
function presets(declared, rules, choose) {
  /** @type {Preset} */
  const standard = { name: "standard", title: label("ui-standard-rules"), text: "", rules: {} };
  const all = [standard, ...declared.presets];
  const current = all.find((preset) =>
    declared.rules.every((rule) => valueIn(preset.rules, rule) === valueIn(rules, rule)),
  );
  const options = all.map(({ name, title, text }) => ({
    value: name,
    text: [h("b", {}, title), text && h("small.muted", {}, text)],
  }));
  /** @param {string} name */
  const pick = (name) => choose(all.find((preset) => preset.name === name)?.rules ?? {});
  return choice("preset", label("ui-start-from"), options, current?.name ?? "", pick, "options");
}

/**
 * @param {Rule} rule
 * @param {Rules} rules
 * @param {(rules: Rules) => void} choose
 */
function oneRule(rule, rules, choose) {
  const value = valueIn(rules, rule);
  /** @param {Value} chosen */
  const pick = (chosen) => choose({ ...rules, [rule.name]: chosen });
  return h(
    "details.rule",
    { key: rule.name, "data-rule": rule.name },
    h(
      "summary",
      {},
      h("b", {}, rule.title),
      value !== rule.default && h("span.chip", {}, label("ui-changed")),
      h("small.muted", {}, rule.values.find((option) => option.value === value)?.text),
    ),
    choice(rule.name, h("span.unseen", {}, rule.title), rule.values, value, pick, "options"),
  );
}

/**
 * @param {Rules} rules
 * @param {Rule} rule
 */
function valueIn(rules, rule) {
  return rules[rule.name] ?? rule.default;
}
