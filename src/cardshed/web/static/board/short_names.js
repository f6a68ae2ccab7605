/** Names for a crowded table: shorter, by whole words, and still no two alike. */

const SHORT_ENOUGH = 10;

/**
 * Keeps each name's first word, and the first word that no namesake has.
 * @param {string[]} names All different.
 */
export function shortNames(names) {
  const spelt = names.map((name) => name.split(" "));
  const short = spelt.map((words, index) => {
    const namesakes = spelt.filter((other) => other !== words && other[0] === words[0]);
    const own = words.findIndex((word) => !namesakes.some((other) => other.includes(word)));
    if (own < 0 || names[index].length <= SHORT_ENOUGH) return names[index];
    const kept = own ? `${words[0]}${own > 1 ? "…" : ""} ${words[own]}` : words[0];
    return own + 1 < words.length ? `${kept}…` : kept;
  });
  return new Set(short).size === names.length ? short : names;
}
