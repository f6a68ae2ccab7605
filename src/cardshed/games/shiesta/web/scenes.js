/** What Shiesta's own events look like. */

/** @import { Stage } from "../../board/stage.js" */
import { SCENES } from "../../board/scenes.js";

/** @type {import("./types.js").Shiesta["scenes"]} */
export const scenes = {
  async play(stage, event) {
    const { seat, cards = [], from, fits = true } = event;
    if (from === "hand") return SCENES.play(stage, event);
    const start = inRow(stage, seat, `[data-card="${cards[0]}"]`);
    const row = stage.view.up[seat];
    for (const card of cards) row.splice(row.indexOf(card), 1);
    await stage.toPile(cards, start);
    if (!fits) await stage.flash("pickup", corner(stage), 450);
  },

  async exchange(stage, { seat, card, took }) {
    const [hand, slot] = [stage.hand(seat, card), inRow(stage, seat, `[data-card="${took}"]`)];
    stage.take(seat, [card]);
    await Promise.all([stage.fly([card], hand, slot), stage.fly([took], slot, hand)]);
    const row = stage.view.up[seat];
    row.splice(row.indexOf(took), 1, card);
    stage.give(seat, [took]);
  },

  async flip(stage, { seat, index, card, fits }) {
    const start = inRow(stage, seat, `:nth-child(${index + 1})`);
    stage.view.down_sizes[seat] -= 1;
    stage.hidesNews = true;
    stage.draw();
    await stage.fly([null], start, stage.spot(".pile"));
    await stage.turnOver(card, stage.spot(".pile"));
    stage.view.pile.push(card);
    stage.hidesNews = false;
    stage.draw();
    stage.sound(fits ? "card" : "refused");
    await stage.flash(fits ? "check" : "close", corner(stage), fits ? 300 : 700);
  },

  async pickup(stage, { seat, cards = [] }) {
    stage.view.pile = [];
    stage.draw();
    stage.sound("sweep");
    await stage.fly(cards, stage.spot(".pile"), stage.hand(seat), { ms: 400 });
    stage.give(seat, cards);
  },

  async burn(stage, { cards = [] }) {
    await stage.flash("burn", corner(stage), 700);
    stage.sound("sweep");
    await clearAway(stage, cards);
  },

  async discard(stage, { cards = [] }) {
    await stage.flash("pickup", corner(stage), 450);
    await clearAway(stage, cards);
  },

  async reverse(stage, { direction }) {
    stage.view.direction = direction;
    stage.draw();
    await stage.hold(200);
  },

  out(stage, { seat }) {
    stage.view.places.push(seat);
    return stage.flash(`place-${stage.view.places.length}`, stage.hand(seat), 900);
  },

  skip: (stage, { seat }) => stage.flash("skip", stage.hand(seat), 600),
  again: (stage, { seat }) => stage.flash("again", stage.hand(seat), 450),
};

/**
 * @param {Stage} stage
 * @param {number} seat
 * @param {string} slot A selector.
 */
function inRow(stage, seat, slot) {
  return stage.spot(`${seat === stage.seat ? ".own-row" : `[data-seat="${seat}"] .row`} > ${slot}`);
}

/**
 * The pile's corner, where a sign hides no index.
 * @param {Stage} stage
 */
function corner(stage) {
  const { x, y, width } = stage.spot(".pile");
  return { x: x + width * 0.4, y: y + width * 0.35, width };
}

/**
 * @param {Stage} stage
 * @param {string[]} cards From the top of the pile.
 */
function clearAway(stage, cards) {
  const pile = stage.spot(".pile");
  stage.view.pile.splice(-cards.length);
  stage.draw();
  const away = { x: pile.x + pile.width * 3, y: pile.y - pile.width, width: pile.width * 0.5 };
  return stage.fly(cards, pile, away, { fade: true });
}
