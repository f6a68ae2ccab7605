/** Shiesta on the board: sets, the rows of cards on the table, and the direction of play. */

import { PLAYING_CARDS, rankOf } from "../../board/playing_cards.js";
import { cardProps, moveProps } from "../../board/taps.js";
import { icon } from "../../lib/art.js";
import { h, image } from "../../lib/dom.js";
import { label } from "../../lib/labels.js";
import { scenes } from "./scenes.js";

const MARKS_SORTED_LAST = ["wild", "pickup", "mirror", "burn"];
/** @type {Record<string, string>} */
const ASK_ICONS = {
  exchange: "exchange",
  higher: "higher",
  equal: "higher",
  lower: "lower",
  flip: "flip",
  take_up: "pickup",
};

/** @type {import("./types.js").Shiesta} */
export default {
  kindOf: rankOf,
  order: (card, mark) =>
    PLAYING_CARDS.order(card, mark) + (MARKS_SORTED_LAST.includes(mark) ? 20 : 0),
  lessonCards: ["2H", "3C", "7D", "10S"],
  instantEvents: ["ready"],
  alongside: ["draw"],
  replayRows: ["up", "down"],
  seatsAcross: 4,
  pileMove: "pickup",
  pileAnswers: (view) => view.ask === "take_up",
  scenes,

  pileCover({ pile }, { markOf }) {
    const last = pile.map((card) => markOf(card) === "mirror").lastIndexOf(false);
    return last < 0 ? 0 : pile.length - 1 - last;
  },

  sign({ direction }) {
    const spoken = label(direction > 0 ? "ui-shiesta-clockwise" : "ui-shiesta-anticlockwise");
    const props = { ...image(spoken), class: { reversed: direction < 0 } };
    return h("div.sign.direction", props, icon("round"));
  },

  seat({ view, cards }, seat) {
    const slots = rowOf(view, seat).map(({ card, slot }) =>
      h(`span${slot}`, { ...image(cards.nameOf(card)), "data-card": card }, cards.face(card)),
    );
    return h("div.row.mini", {}, slots, faceDown(view, seat));
  },

  ownRow(frame, seat) {
    const { view, cards, act } = frame;
    const slots = rowOf(view, seat).map(({ card, slot }, index) => {
      const props = card
        ? cardProps(frame, { zone: "up", card }, cards.nameOf(card))
        : moveProps(frame, `flip ${index}`, `${cards.nameOf(null)} ${index + 1}`);
      return h(`${act ? "button" : "span"}${slot}`, props, cards.face(card));
    });
    const props = { role: "group", "aria-label": label("ui-shiesta-row") };
    return h(
      "div.row.own-row",
      { ...props, class: { large: !view.hand?.length } },
      slots,
      faceDown(view, seat),
    );
  },

  places: (view) => view.places,
  inTurn: (view, seat) => view.ask !== "exchange" && view.turn === seat,

  badge(view, seat, absent) {
    const place = view.places.indexOf(seat) + 1;
    if (place) return [`place-${place}`, label("ui-shiesta-place", { count: place })];
    // Where only the winner goes out, the others have no places.
    if (view.ask === null && view.places.length === view.up.length - 1)
      return [`place-${view.up.length}`, label("ui-shiesta-last")];
    const ready = view.ask === "exchange" && view.ready[seat];
    return absent ?? (ready ? ["check", label("ui-shiesta-is-ready")] : undefined);
  },

  promptIcon: ({ state: { legal }, view }) =>
    String(legal) === "pickup" ? "pickup" : (ASK_ICONS[view.ask ?? ""] ?? "play"),

  // By the view, so that it stays put while the viewer's own exchange is in the air.
  tip({ state: { seat, legal }, view }) {
    if (view.ask === "take_up" && view.turn === seat) return label("ui-shiesta-take-up-tip");
    const exchanging = view.ask === "exchange" && seat !== null && !view.ready[seat];
    return exchanging && String(legal) !== "ready" ? label("ui-shiesta-tip") : undefined;
  },

  button({ turn, view }, move) {
    const [verb, ...set] = move.split(" ");
    if (verb === "flip") return null;
    if (verb === "ready") return { icon: "check", classes: ".primary" };
    if (verb !== "play") return { icon: "pickup" };
    const [count, most] = [set.length, turn.options().length];
    const classes = count === most ? ".primary" : "";
    if (view.ask === "take_up") {
      const spoken = label("ui-shiesta-take-up", { count });
      return { icon: "pickup", classes, spoken, content: most === 2 ? spoken : count };
    }
    if (most === 2)
      return { icon: `cards-${count}`, classes, content: label(`ui-shiesta-play-${count}-of-2`) };
    if (count < most)
      return { classes, content: count, spoken: label("ui-shiesta-play", { count }) };
    return { classes, content: count < 5 ? label("ui-shiesta-all", { count }) : count };
  },
};

/**
 * For a screen reader, which is not told of a card that only shows its edge.
 * @param {import("./types.js").ShiestaView} view
 * @param {number} seat
 */
function faceDown(view, seat) {
  const count = view.down_sizes[seat];
  return count > 0 && h("span.unseen", {}, label("ui-face-down-count", { count }));
}

/**
 * The places of a row: each has a face-up card, a face-down one, or one on the other.
 * @param {import("./types.js").ShiestaView} view
 * @param {number} seat
 */
function rowOf(view, seat) {
  const [up, down] = [view.up[seat], view.down_sizes[seat]];
  return Array.from({ length: Math.max(up.length, down) }, (_, index) => ({
    card: up.at(index) ?? null,
    slot: index < up.length && index < down ? ".slot.covers" : ".slot",
  }));
}
