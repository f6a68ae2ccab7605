/** Sizes and places, worked out from the room that the board has. */

export const CARD_RATIO = 84 / 60;
const SMALLEST_TARGET = 44;

/**
 * What gives way when room is short, in order, and the height in `art`s under which the pile's place
 * is thought too small to leave it unfolded. The style sheets read these names.
 */
const FOLDS = { decoration: 8, hand: 6.5, seats: 6, words: 0 };

/**
 * @typedef {object} Layout
 * @property {"tall" | "wide" | "round"} shape An upright phone, one on its side, or a table.
 * @property {string[]} folded
 * @property {number} middle In `art`s: with less than this for the pile, the next layout is better.
 * @property {number} em The size of text.
 * @property {number} art The unit of cards and icons: `em`, before the browser's text size.
 * @property {number} handWidth
 * @property {number} handHeight The most that the hand should take.
 */

/**
 * The layouts to try, from the roomiest to the tightest.
 * @param {number} width
 * @param {number} height
 * @param {number} textScale The browser's text size, where 1 is usual.
 * @returns {Layout[]}
 */
export function layoutsFor(width, height, textScale) {
  const large = (width >= 800 && height >= 520) || (width >= 720 && height >= 720);
  const sideways = width > height * 1.15 && width >= 400;
  const [across, down] = large ? [50, 47] : sideways ? [48, 25] : [23.5, 45];
  const art = Math.max(large || sideways ? 13 : 13.5, Math.min(width / across, height / down));
  const em = art * textScale;
  /** @type {(shape: Layout["shape"], handWidth: number, handHeight: number) => Layout[]} */
  const folding = (shape, handWidth, handHeight) =>
    [...Object.values(FOLDS), 0].map((middle, count) => {
      const folded = Object.keys(FOLDS).slice(0, count);
      // Someone who has asked for large text keeps larger cards too.
      const most = folded.includes("hand") ? Math.min(handHeight, (em - art) * 6) : handHeight;
      return { shape, folded, middle, em, art, handWidth, handHeight: most };
    });
  const rows =
    sideways && width >= em * 26
      ? folding("wide", Math.max(Math.min(316, width * 0.56), width * 0.48), height * 0.4)
      : folding("tall", width - (width < 350 ? 4 : 16), height * 0.24);
  if (!large || width < em * 48 || height < em * 36) return rows;
  return [...folding("round", Math.min(width - 32, em * 66), art * 7.6).slice(0, -1), ...rows];
}

/**
 * Rows of stacks, as large as will fit and never too small for a finger.
 * @param {number} count
 * @param {Layout} layout
 */
export function handPlaces(count, { art, handWidth, handHeight }) {
  const rowGap = art > 15 ? art * 0.8 : art * 0.5;
  /** @param {number} rows */
  const widthIn = (rows) => {
    const across = handWidth / Math.ceil(count / rows);
    const down = ((handHeight + rowGap) / rows - rowGap) / CARD_RATIO;
    const roomy = Math.max(SMALLEST_TARGET, Math.min(across * 0.91, down, art * 6));
    return across >= SMALLEST_TARGET + 1 ? roomy : 0;
  };
  let rows = 1;
  while (rows < count && (!widthIn(rows) || widthIn(rows + 1) > widthIn(rows) * 1.2)) rows += 1;
  const width = widthIn(rows) || SMALLEST_TARGET;
  const columns = Math.ceil(count / rows);
  const step = Math.min(handWidth / columns, width * 1.1);
  const rowHeight = width * CARD_RATIO + rowGap;
  const places = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    return { x: ((index % columns) - inRow / 2 + 0.5) * step - width / 2, y: row * rowHeight };
  });
  return { width, height: count ? rows * rowHeight - rowGap : 0, places };
}

/**
 * Where a seat is round the table, in percent: clockwise, with the viewer's place at the bottom.
 * @param {number} index Among the seats that are drawn.
 * @param {number} count
 */
export function roundPlace(index, count) {
  const spread = Math.min(238, 62 * (count - 1), 110 + 18 * count);
  const degrees = count > 1 ? spread * (index / (count - 1) - 0.5) : 0;
  const even = (degrees * Math.PI) / 180;
  // Equal angles would crowd the seats at the ends of an oval.
  const angle = even - 0.13 * Math.sin(2 * even);
  return { x: 50 + 50 * Math.sin(angle), y: 50 - 50 * Math.cos(angle) };
}
