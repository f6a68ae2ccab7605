/** The home page: its pictures, its buttons, and the way back to a table. */

import { face } from "./board/cards.js";
import { part, render } from "./lib/dom.js";
import { openTable } from "./lib/new_table.js";
import { recall } from "./lib/storage.js";

const EVENING_MS = 12 * 3600 * 1000;

/** @type {Record<string, (string | null)[]>} */
const FANS = {
  shiesta: [null, "7D", "AS", "KH"],
  swap: ["blue-super", "green-switch", "swap", "red-slap"],
};

const toast = part(document, ".toast");

for (const section of document.querySelectorAll("section")) {
  const game = section.dataset.game ?? "";
  const cards = (FANS[game] ?? []).map((card) => face(card, {}));
  render(part(section, ".fan"), cards);
  for (const button of section.querySelectorAll("button")) {
    button.onclick = async () => {
      toast.textContent = "";
      try {
        await openTable(game, button.dataset.start === "bots");
      } catch (error) {
        const refused = error instanceof RangeError;
        toast.textContent = refused ? error.message : (toast.dataset.unreachable ?? "");
      }
    };
  }
}

const last = recall("last-table", { code: "", at: 0 });
if (Date.now() - last.at < EVENING_MS) {
  const back = part(document, "#back");
  back.setAttribute("href", `/t/${last.code}`);
  part(back, "b").textContent = last.code;
  back.hidden = false;
}
