import type { BoardState, GameEvent, Player, View } from "../lib/protocol.js";
import type { Cards } from "./cards.js";
import type { GameDrawing } from "./drawing.js";
import type { Layout } from "./layout.js";
import type { Pick, Turn } from "./turn.js";

/** All that the parts of the board draw from. `V` is a game's own fields of the view. */
export interface Frame<V = object> {
  /** The newest state, which says what may be done. */
  state: BoardState;
  /** Where the cards are now, which lags behind `state` while they move. */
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
    tap(pick: Pick): void;
    move(move: string): void;
    slap?(event: Event): void;
    hint?(): void;
  };
}
