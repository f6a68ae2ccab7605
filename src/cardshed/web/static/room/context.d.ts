import type { Child } from "../lib/dom.js";
import type { Outgoing, State } from "../lib/protocol.js";
import type { LocalPlayers } from "./local_players.js";

/** What came with the page. */
export interface Facts {
  code: string;
  /** The table's game when the page was made. */
  game: string;
  /** As far as the server knows them: see invite.js. */
  links: string[];
  hasPublicUrl: boolean;
  games: string[];
  withHouseRules: string[];
  reviewed: string[];
  languages: Record<string, string>;
}

/** A dialog's contents, drawn again whenever the table changes. Null closes it. */
export type Sheet = (room: Room) => {
  title: string;
  body: Child;
  /** The sheet to show when this one is closed. */
  back?: Sheet;
  /** Whether it fills the screen. */
  whole?: boolean;
  /** Called once it is drawn, to add what is not described by `body`. */
  fill?(dialog: HTMLElement): void;
} | null;

/** What the lobby, the bar and the sheets draw from and act through. */
export interface Room {
  facts: Facts;
  state: State;
  local: LocalPlayers;
  /** Whether this page is a shared screen. */
  isScreen: boolean;
  isHost: boolean;
  /** Sends a message as the host. */
  command(message: Outgoing): void;
  open(sheet: Sheet | null): void;
  notify(text: string): void;
  /** Runs something that fetches, and says so if the server cannot be reached. */
  attempt(task: (room: Room) => Promise<void>): void;
  draw(): void;
}
