/** The host's picker of house rules, drawn from the game's own declaration. */

/** @import { Rules } from "../lib/protocol.js" */
/** @import { Room, Sheet } from "./context.js" */
/** @import { Declared, Preset, Rule, Value } from "./rules.js" */
import { h } from "../lib/dom.js";
import { label } from "../lib/labels.js";
import { remember } from "../lib/storage.js";
import { choice } from "./controls.js";
import { declaredNow, loadDeclared, matches, rulesInForce, valueIn } from "./rules.js";
import { whoSitsOut } from "./seating.js";

/** @param {Room} room */
export async function openHouseRules(room) {
  await loadDeclared(room);
  room.open(picker);
}

/** @type {Sheet} */
function picker(room) {
  const { table, view } = room.state;
  const { game } = table;
  if (view || !room.isHost) return null;
  const declared = declaredNow(room);
  /** @param {Rules} rules */
  const choose = (rules) => {
    remember(`rules:${game}`, rules);
    // The next tap may come before the table's answer, and must build on this one.
    table.rules = rules;
    room.command({ type: "choose_game", game, rules });
  };
  return {
    title: label("ui-house-rules"),
    body: declared && [
      presets(declared, table.rules, choose),
      rulesInForce(declared, table.rules).map((rule) => oneRule(rule, table.rules, choose)),
      table.cannot_start && table.people.length > 1 && h("p.warning", {}, table.cannot_start),
      whoSitsOut(room),
    ],
  };
}

/**
 * @param {Declared} declared
 * @param {Rules} rules
 * @param {(rules: Rules) => void} choose
 */
function presets(declared, rules, choose) {
  /** @type {Preset} */
  const standard = { name: "standard", title: label("ui-standard-rules"), text: "", rules: {} };
  const all = [standard, ...declared.presets];
  const current = all.find((preset) => matches(declared, rules, preset));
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
