/** The players round the table. */

/** @import { Frame } from "./frame.js" */
import { avatar, icon } from "../lib/art.js";
import { h, image } from "../lib/dom.js";
import { label } from "../lib/labels.js";
import { roundPlace } from "./layout.js";
import { shortNames } from "./short_names.js";
import { inSeconds } from "./slap.js";

const MOST_FANNED = 8;

/**
 * Everyone but the viewer, clockwise from the viewer's left.
 * @param {Frame} frame
 */
export function seats(frame) {
  const { view, state, drawing } = frame;
  const players = view.hand_sizes.length;
  const count = state.seat === null ? players : players - 1;
  const rows = Math.ceil(count / (drawing.seatsAcross ?? 5));
  const order = Array.from({ length: count }, (_, n) => ((state.seat ?? -1) + 1 + n) % players);
  const whole = frame.players.map(({ name }) => name);
  const names = frame.layout.folded.includes("hand") ? shortNames(whole) : whole;
  return h(
    "ul.seats",
    {
      "aria-label": label("ui-players"),
      class: { crowded: rows > 1 },
      style: `--across:${Math.ceil(count / rows)}`,
    },
    order.map((seat, index) => otherSeat(frame, seat, names[seat], roundPlace(index, count))),
  );
}

/**
 * A player's avatar, with the size of their hand and how they are doing.
 * @param {Frame} frame
 * @param {number} seat
 */
export function portrait({ view, state, drawing, players }, seat) {
  const player = players[seat];
  const waiting = view.ask !== null && !drawing.isRacing?.(view);
  const inTurn = waiting && (drawing.inTurn?.(view, seat) ?? view.turn === seat);
  const absent =
    ((player.minded || player.left) && ["bot", label("ui-minded")]) ||
    (player.away ? ["away", label("ui-away")] : undefined);
  const won = view.ask === null && state.winner === seat && ["crown", label("ui-winner")];
  const [badge, standing] = won || (drawing.badge?.(view, seat, absent) ?? absent ?? []);
  const holds = label("ui-holds", { name: player.name, count: view.hand_sizes[seat] });
  const spoken = [holds, inTurn && label("ui-in-turn"), standing].filter(Boolean).join(", ");
  return h(
    "div.portrait",
    { ...image(spoken), class: { "in-turn": inTurn, away: player.away } },
    avatar(player),
    h("span.count", {}, view.hand_sizes[seat]),
    badge && h(`span.standing.is-${badge}`, {}, icon(badge)),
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
    ms === null ? label("ui-no-slap") : h("span", {}, inSeconds(ms)),
  );
}

/**
 * @param {Frame} frame
 * @param {number} seat
 * @param {string} name
 * @param {{x: number, y: number}} place
 */
function otherSeat(frame, seat, name, { x, y }) {
  const { view, drawing, cards } = frame;
  const shown = Math.min(view.hand_sizes[seat], MOST_FANNED);
  const backs = Array.from({ length: shown }, (_, index) =>
    h("span", { style: `--turn:${index - (shown - 1) / 2}` }, cards.face(null)),
  );
  return h(
    "li.seat",
    { key: seat, "data-seat": seat, style: `--x:${x}%;--y:${y}%` },
    portrait(frame, seat),
    h("bdi.name", { "aria-hidden": true }, name),
    reaction(frame, seat),
    drawing.seat?.(frame, seat) ?? h("div.held", {}, backs),
    drawing.overSeat?.(frame, seat),
  );
}
