/** Draws the cards that illustrate a rules page. */

import { cardsOf } from "../board/cards.js";
import { loadDrawing } from "../board/load_drawing.js";
import { render } from "../lib/dom.js";

/** @param {HTMLElement} rulebook */
export async function illustrate(rulebook) {
  const { game = "", marks = "" } = rulebook.dataset;
  const { face } = cardsOf(await loadDrawing(game), JSON.parse(marks));
  for (const place of rulebook.querySelectorAll("[data-cards]")) {
    render(place, place.getAttribute("data-cards")?.split(" ").map(face) ?? []);
  }
}
