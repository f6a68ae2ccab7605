/** Moves cards across the board. One stage serves one state's events, and can be cut short. */

/** @import { View } from "../lib/protocol.js" */
import { icon } from "../lib/art.js";
import { build, find, h, part } from "../lib/dom.js";
import { cue } from "../lib/sound.js";
import { CARD_RATIO } from "./layout.js";

/** @typedef {{x: number, y: number, width: number}} Spot A card's centre and width on the screen. */

const MOST_IN_FLIGHT = 8;

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export class Stage {
  isCut = false;
  /** While an event's sentence would give away a card that is not yet turned. */
  hidesNews = false;
  /** Once the choice that the prompt speaks of has been made. */
  answersPrompt = false;
  /** Each animation, and whether it has something to read. @type {Map<Animation, boolean>} */
  #running = new Map();
  #speed = 1;
  #root;
  #cards;
  #draw;

  /**
   * @param {HTMLElement} root
   * @param {View} view Changed as the cards move.
   * @param {number | null} seat The viewer's.
   * @param {import("./cards.js").Cards} cards
   * @param {(view: View) => void} draw
   */
  constructor(root, view, seat, cards, draw) {
    this.#root = root;
    this.view = view;
    this.seat = seat;
    this.#cards = cards;
    this.#draw = draw;
  }

  cut() {
    this.isCut = true;
    for (const animation of this.#running.keys()) animation.finish();
    find(this.#root, ".air")?.replaceChildren();
  }

  /** @param {number} speed Above 1 when there is catching up to do. */
  setSpeed(speed) {
    this.#speed = speed;
    // A sign has to be read, so it is hurried less than a card that only travels.
    for (const [animation, isSign] of this.#running) {
      animation.playbackRate = isSign ? Math.sqrt(speed) : speed;
    }
  }

  draw() {
    if (!this.isCut) this.#draw(this.view);
  }

  /** @param {Parameters<typeof cue>[0]} name */
  sound(name) {
    if (!this.isCut) cue(name);
  }

  /**
   * @param {string} selector Such as `.pile` or `.deck`.
   * @returns {Spot}
   */
  spot(selector, share = 1) {
    const board = this.#root.getBoundingClientRect();
    const offStage = new DOMRect(board.width / 2, board.bottom, 40);
    const box = find(this.#root, selector)?.getBoundingClientRect() ?? offStage;
    const [x, y] = [box.x + box.width / 2 - board.x, box.y + box.height / 2 - board.y];
    return { x, y, width: box.width * share };
  }

  /**
   * @param {number} seat
   * @param {string} [card]
   */
  hand(seat, card) {
    const onShow = seat === this.seat && find(this.#root, ".hand");
    if (!onShow) return this.spot(`[data-seat="${seat}"] .portrait`, 0.7);
    const stack = card && `.hand [data-kind="${this.#cards.kindOf(card)}"]`;
    if (stack && find(this.#root, stack)) return this.spot(stack);
    return { ...this.spot(".hand"), width: this.spot(".deck").width };
  }

  /**
   * @param {number} seat
   * @param {(string | null)[]} cards Out of its hand.
   */
  take(seat, cards) {
    const hand = (seat === this.seat && this.view.hand) || [];
    this.view.hand_sizes[seat] -= cards.length;
    for (const card of cards) if (card && hand.includes(card)) hand.splice(hand.indexOf(card), 1);
    this.draw();
  }

  /**
   * @param {number} seat
   * @param {(string | null)[]} cards Into its hand.
   */
  give(seat, cards) {
    this.view.hand_sizes[seat] += cards.length;
    if (seat === this.seat) this.view.hand?.push(...cards.filter((card) => card !== null));
    this.draw();
  }

  /**
   * @param {string[]} cards
   * @param {Spot} from
   */
  async toPile(cards, from) {
    this.draw();
    await this.fly(cards, from, this.spot(".pile"));
    this.view.pile.push(...cards);
    this.sound("card");
  }

  /**
   * Holds still, so that what has happened can be seen. Reduced motion keeps these pauses.
   * @param {number} ms
   */
  hold(ms) {
    return this.#run(this.#root, [], { duration: ms }, true);
  }

  /**
   * @param {(string | null)[]} cards
   * @param {Spot} from
   * @param {Spot} to
   * @param {{ms?: number, delay?: number, bend?: number, fade?: boolean}} [manner]
   */
  async fly(cards, from, to, { ms = 320, delay = 0, bend = 0.08, fade = false } = {}) {
    if (this.isCut || prefersStillness()) return;
    const width = Math.max(from.width, to.width, 1);
    const middle = {
      x: (from.x + to.x) / 2 + (to.y - from.y) * bend,
      y: (from.y + to.y) / 2 - (to.x - from.x) * bend,
      width: Math.max((from.width + to.width) * 0.55, this.spot(".deck").width * 0.6),
    };
    const flights = cards.slice(-MOST_IN_FLIGHT).map((card, index) => {
      const frames = [
        { transform: this.#place(from, width, 0), opacity: 1 },
        { transform: this.#place(middle, width, 8 - index * 5), opacity: 1 },
        { transform: this.#place(to, width, fade ? 70 : 0), opacity: fade ? 0 : 1 },
      ];
      const timing = { duration: ms, delay: delay + index * 40, easing: "ease-in-out" };
      return this.#show(this.#cards.face(card), width, frames, timing);
    });
    await Promise.all(flights);
  }

  /**
   * Turns a card over, large, for all to see.
   * @param {string} card
   * @param {Spot} spot
   */
  async turnOver(card, spot) {
    if (prefersStillness()) return;
    /** @type {(scale: string) => Keyframe} */
    const at = (scale) => ({ transform: `${this.#place(spot, spot.width, 0)} scale(${scale})` });
    const [flat, edge, raised] = [at("1"), at("0,1.25"), at("1.25")];
    await this.#show(this.#cards.face(null), spot.width, [flat, flat, edge], { duration: 260 });
    const frames = [edge, raised, raised, flat];
    await this.#show(this.#cards.face(card), spot.width, frames, { duration: 520 }, true);
  }

  /**
   * Shows an icon over a spot for a moment.
   * @param {string} name
   * @param {Spot} spot
   * @param {number} ms
   */
  flash(name, spot, ms) {
    const width = Math.max(spot.width * 0.7, 36);
    const still = prefersStillness();
    const frames = [0.3, 1.1, 1, 1, 1, 1].map((scale) => ({
      transform: `${this.#place(spot, width, 0)} scale(${still ? 1 : scale})`,
    }));
    return this.#show(
      h(`span.flash.is-${name}`, {}, icon(name)),
      width,
      frames,
      { duration: ms },
      true,
    );
  }

  /**
   * @param {import("../lib/dom.js").VNode} vnode
   * @param {number} width
   * @param {Keyframe[]} frames
   * @param {KeyframeAnimationOptions} timing
   */
  async #show(vnode, width, frames, timing, isSign = false) {
    if (this.isCut) return;
    const style = `width:${width}px;height:${width * CARD_RATIO}px`;
    const element = build(h("div.flying", { style }, vnode));
    part(this.#root, ".air").append(element);
    const visible = frames.map((frame) => ({ ...frame, visibility: "visible" }));
    await this.#run(element, visible, timing, isSign);
    element.remove();
  }

  /**
   * @param {HTMLElement} element
   * @param {Keyframe[]} frames
   * @param {KeyframeAnimationOptions} timing
   */
  async #run(element, frames, timing, isSign = false) {
    if (this.isCut) return;
    const animation = element.animate(frames, timing);
    this.#running.set(animation, isSign);
    this.setSpeed(this.#speed);
    await animation.finished;
    this.#running.delete(animation);
  }

  /**
   * @param {Spot} spot
   * @param {number} width Of the element that is put there.
   * @param {number} degrees
   */
  #place(spot, width, degrees) {
    const [x, y] = [spot.x - width / 2, spot.y - (width * CARD_RATIO) / 2];
    return `translate(${x}px,${y}px) rotate(${degrees}deg) scale(${spot.width / width})`;
  }
}
