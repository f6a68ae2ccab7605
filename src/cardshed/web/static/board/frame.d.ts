import type { BoardState, GameEvent, Player, View } from "../lib/protocol.js";
import type { Cards } from "./cards.js";
import type { GameDrawing } from "./drawing.js";
import type { Layout } from "./layout.js";
import type { Pick, Turn } from "./turn.js";

/** All that the parts of the board draw from. `V` is a game's own fields of the view. */
export interface Frame<V = object> {
  /** The state that the animation has reached. While cards move, it asks nothing of the viewer. */
  state: BoardState;
  /** Where the cards are now, which is between two states while they move. */
  view: View & V;
  /** By seat. */
  players: Player[];
  drawing: GameDrawing;
  cards: Cards;
  layout: Layout;
  turn: Turn;
  /** Whether a slap race is on. */
  racing: boolean;
  /** The slap race that has just ended. */
  race: GameEvent | null;
  /** What became of the player's own slap. */
  slapNote: string;
  /** Absent where nothing can be tapped. */
  act?: {
    tap(pick: Pick, event?: MouseEvent): void;
    move(move: string, event?: MouseEvent): void;
    /** Answers a tap on the draw pile when drawing is not a choice. */
    noDraw(event?: MouseEvent): void;
    slap?(event: Event): void;
    hint?(): void;
  };
}
