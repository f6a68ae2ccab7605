/**
 * What a game may add to the shared board, from `games/<name>/web/`. All of it is optional.
 *
 * - `board.js`, whose default export is a `Drawing`. It imports shared modules from `/static/`.
 * - `board.css`. `.felt-<name>` sets `--felt` and `--felt-dark`; the board has `data-game` and
 *   `data-ask`. Another game's styles may be on the same page.
 * - `art.svg`, whose `<defs>` join the page's: `icon("x")` and the mark `x` draw `#icon-x`.
 *
 * `label(id)` gives any message that starts with `ui-` or `card-`, but not while the module loads.
 * Ids are shared by all games, so start them `ui-<name>-`. These are looked for:
 *
 * - `ui-<name>-<move>`, with hyphens for spaces: the text of a move's button. Else the move itself.
 * - `ui-mark-<mark>`: what a mark means. The mark `wild` is shared, with its icon.
 * - `ui-<name>-too-early`: the answer to an early slap, in the lesson of a game with races.
 * - `page-about-<name>` and `page-notice-<name>`: a line and small print for the home page.
 */

import type { Child } from "../lib/dom.js";
import type { BoardState, GameEvent, View } from "../lib/protocol.js";
import type { Frame } from "./frame.js";
import type { Stage } from "./stage.js";

/** How cards look. Whatever a game leaves out is as for ordinary playing cards. */
export interface Faces {
  /** The SVG on a blank card, which is 60 by 84. `mark` is "" for none. */
  face(card: string, mark: string): Child;
  nameOf(card: string): string;
  /** A card's entry in the table's `marks`: its rank. */
  markKey(card: string): string;
  /** Cards of one kind make one stack in a hand. By default only identical cards do. */
  kindOf(card: string): string;
  /** A card's place in a hand, lowest first. Ties go by name. */
  order(card: string, mark: string): number;
  /** Four cards for the home page. Null is a back. */
  homeCards: (string | null)[];
}

export type Scene<V = object, E = object> = (
  stage: Stage & { view: V },
  event: GameEvent & E,
) => Promise<unknown>;

/** `V` and `E` are the game's own fields of a view and of its events. */
export interface Drawing<V = object, E = object> extends Partial<Faces> {
  /** Beside the pile, as `div.sign` or `div.sign.tile`. The replay passes a record's position. */
  sign?(view: V): Child;
  /** Under another player's name. By default, the backs of their hand. */
  seat?(frame: Frame<V>, seat: number): Child;
  /** Laid over another player's seat, as when they can be chosen. */
  overSeat?(frame: Frame<V>, seat: number): Child;
  /** The most seats that fit across a phone. By default 5. */
  seatsAcross?: number;
  /** The viewer's cards outside the hand, drawn above it. */
  ownRow?(frame: Frame<V>, seat: number): Child;
  /** Whether a seat wears the ring. By default, the one in `view.turn` does. */
  inTurn?(view: View & V, seat: number): boolean;
  /** On an avatar: an icon's name, and its spoken words. `absent` is the badge for being away. */
  badge?(view: View & V, seat: number, absent?: string[]): string[] | undefined;
  /** The seats that have finished, in order, for a game with places. */
  places?(view: View & V): number[];
  /** The icon that says what the prompt asks of the viewer. */
  promptIcon?(frame: Frame<V>): string | undefined;
  /** Shown in place of the news. */
  tip?(frame: Frame<V>): string | undefined;

  /**
   * A move that no card makes gets a button, as do the moves of a card that makes several. Return
   * what differs from a plain button, or null if the game has drawn the move elsewhere.
   */
  button?(
    frame: Frame<V>,
    move: string,
  ): { icon?: string; content?: Child; classes?: string; spoken?: string } | null | undefined;
  /** The move that a tap on the pile makes. The draw pile's is `draw`. */
  pileMove?: string;
  /** How many cards lie on the one that counts, which is then kept in sight. The default is 0. */
  pileCover?(view: View & V, cards: Frame["cards"]): number;
  /** Whether that move is sent even if it is not listed, so that the table says why not. */
  pileAnswers?(view: View & V): boolean;
  /** A listed move that is made without asking, as the choice would make no difference. */
  forcedMove?(state: BoardState): string | undefined;

  /** Animations by the type of event. `deal`, `play` and `draw` are shared; others do nothing. */
  scenes?: Record<string, Scene<V, E>>;
  /** The types of event that are shown together with the one before, and not after it. */
  alongside?: string[];

  /** For a game with races: whether one is on. */
  isRacing?(view: View & V): boolean;

  /** Further lists of cards by seat in a position, for the replay, titled `ui-<name>-<row>`. */
  replayRows?: string[];
  /** The types of event for which the lesson's other players do not stop to think. */
  instantEvents?: string[];
  /** Four cards for the end of the lesson. By default `homeCards`. */
  lessonCards?: string[];
}

/** A drawing as it is loaded. */
export type GameDrawing = Drawing & Faces;
