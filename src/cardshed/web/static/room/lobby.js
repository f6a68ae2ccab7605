/** The table before the deal. */

import { deliberate } from "../board/taps.js";
/** @import { Room } from "./context.js" */
import { icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { onePhone } from "../lib/edition.js";
import { label } from "../lib/labels.js";
import { rememberedRules } from "../lib/new_table.js";
import { ownClaimAction } from "./claims.js";
import { action, choice } from "./controls.js";
import {
  dealWithoutAway,
  hasPlayed,
  historyAction,
  lastGameAction,
  waitingBar,
} from "./history.js";
import { changedRules, rulesHeading } from "./house_rules.js";
import { invitation } from "./invite.js";
import { joinPanel, sharerSheet } from "./joining.js";
import { takeBackAction } from "./owner.js";
import { botLabel, peopleList } from "./people.js";
import { termsList } from "./rules.js";
import { offerButton, waitingForHost, whoSitsOut } from "./seating.js";
import { settingsSheet } from "./settings.js";

const BOT_LEVELS = ["easy", "medium", "hard"];

/** @param {Room} room */
export function lobby(room) {
  const { table } = room.state;
  const joined = room.local.people.length > 0;
  const hasRoom = table.people.length < table.most;
  const fits = table.people.length <= table.most;
  const count = label(fits ? "ui-of-most" : "ui-over-most", {
    count: table.people.length,
    what: table.most,
  });
  const addSharer =
    joined && action("phone", label("ui-add-sharer"), () => room.open(sharerSheet()));
  return h(
    "div.lobby",
    { class: { screen: room.isScreen, guest: !room.isHost } },
    h(
      "div.lobby-head",
      {},
      table.name && h("p.table-name", {}, h("bdi", {}, table.name)),
      h("h1", { tabindex: -1, class: { unseen: room.isHost } }, label(`game-${table.game}`)),
      room.isHost && [gameSwitch(room), rulesHeading(room)],
      !joined && !room.isScreen && joinPanel(room),
      joined && takeBackAction(room),
    ),
    !onePhone && invitation(room),
    h(
      "div.lobby-rest",
      {},
      h("h2", {}, label("ui-players"), " ", h("small.muted", { "aria-live": "polite" }, count)),
      table.people.length ? peopleList(room) : h("p.muted", {}, label("ui-nobody-yet")),
      onePhone && addSharer,
      room.isHost && hasRoom && botAdder(room),
      !room.isHost && rulesHeading(room),
      changedRules(room),
      termsList(table),
      !room.isHost && ownClaimAction(room),
      !onePhone && addSharer,
      room.isHost && action("sliders", label("ui-settings"), () => room.open(settingsSheet)),
      lastGameAction(room),
      hasPlayed(table) && historyAction(room),
      !joined && !room.isScreen && !onePhone && action("screen", label("ui-be-screen"), "?screen"),
      joined && (waitingBar(room) ?? dealBar(room)),
    ),
  );
}

/** @param {Room} room */
function gameSwitch(room) {
  const options = room.facts.games.map((value) => ({ value, text: label(`game-${value}`) }));
  const legend = h("span.unseen", {}, label("ui-game"));
  const { game: chosen, kept_rules: kept } = room.state.table;
  return choice("game", legend, options, chosen, (game) =>
    room.command({ type: "choose_game", game, rules: kept[game] ?? rememberedRules(game) }),
  );
}

/** @param {Room} room */
function botAdder(room) {
  return h(
    "div.bot-adder",
    { role: "group", "aria-labelledby": "add-bot" },
    h("span", { id: "add-bot" }, icon("plus"), label("ui-add-bot")),
    [...BOT_LEVELS, ...room.state.table.offered_bots].map((level) =>
      h(
        "button.button",
        { "data-level": level, onclick: () => room.command({ type: "add_bot", level }) },
        botLabel(level),
      ),
    ),
  );
}

/** @param {Room} room */
function dealBar(room) {
  const { cannot_start: reason, fewest } = room.state.table;
  if (!room.isHost) return h("div.deal-bar", {}, waitingForHost(room));
  const why = reason && label("ui-need-players", { count: fewest });
  const onclick = () => (why ? room.notify(why) : room.command({ type: "start" }));
  return h(
    "div.deal-bar",
    {},
    h("div.muted", { role: "status" }, why ?? whoSitsOut(room)),
    dealWithoutAway(room),
    offerButton(room, false),
    h(
      "button.button.primary.deal",
      { key: "deal", "aria-disabled": Boolean(why), onclick: deliberate(onclick) },
      icon("deal"),
      label("ui-deal"),
    ),
  );
}
