/** The terms of play, for everyone to see: the house rules, the timer, the lock and the lots. */

/** @import { Table } from "../lib/protocol.js" */
/** @import { Room, Sheet } from "./context.js" */
import { at } from "../lib/address.js";
import { icon } from "../lib/art.js";
import { find, h } from "../lib/dom.js";
import { label, language } from "../lib/labels.js";

/**
 * The table's settings that concern every player, each with its picture and a few words.
 * @param {Table} table
 * @returns {{picture: string, text: string, brief?: string}[]}
 */
function terms({ settings, slaps_by_lot: byLot, has_races: hasRaces }) {
  const count = settings.turn_seconds;
  const timer = { text: label("ui-timer-on", { count }), brief: label("ui-seconds", { count }) };
  return [
    count ? { picture: "timer", ...timer } : [],
    byLot && hasRaces
      ? { picture: "dice", text: label("ui-by-lot"), brief: label("ui-by-lot-brief") }
      : [],
    settings.locked ? { picture: "lock", text: label("ui-now-locked") } : [],
  ].flat();
}

/** @param {Table} table */
const unusualFirst = ({ settings: { goes_first: first }, goes_first_choices: choices }) =>
  choices.indexOf(first) > 0 && first;

/** @param {Table} table */
export function termsList(table) {
  const first = unusualFirst(table);
  const all = terms(table);
  if (first) all.push({ picture: "again", text: label(`ui-rematch-${first}`) });
  const items = all.map(({ picture, text }) =>
    h("li", { key: picture }, icon(picture), h("span", {}, text)),
  );
  return items.length > 0 && h("ul.terms", {}, items);
}

/**
 * The house rules and the terms in one line, which stays on show through the game.
 * @param {Room} room
 */
export function termsLine(room) {
  const { table } = room.state;
  const count = table.rule_texts.length;
  const name = table.preset_title ?? label("ui-house-rule-count", { count });
  const signs = terms(table).map(({ picture, text, brief }) =>
    h("span", { key: picture, role: "img", "aria-label": text, title: text }, icon(picture), brief),
  );
  const rules = count > 0 && h("span.ruled", {}, icon("house"), name);
  return (rules || signs.length > 0) && h("p.terms-line", {}, rules, signs);
}

/** @param {Room} room */
function rulesAddress({ state: { table, view } }) {
  const query = new URLSearchParams({ lang: language() });
  for (const [name, value] of Object.entries(table.rules)) query.set(name, String(value));
  const players = view?.hand_sizes.length ?? table.next_players.length;
  if (table.has_races && players >= table.fewest) query.set("players", String(players));
  if (table.has_races && table.slaps_by_lot) query.set("by_lot", "true");
  const first = unusualFirst(table);
  if (first) query.set("goes_first", first);
  return at(`/rules/${table.game}/sheet?${query}`);
}

/**
 * Opens the rules in force, which follow any change of game, rules or language.
 * @param {Room} opener
 */
export async function openRules(opener) {
  const { rulesSheet } = await import("../learn/rules_sheet.js");
  let asked = rulesAddress(opener);
  /** @type {HTMLElement | null} */
  let element = await rulesSheet(asked);

  /** @param {Room} room */
  async function refresh(room) {
    const address = asked;
    const fresh = await rulesSheet(address);
    if (address === asked) element = fresh;
    room.draw();
  }

  /** @type {Sheet} */
  function sheet(room) {
    const { table } = room.state;
    if (asked !== rulesAddress(room)) {
      asked = rulesAddress(room);
      element = null;
      room.attempt(refresh);
    }
    const fill = (/** @type {HTMLElement} */ dialog) => {
      if (!element?.isConnected) find(dialog, ".rules-holder")?.replaceChildren(element ?? "…");
    };
    return { title: label("ui-rules"), body: [termsList(table), h("div.rules-holder")], fill };
  }
  opener.open(sheet);
}
