/** A control for each house rule, chosen by the values that it can take. */

/** @import { Rules } from "../lib/protocol.js" */
/** @import { Declared, Rule, Value } from "./declared.js" */
import { h } from "../lib/dom.js";
import { choice } from "../room/controls.js";
import { rulesInForce } from "./declared.js";

/** @typedef {{declared: Declared, values: Rules, choose: (values: Rules) => void}} Choosing */

const MOST_IN_A_ROW = 5;

/**
 * For those of these rules that would do something.
 * @param {Choosing} choosing
 * @param {string[]} names
 */
export function ruleControls({ declared, values, choose }, names) {
  const inForce = rulesInForce(declared, values);
  const rules = names.flatMap((name) => inForce.filter((rule) => rule.name === name));
  return rules.map((rule) => {
    const value = values[rule.name];
    /** @param {Value} chosen */
    const pick = (chosen) => choose({ ...values, [rule.name]: chosen });
    let control;
    if (rule.values.length === 2) control = tickBox(rule, value, pick);
    else if (rule.values.some(isNumber)) control = numbers(rule, value, pick, declared.words);
    else control = choice(rule.name, rule.title, rule.values, value, pick, "options");
    return h("div.rule", { key: rule.name, "data-rule": rule.name }, control);
  });
}

/** @param {{value: Value}} option */
const isNumber = ({ value }) => typeof value === "number";

/**
 * A tick means `true`, or else the value that is not the default.
 * @param {Rule} rule
 * @param {Value} value
 * @param {(value: Value) => void} pick
 */
function tickBox({ values: [a, b], default: usual }, value, pick) {
  const unticked = typeof usual === "boolean" ? false : usual;
  const [off, on] = a.value === unticked ? [a, b] : [b, a];
  const checked = value === on.value;
  const onchange = () => pick((checked ? off : on).value);
  const box = h("input", { type: "checkbox", checked, onchange });
  return h("div.options", {}, h("label", {}, box, h("span", {}, on.text)));
}

/**
 * @param {Rule} rule
 * @param {Value} value
 * @param {(value: Value) => void} pick
 * @param {Declared["words"]} words
 */
function numbers(rule, value, pick, words) {
  const options = rule.values.map((option) => ({
    value: option.value,
    text: words[`value-${option.value}`] ?? (isNumber(option) ? `${option.value}` : option.text),
    props: { class: { "one-of-many": rule.values.length > MOST_IN_A_ROW } },
  }));
  const meaning = rule.values.find((option) => option.value === value)?.text;
  return [choice(rule.name, rule.title, options, value, pick), h("p.muted", {}, meaning)];
}
