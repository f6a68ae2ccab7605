/** The players round the table. */

/** @import { Frame } from "./frame.js" */
import { avatar, icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { label } from "../lib/labels.js";
import { face, nameOf } from "./cards.js";
import { roundPlace } from "./layout.js";
import { inSeconds } from "./slap.js";

const MOST_FANNED = 8;

/**
 * Everyone but the viewer, clockwise from the viewer's left.
 * @param {Frame} frame
 */
export function seats(frame) {
  const { view, state } = frame;
  const players = view.hand_sizes.length;
  const count = state.seat === null ? players : players - 1;
  const rows = Math.ceil(count / (view.up ? 4 : 5));
  const order = Array.from({ length: count }, (_, n) => ((state.seat ?? -1) + 1 + n) % players);
  return h(
    "ul.seats",
    {
      "aria-label": label("ui-players"),
      class: { crowded: rows > 1 },
      style: `--across:${Math.ceil(count / rows)}`,
    },
    order.map((seat, index) => otherSeat(frame, seat, roundPlace(index, count))),
  );
}

/**
 * A player's avatar, with the size of their hand and how they are doing.
 * @param {Frame} frame
 * @param {number} seat
 */
export function portrait(frame, seat) {
  const { view, state } = frame;
  const player = playerAt(frame, seat);
  const exchanging = view.ask === "exchange";
  const inTurn = view.ask !== null && view.ask !== "slap" && !exchanging && view.turn === seat;
  const won = view.ask === null && state.winner === seat;
  const place = (view.places ?? []).indexOf(seat) + 1;
  const standing =
    (won && ["crown", "ui-winner"]) ||
    (place && ["check", "ui-place"]) ||
    ((player.minded || player.left) && ["bot", "ui-minded"]) ||
    (player.away && ["away", "ui-away"]) ||
    (exchanging && view.ready?.[seat] && ["check", "ui-is-ready"]);
  const spoken = [
    label("ui-holds", { name: player.name, count: view.hand_sizes[seat] }),
    inTurn && label("ui-in-turn"),
    standing && label(standing[1], { count: place }),
  ];
  return h(
    "div.portrait",
    {
      role: "img",
      "aria-label": spoken.filter(Boolean).join(", "),
      class: { "in-turn": inTurn, away: player.away },
    },
    avatar(player),
    h("span.count", {}, view.hand_sizes[seat]),
    standing && h(`span.standing.is-${standing[0]}`, {}, icon(standing[0])),
  );
}

/**
 * How quick a player was in the slap race that has just ended.
 * @param {Frame} frame
 * @param {number} seat
 */
export function reaction({ race }, seat) {
  const ms = race?.times[seat];
  if (!race || ms === undefined || (ms === null && seat === race.other)) return null;
  const last = race.loser === seat;
  return h(
    "p.reaction",
    { class: { last } },
    last && h("b", {}, label("ui-last")),
    ms === null ? label("ui-no-slap") : inSeconds(ms),
  );
}

/**
 * The places of a Shiesta row: each has a face-up card, a face-down one, or one on the other.
 * @param {Frame} frame
 * @param {number} seat
 */
export function rowOf({ view }, seat) {
  const up = view.up?.[seat] ?? [];
  const down = view.down_sizes?.[seat] ?? 0;
  return Array.from({ length: Math.max(up.length, down) }, (_, index) => ({
    card: index < up.length ? up[index] : null,
    covers: index < up.length && index < down,
  }));
}

/**
 * @param {Frame} frame
 * @param {number} seat
 */
export function playerAt({ state }, seat) {
  const player = state.table.people.find((person) => person.seat === seat);
  return player ?? { name: label("ui-bot"), avatar: seat, bot: "medium", seat };
}

/**
 * @param {Frame} frame
 * @param {number} seat
 * @param {{x: number, y: number}} place
 */
function otherSeat(frame, seat, { x, y }) {
  const { view, rules, turn, act } = frame;
  const { name } = playerAt(frame, seat);
  const move = `with ${seat}`;
  return h(
    "li.seat",
    { key: seat, "data-seat": seat, style: `--x:${x}%;--y:${y}%` },
    portrait(frame, seat),
    h("bdi.name", { "aria-hidden": true }, name),
    view.up &&
      h(
        "div.row.mini",
        {},
        rowOf(frame, seat).map(({ card, covers }) =>
          h(
            "span.slot",
            {
              role: "img",
              "aria-label": nameOf(card, rules),
              "data-card": card,
              class: { covers },
            },
            face(card, rules),
          ),
        ),
      ),
    !view.up && heldCards(view.hand_sizes[seat]),
    reaction(frame, seat),
    act &&
      turn.moves("with").includes(move) &&
      h("button.choose-seat.usable", {
        "aria-label": label("ui-swap-with", { name, count: view.hand_sizes[seat] }),
        "data-move": move,
        class: { lifted: [turn.lifted, turn.sent].includes(move) },
        onclick: () => act.move(move),
      }),
  );
}

/**
 * The backs of a hand, fanned.
 * @param {number} count
 */
function heldCards(count) {
  const shown = Math.min(count, MOST_FANNED);
  const backs = Array.from({ length: shown }, (_, index) =>
    h("span", { style: `--turn:${index - (shown - 1) / 2}` }, face(null, {})),
  );
  return h("div.held", {}, backs);
}
