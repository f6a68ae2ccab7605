/** What takes the place of a hand: the result, the cover, or a way to join. */

/** @import { Connection } from "./connection.js" */
/** @import { Room } from "./context.js" */
import { avatar } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { label } from "../lib/labels.js";
import { smallInvitation } from "./invite.js";
import { dealButton, waitingForHost } from "./lobby.js";
import { joinForm, score } from "./people.js";

/**
 * @param {Room} room
 * @param {boolean} finished Whether the last card has landed.
 * @param {(connection: Connection) => void} uncover
 */
export function handPanel(room, finished, uncover) {
  const { state, local, isScreen } = room;
  if (isScreen) return [finished && h("div.panel", {}, scores(room)), smallInvitation(room)];
  if (!local.people.length) return h("div.panel", {}, joinForm(room));
  if (finished) return result(room);
  if (state.seat !== null) return null;
  if (local.passedRound) return cover(room, uncover);
  return h("p.panel.latecomer", {}, label("ui-latecomer"));
}

/** @param {Room} room */
function result(room) {
  const change = () => room.command({ type: "abandon" });
  return h(
    "div.panel.outcome",
    {},
    scores(room),
    room.isHost ? dealButton(room, label("ui-rematch")) : waitingForHost(room),
    h(
      "div.pair",
      {},
      // In a tab of its own, so that the player does not go missing from the table.
      h("a.button", { href: `/t/${room.facts.code}/replay`, target: "_blank" }, label("ui-replay")),
      room.isHost && h("button.button", { onclick: change }, label("ui-to-lobby")),
    ),
  );
}

/** @param {Room} room */
function scores({ state }) {
  const people = state.table.people.filter((person) => !person.left);
  people.sort((a, b) => b.score - a.score);
  return h(
    "ol.scores",
    { "aria-label": label("ui-scores"), class: { many: people.length > 5 } },
    people.map((person) =>
      h(
        "li",
        { key: person.id, class: { won: person.seat !== null && person.seat === state.winner } },
        avatar(person),
        h("bdi", {}, person.name),
        score(person),
      ),
    ),
  );
}

/**
 * @param {Room} room
 * @param {(connection: Connection) => void} uncover
 */
function cover({ state, local }, uncover) {
  const connection = local.nextUp();
  const person = state.table.people.find(({ id }) => id === connection?.state?.you);
  if (!connection || !person) return h("div.panel.cover", {}, h("p", {}, label("ui-covered")));
  return h(
    "div.panel.cover",
    {},
    avatar(person),
    h("p", { role: "status" }, label("ui-pass-to", { name: person.name })),
    h(
      "button.button.primary",
      { onclick: () => uncover(connection) },
      label("ui-uncover", { name: person.name }),
    ),
  );
}
