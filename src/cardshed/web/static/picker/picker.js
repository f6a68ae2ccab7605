/** The host's picker of house rules: the presets, the cards, and the other rules under headings. */

/** @import { Rules } from "../lib/protocol.js" */
/** @import { Room } from "../room/context.js" */
/** @import { Declared, Preset } from "./declared.js" */
/** @import { Choosing } from "./rule_controls.js" */
import { h } from "../lib/dom.js";
import { label, language } from "../lib/labels.js";
import { recall, remember } from "../lib/storage.js";
import { choice } from "../room/controls.js";
import { whoSitsOut } from "../room/seating.js";
import { allValues, differences, loadDeclared, rulesInForce } from "./declared.js";
import { RankPicker } from "./ranks.js";
import { ruleControls } from "./rule_controls.js";

/** @param {Room} opener */
export async function openPicker(opener) {
  const { game } = opener.state.table;
  const declared = await loadDeclared(game, language());
  const ranks = new RankPicker();
  /** The preset whose description is on show. */
  let described = presetInForce(choosingAt(opener, declared));
  /** @param {Preset} [preset] */
  const describe = (preset) => {
    described = preset;
    ranks.startAfresh();
  };
  opener.open((room) => {
    const { table, view } = room.state;
    if (view || !room.isHost || table.game !== game) return null;
    const choosing = choosingAt(room, declared);
    const outdated = described?.name !== presetInForce(choosing)?.name;
    const body = [
      declared.presets.length > 0 && presetChoice(choosing, game, describe),
      declared.ranks.length > 0 && ranks.draw(choosing, room.draw),
      !ranks.isOpen &&
        described?.text &&
        h("p.about-preset.muted", { class: { outdated } }, described.text),
      ownRules(choosing, game, describe),
      declared.groups.map((group) => section(choosing, group, ranks.rules)),
      table.cannot_start && table.people.length > 1 && h("p.warning", {}, table.cannot_start),
      whoSitsOut(room),
    ];
    return { title: label("ui-house-rules"), body: h("div.picker", {}, body) };
  });
}

/**
 * A tap shows at once, and the next builds on it, however long the table takes to answer.
 * @param {Room} room
 * @param {Declared} declared
 * @returns {Choosing}
 */
function choosingAt(room, declared) {
  const { game, host, rules: agreed } = room.state.table;
  const connection = room.local.connectionOf(host);
  const rules = connection?.sentRules.at(-1) ?? connection?.state?.table.rules ?? agreed;
  /** @param {Rules} values */
  const choose = (values) => {
    const next = differences(declared, values);
    if (connection?.send({ type: "choose_game", game, rules: next })) {
      connection.sentRules.push(next);
      remember(`rules:${game}`, next);
    }
    room.draw();
  };
  return { declared, values: allValues(declared, rules), choose };
}

/**
 * @param {Declared} declared
 * @returns {Preset[]}
 */
function presetsOf({ presets, words }) {
  return [{ name: "standard", title: words.standard, text: "", rules: {} }, ...presets];
}

/** @param {Choosing} choosing */
function presetInForce({ declared, values }) {
  const counting = rulesInForce(declared, values);
  return presetsOf(declared).find(({ rules }) =>
    counting.every((rule) => (rules[rule.name] ?? rule.default) === values[rule.name]),
  );
}

/**
 * Brings back the rules that a preset replaced, so that one curious tap loses nothing.
 * @param {Choosing} choosing
 * @param {string} game
 * @param {() => void} onPick
 */
function ownRules(choosing, game, onPick) {
  const { declared, choose } = choosing;
  const own = recall(`own-rules:${game}`, /** @type {Rules | null} */ (null));
  if (!own || !presetInForce(choosing)) return null;
  const onclick = () => {
    onPick();
    choose(allValues(declared, own));
  };
  return h("button.button", { onclick }, declared.words["own-rules"]);
}

/**
 * @param {Choosing} choosing
 * @param {string} game
 * @param {(preset: Preset) => void} onPick
 */
function presetChoice(choosing, game, onPick) {
  const { declared, values, choose } = choosing;
  const presets = presetsOf(declared);
  const options = presets.map(({ name, title }) => ({ value: name, text: title }));
  const current = presetInForce(choosing)?.name;
  return choice("preset", declared.words.presets, options, current, (name) => {
    const preset = presets.find((it) => it.name === name) ?? presets[0];
    if (!current) remember(`own-rules:${game}`, differences(declared, values));
    onPick(preset);
    choose(allValues(declared, preset.rules));
  });
}

/**
 * @param {Choosing} choosing
 * @param {Declared["groups"][number]} group
 * @param {string[]} shownAbove
 */
function section(choosing, { title, rules }, shownAbove) {
  const names = rules.filter((name) => !shownAbove.includes(name));
  const controls = ruleControls(choosing, names);
  const heading = title && h("h3", {}, title);
  return controls.length > 0 && h("section", { key: title }, heading, controls);
}
