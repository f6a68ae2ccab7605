/** The end of a game: the places, the evening's score, and the way to the next game. */

import { deliberate } from "../board/taps.js";
/** @import { Person, Table } from "../lib/protocol.js" */
/** @import { Room } from "./context.js" */
import { avatar, icon } from "../lib/art.js";
import { h, image } from "../lib/dom.js";
import { label } from "../lib/labels.js";
import { ownClaimAction } from "./claims.js";
import { roundButton } from "./controls.js";
import { canDealWithoutAway, openHistory, replayLink } from "./history.js";
import { score } from "./people.js";
import {
  atTable,
  offerButton,
  sitsOut,
  waitingForHost,
  whoGoesFirst,
  whoSitsOut,
} from "./seating.js";

/**
 * @param {Room} room
 * @param {number[]} out The seats that went out, in order.
 */
export function result(room, out) {
  const change = () => room.command({ type: "abandon" });
  return h(
    "div.panel.outcome",
    {},
    !room.state.table.practice && standings(room, out),
    whoSitsOut(room),
    whoGoesFirst(room.state.table, leavesOutAway(room.state.table)),
    room.isHost ? [offerButton(room, true), playAgain(room)] : waitingForHost(room),
    h(
      "div.pair",
      {},
      lookingBack(room),
      room.isHost &&
        h("button.button", { onclick: deliberate(change) }, icon("sliders"), label("ui-to-lobby")),
    ),
    ownClaimAction(room),
  );
}

/** @param {Room} room */
function lookingBack(room) {
  const seats = room.local.people.flatMap(({ state }) => state?.seat ?? []);
  const review = replayLink(room, `?review=${seats}`);
  const replay = { ...replayLink(room), key: "replay" };
  return [
    seats.length && room.facts.reviewed.includes(room.state.table.game)
      ? [
          h("a.button", review, icon("learn"), label("ui-review")),
          h("a.button.round", { ...replay, "aria-label": label("ui-replay") }, icon("eye")),
        ]
      : h("a.button", replay, icon("eye"), label("ui-replay")),
    !room.state.table.practice &&
      roundButton("crown", label("ui-history"), () => openHistory(room)),
  ];
}

/**
 * Whoever has not come tonight is still left out of a rematch.
 * @param {Table} table
 */
function leavesOutAway(table) {
  return canDealWithoutAway(table) && table.people.some(({ away, seat }) => away && seat === null);
}

/**
 * Bots make up the numbers if people have gone, so that it always deals.
 * @param {Room} room
 */
function playAgain(room) {
  const { table } = room.state;
  const short = table.cannot_start ? Math.max(0, table.fewest - atTable(table).length) : 0;
  const onclick = () => {
    for (let bot = 0; bot < short; bot++) room.command({ type: "add_bot" });
    room.command({ type: "start", only_here: leavesOutAway(table) });
  };
  const text = label(short ? "ui-rematch-with-bots" : "ui-rematch");
  return h(
    "button.button.primary.deal",
    { key: "again", onclick: deliberate(onclick) },
    icon("again"),
    text,
  );
}

/**
 * In the order of the places if the game gave any but the first, and otherwise of the wins.
 * @param {Room} room
 * @param {number[]} out
 */
export function standings({ state }, out) {
  const { table, view, winner } = state;
  const seats = view?.hand_sizes.map((_, seat) => seat) ?? [];
  const stillIn = seats.filter((seat) => !out.includes(seat));
  const loser = out.length > 1 && stillIn.length === 1 ? stillIn : [];
  const order = out.length > 1 ? [...out, ...loser] : [];
  /** @param {Person} person */
  const placeOf = ({ seat }) => order.indexOf(seat ?? -1) + 1 || Number.POSITIVE_INFINITY;
  const people = table.people.filter((person) => !person.left || order.includes(person.seat ?? -1));
  people.sort((a, b) => placeOf(a) - placeOf(b) || b.score - a.score);
  const last = people.find(({ seat }) => seat === loser[0]);
  const rows = people.map((person) => {
    const place = placeOf(person);
    const spoken = image(label("ui-came-in", { count: place }));
    return h(
      "li",
      { key: person.id, class: { won: winner !== null && person.seat === winner } },
      Number.isFinite(place) && h("b.place", spoken, place),
      avatar(person),
      h("bdi", {}, person.name),
      score(person),
      sitsOut(table, person) && h("span.out", image(label("ui-sits-out")), icon("eye")),
    );
  });
  const heading = last ? label("ui-came-last", { name: last.name }) : label("ui-scores");
  return [
    h("p.standings", { id: "standings", class: { loser: last } }, heading),
    h("ol.scores", { "aria-labelledby": "standings", tabindex: 0 }, rows),
  ];
}
