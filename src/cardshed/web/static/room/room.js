/** A table's page: follows the connections, and shows the lobby or the game. */

/** @import { Incoming, State } from "../lib/protocol.js" */
/** @import { Facts, Room } from "./context.js" */
/** @import { Connection } from "./connection.js" */
import { loadDrawing } from "../board/load_drawing.js";
import { find, h, pageData, part, render } from "../lib/dom.js";
import { label } from "../lib/labels.js";
import { recall, remember } from "../lib/storage.js";
import { Dialog } from "./dialog.js";
import { Game } from "./game.js";
import { lobby } from "./lobby.js";
import { LocalPlayers } from "./local_players.js";
import { bar } from "./menu.js";

const NOTICE_MS = 6000;
const QUICK_PLAYERS = 3;

/** @type {Facts} */
const facts = pageData("facts");
/** @type {Map<string, import("../board/drawing.js").GameDrawing>} */
const drawings = new Map();
const isScreen = new URLSearchParams(location.search).has("screen");
const screen = part(document, "#screen");
const dialog = new Dialog(/** @type {HTMLDialogElement} */ (part(document, "dialog")), refocus);
const local = new LocalPlayers(facts.code, isScreen, receive);

/** What is on show, and its source. @type {{state: State, connection: Connection} | null} */
let shown = null;
/** @type {Game | null} */
let game = null;
let notice = "";
let noticeTimer = 0;
let dealWhenSeated = recall("against-bots", "") === facts.code && !local.people.length;

fetchDrawing(facts.game);
if (dealWhenSeated) {
  remember("against-bots", null);
  local.join(recall("name", "") || label("ui-default-name"));
}

// Only a secure context can keep a screen awake: the host's own computer, or HTTPS.
const stayAwake = () => navigator.wakeLock?.request("screen").catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();

/** @returns {Room} */
function room() {
  const { state } = /** @type {{state: State}} */ (shown);
  const host = local.connectionOf(state.table.host);
  return {
    facts,
    state,
    local,
    isScreen,
    isHost: host !== undefined,
    command: (message) => host?.send(message) || notify(label("ui-reconnecting")),
    open(sheet) {
      notice = "";
      dialog.show(sheet);
      draw();
    },
    notify,
    attempt: (task) => task(room()).catch(() => notify(label("ui-unreachable"))),
    draw,
  };
}

/**
 * @param {Connection} connection
 * @param {Incoming | null} message
 */
function receive(connection, message) {
  if (message?.type === "joined") {
    notice = "";
    remember("last-table", { code: facts.code, at: Date.now() });
  } else if (message?.type === "error") {
    if (["no_table", "damaged_table"].includes(message.code)) return giveUp(message.message);
    if (message.code === "removed") remember("last-table", null);
    const onBoard = connection === local.front && !dialog.isOpen && shown?.state.seat !== null;
    if (!(onBoard && game?.receive(message))) notify(message.message);
  } else if (message && connection === local.front) {
    if (message.type === "state") show(connection, message);
    else game?.receive(message);
  }
  draw();
}

/**
 * @param {Connection} connection
 * @param {State} state
 */
function dealAgainstBots(connection, { table }) {
  dealWhenSeated = false;
  const players = Math.min(Math.max(QUICK_PLAYERS, table.fewest), table.most);
  for (let bot = 1; bot < players; bot++) {
    connection.send({ type: "add_bot", level: bot === 1 ? "easy" : "medium" });
  }
  connection.send({ type: "start" });
}

/**
 * @param {Connection} connection
 * @param {State} state
 */
function show(connection, state) {
  const dealt = state.view !== null;
  const drawing = dealt ? drawings.get(state.table.game) : undefined;
  shown = { connection, state };
  if (dealWhenSeated && state.you !== null) dealAgainstBots(connection, state);
  document.body.className = dealt ? `felt felt-${state.table.game} room` : "paper room";
  // Nobody should lose a race, or miss the deal, behind a sheet.
  if (state.race || state.events[0]?.type === "deal") dialog.show(null);
  if (!dealt) local.holder = null;
  if (drawing !== game?.drawing) {
    game?.destroy();
    render(screen, []);
    screen.className = "";
    game = drawing ? new Game(screen, drawing, room) : null;
  }
  game?.show(state);
}

function draw() {
  const { front } = local;
  if (front.state && front !== shown?.connection) {
    show(front, { ...front.state, events: [], log: front.log });
  }
  const text = front.lost ? label("ui-reconnecting") : notice;
  render(part(document, "#notices"), [h("p.toast", { role: "alert" }, dialog.isOpen ? "" : text)]);
  if (!shown) return;
  shown.state = shown.connection.state ?? shown.state;
  const now = room();
  document.title = `${label(`game-${now.state.table.game}`)} · ${facts.code}`;
  render(part(document, ".bar"), bar(now));
  if (!drawings.has(now.state.table.game)) fetchDrawing(now.state.table.game);
  if (game) game.draw(now);
  else render(screen, [!now.state.view && lobby(now)]);
  dialog.draw(now, text);
  refocus();
}

/** @param {string} name A game, which may be dealt before its drawing arrives. */
async function fetchDrawing(name) {
  const drawing = await loadDrawing(name).catch(() => null);
  if (drawing) drawings.set(name, drawing);
  if (game || !shown?.state.view) return;
  shown = null;
  // A browser does not try a failed import again until the page is loaded afresh.
  if (drawing) draw();
  else if (name !== facts.game) location.reload();
}

/** The focus is never left on nothing. */
function refocus() {
  if (document.activeElement !== document.body || dialog.isOpen) return;
  if (game) game.focus();
  else (find(screen, "#name") ?? find(screen, "h1"))?.focus({ preventScroll: true });
}

/** @param {string} text */
function notify(text) {
  notice = text;
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(() => notify(""), NOTICE_MS);
  draw();
}

/** @param {string} reason */
function giveUp(reason) {
  local.close();
  clearTimeout(noticeTimer);
  game?.destroy();
  remember("last-table", null);
  document.body.className = "paper room";
  const home = h("a.button.primary", { href: "/" }, label("ui-home"));
  render(document.body, [h("main.gone", {}, h("h1", { tabindex: -1 }, reason), home)]);
  part(document, "h1").focus();
}
