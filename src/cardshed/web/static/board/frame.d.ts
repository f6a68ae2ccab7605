import type { BoardState, GameEvent, Rules, View } from "../lib/protocol.js";
import type { Layout } from "./layout.js";
import type { Pick, Turn } from "./turn.js";

/** All that the parts of the board draw from. */
export interface Frame {
  /** The newest state, which says what may be done. */
  state: BoardState;
  /** Where the cards are now, which lags behind `state` while they move. */
  view: View;
  rules: Rules;
  layout: Layout;
  turn: Turn;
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
