/** Controls that the lobby and the sheets share. */

/** @import { Child, Props } from "../lib/dom.js" */
/** @import { Room, Sheet } from "./context.js" */
import { icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { label } from "../lib/labels.js";

/**
 * A wide button with an icon.
 * @param {string} iconName
 * @param {string} text
 * @param {(() => void) | string} effect What it does, or where it leads.
 */
export function action(iconName, text, effect) {
  const link = typeof effect === "string";
  const props = { key: iconName + text, [link ? "href" : "onclick"]: effect };
  return h(`${link ? "a" : "button"}.action`, props, icon(iconName), h("span", {}, text));
}

/**
 * @param {string} iconName
 * @param {string} spoken
 * @param {() => void} onclick
 */
export function roundButton(iconName, spoken, onclick) {
  return h("button.button.round", { key: iconName, "aria-label": spoken, onclick }, icon(iconName));
}

/**
 * One choice among a few.
 * @template T
 * @param {string} name
 * @param {Child} legend
 * @param {{value: T, text: Child, props?: Props}[]} options
 * @param {T} chosen
 * @param {(value: T) => void} choose
 * @param {string} [look] `segments` side by side, or `options` one under another.
 */
export function choice(name, legend, options, chosen, choose, look = "segments") {
  const radios = options.map(({ value, text, props }) => {
    const radio = { type: "radio", name, value: String(value), checked: value === chosen };
    const input = h("input", { ...radio, onchange: () => choose(value) });
    return h("label", { key: String(value), ...props }, input, h("span", {}, text));
  });
  return h(`fieldset.${look}`, { key: name }, h("legend", {}, legend), h("div", {}, radios));
}

/**
 * @param {string} id
 * @param {string} question
 * @param {string} verb
 * @param {string} name What the field starts with.
 * @param {(name: string) => void} submit
 */
export function nameForm(id, question, verb, name, submit) {
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    submit(String(new FormData(form).get("name")));
  }
  return h(
    "form.one-line",
    { key: id, onsubmit },
    h("label", { for: id }, question),
    h("input.field", {
      id,
      name: "name",
      value: name,
      required: "",
      dir: "auto",
      autocomplete: "nickname",
      autocapitalize: "words",
      spellcheck: "false",
      enterkeyhint: "go",
    }),
    h("button.button.primary", {}, verb),
  );
}

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string} verb
 * @param {(room: Room) => void} proceed
 * @returns {Sheet}
 */
export function confirmation(question, verb, proceed) {
  return (room) => {
    const cancel = () => room.open(null);
    const confirm = () => {
      room.open(null);
      proceed(room);
    };
    const no = h("button.button", { onclick: cancel }, label("ui-cancel"));
    const yes = h("button.button.primary", { onclick: confirm }, verb);
    return { title: question, body: h("div.pair", {}, no, yes) };
  };
}
