/** Keeps a right-to-left name from changing places with the words and numbers beside it. */

/** @import { State } from "./protocol.js" */

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** @param {string} name */
export const isolated = (name) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/**
 * @param {string} sentence From the server, which leaves names bare.
 * @param {{name: string}[]} people
 */
export function isolateNames(sentence, people) {
  const names = people.map(({ name }) => name).filter((name) => RIGHT_TO_LEFT.test(name));
  if (!names.length) return sentence;
  // The longest first, as one name may begin another.
  names.sort((a, b) => b.length - a.length);
  const patterns = names.map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  return sentence.replace(new RegExp(patterns.join("|"), "g"), isolated);
}

/** @param {State} state Just received. Its sentences are changed in place. */
export function isolateNamesIn(state) {
  const isolate = (/** @type {string} */ sentence) => isolateNames(sentence, state.table.people);
  state.prompt &&= isolate(state.prompt);
  state.log &&= state.log.map(isolate);
  for (const event of state.events) event.text &&= isolate(event.text);
}
