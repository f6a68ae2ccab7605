/** Gives out the board's space by need: it folds what matters least, and then the page scrolls. */

/** @import { Layout } from "./layout.js" */
import { build, find, h } from "../lib/dom.js";
import { layoutsFor } from "./layout.js";

/** In ems. More than a line of news, so that the board does not open and shut at every move. */
const GAIN_TO_UNFOLD = 1.6;
/** In rems: the width at which the bar has room for a title beside its buttons. */
const TITLED_BAR = 19;
/** In ems: under this width, a few buttons do not fit beside the player's picture. */
const NARROW_HAND = 19;

export class Space {
  /** What to draw for. @type {Layout} */
  layout;
  /** Roomiest first. @type {Layout[]} */
  #layouts = [];
  #index = 0;
  /** One rem wide, so that a change in the browser's text size is noticed. */
  #ruler = build(h("div.ruler"));
  #bar = find(document, ".bar");
  #sizes = new ResizeObserver(() => requestAnimationFrame(() => this.fit()));
  #life = new AbortController();
  #measured = "";
  #leastMiddle = 0;
  #fitting = false;
  #asked = "";
  #board;
  #draw;

  /**
   * @param {HTMLElement} board Already in the page.
   * @param {() => void} draw Draws it for `layout`.
   */
  constructor(board, draw) {
    this.#board = board;
    this.#draw = draw;
    board.append(this.#ruler);
    this.#measure();
    this.layout = this.#layouts[0];
    this.#style();
    for (const part of [this.#ruler, this.#bar]) if (part) this.#sizes.observe(part);
    addEventListener("resize", () => this.fit(), { signal: this.#life.signal });
  }

  /** Call after drawing. */
  fit() {
    if (this.#fitting || this.#life.signal.aborted || !find(this.#board, ".centre")) return;
    this.#fitting = true;
    try {
      this.#fold();
    } finally {
      this.#fitting = false;
    }
    this.#sizeCentre();
    this.#keepTurnInView();
  }

  close() {
    this.#life.abort();
    this.#sizes.disconnect();
  }

  #fold() {
    const roomier = this.#middle() > this.#leastMiddle + this.layout.em * GAIN_TO_UNFOLD;
    const resized = this.#measure();
    const detailed = Boolean(find(this.#board, ".detail"));
    if (resized || !detailed) this.#board.removeAttribute("data-brief");
    if (resized || (roomier && this.#index > 0)) this.#use(0);
    this.#tighten();
    if (detailed && excess() > 0 && !this.#board.hasAttribute("data-brief")) {
      this.#board.toggleAttribute("data-brief");
      this.#use(0);
      this.#tighten();
    }
    this.#leastMiddle = Math.min(this.#leastMiddle, this.#middle());
  }

  #tighten() {
    while (this.#index + 1 < this.#layouts.length && this.#isCramped()) this.#use(this.#index + 1);
  }

  /** @returns {boolean} Whether the room on the screen has changed. */
  #measure() {
    const { offsetHeight, offsetWidth } = this.#board;
    // With a scroll bar counted in, so that its coming and going changes no choice.
    const width = offsetWidth + innerWidth - document.documentElement.clientWidth;
    const height = offsetHeight - excess();
    const rem = this.#ruler.offsetWidth;
    const before = this.#measured;
    this.#measured = String([width, height, rem, this.#bar?.offsetHeight]);
    this.#layouts = layoutsFor(width, height, rem / 16);
    return this.#measured !== before;
  }

  /** @param {number} index */
  #use(index) {
    this.#index = index;
    this.#leastMiddle = Number.POSITIVE_INFINITY;
    const layout = this.#layouts[index];
    const handWidth = Math.min(layout.handWidth, this.#board.offsetWidth - 4);
    this.layout = { ...layout, handWidth };
    this.#style();
    this.#draw();
  }

  #style() {
    const { shape, folded, em, art, handWidth } = this.layout;
    const { dataset, style } = this.#board;
    const { body } = document;
    dataset.shape = body.dataset.board = shape;
    dataset.folded = folded.join(" ");
    style.fontSize = `${em}px`;
    style.setProperty("--art", `${art}px`);
    this.#board.toggleAttribute("data-narrow", handWidth < em * NARROW_HAND);
    body.style.setProperty("--hand-width", `${handWidth}px`);
    if (!this.#bar) return;
    const narrow = this.#bar.offsetWidth < this.#ruler.offsetWidth * TITLED_BAR;
    this.#bar.toggleAttribute("data-narrow", narrow);
    style.setProperty("--bar-height", `${this.#bar.offsetHeight}px`);
  }

  /** The height that is left for the pile once all else is on the screen. */
  #middle() {
    return (find(this.#board, ".centre")?.offsetHeight ?? 0) - excess();
  }

  #isCramped() {
    const { shape, art, middle } = this.layout;
    if (excess() > 0 || this.#middle() < middle * art) return true;
    this.#sizeCentre();
    return shape === "round" && seatsCollide(this.#board);
  }

  #sizeCentre() {
    const { offsetWidth = 0, offsetHeight = 0 } = find(this.#board, ".centre") ?? {};
    this.#board.style.setProperty("--centre-width", `${offsetWidth}px`);
    this.#board.style.setProperty("--centre-height", `${offsetHeight}px`);
  }

  /** On a page that scrolls, each new call on the player shows what it is about, and all below. */
  #keepTurnInView() {
    const scrolls = excess() > 0;
    this.#board.toggleAttribute("data-scrolls", scrolls);
    const parts = [".prompt.mine", ".prompt.result", ".choices", ".bubble", ".hand-panel"];
    // A prompt's timer would make it new every second.
    const words = parts.map((part) => find(this.#board, part)?.textContent?.replace(/\d+$/, ""));
    const asked = scrolls && words.some(Boolean) ? words.join("") + this.#measured : "";
    if (asked && asked !== this.#asked) {
      const hidden = boxes(this.#board, ".near")[0].bottom - document.documentElement.clientHeight;
      const over = find(this.#board, ".prompt.result");
      const needed = boxes(this.#board, over ? ".talk" : ".seat .usable, .centre, .talk");
      const first = Math.min(...needed.map(({ top }) => top));
      scrollBy(0, Math.min(first, Math.max(0, hidden)));
    }
    this.#asked = asked;
  }
}

/** How far the page runs past the foot of the screen. */
function excess() {
  return Math.max(0, document.body.offsetHeight - document.documentElement.clientHeight);
}

/**
 * Round a table the seats are out of the flow, so long names or a deep hand could run into them.
 * @param {HTMLElement} board
 */
function seatsCollide(board) {
  const seats = [...board.querySelectorAll(".seat")].map((seat) => boxes(seat, ":scope > *"));
  const rest = boxes(board, ".deck, .pile, .sign, .talk > *, .hand, .hand-panel > *");
  return seats.some((seat, index) =>
    [...rest, ...seats.slice(index + 1).flat()].some((a) =>
      seat.some(
        (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
      ),
    ),
  );
}

/**
 * @param {Element} root
 * @param {string} selector
 */
function boxes(root, selector) {
  return [...root.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
}
