/** The messages of docs/protocol.md, as far as the page reads them. */

export type Rules = Record<string, string | number | boolean>;

export type Marks = Record<string, string>;

export interface Face {
  name: string;
  avatar: number;
  bot?: string | null;
}

export interface Player extends Face {
  seat: number | null;
  away?: boolean;
  minded?: boolean;
  left?: boolean;
}

export interface Person extends Player {
  id: number;
  score: number;
  shared: boolean;
}

/** The fields that every game has. */
export interface View {
  game: string;
  turn: number;
  ask: string | null;
  hand: string[] | null;
  hand_sizes: number[];
  draw_size: number;
  pile: string[];
}

/** Each type of event has only some of these fields. */
export interface GameEvent {
  type: string;
  text?: string;
  aloud?: string;
  view: View;
  seat: number;
  other: number;
  cards?: string[];
  count: number;
  times: (number | null)[];
  loser: number;
}

export interface BoardState {
  seat: number | null;
  view: View | null;
  events: GameEvent[];
  legal: string[];
  blocked: Record<string, string>;
  card_moves: Record<string, Record<string, string[]> | string>;
  prompt?: string | null;
  prompt_aloud?: string;
  race?: boolean;
  timer_ms?: number | null;
  last_game?: string;
  over?: boolean;
  winner?: number | null;
  log?: string[];
  /** Added by the page beside `log`, when it has followed this seat while another was on show. */
  news?: import("../board/news.js").News;
  table: { people: Player[]; marks: Marks; has_races: boolean };
}

export interface Settings {
  turn_seconds: number;
  slap_seconds: number;
  locked: boolean;
  hints: boolean;
  pace: string;
  reactions: boolean;
  goes_first: string;
}

export interface FirstPlayer {
  person: number;
  why: string;
}

/** Someone who is away or has left. */
export interface Claimable extends Player {
  id: number;
  score: number;
}

export interface Table {
  code: string;
  game: string;
  rules: Rules;
  rule_texts: string[];
  preset_title: string | null;
  marks: Marks;
  has_races: boolean;
  people: Person[];
  host: number | null;
  owner: number | null;
  can_host: number[];
  has_owner_key: boolean;
  slaps_by_lot: boolean;
  next_players: number[];
  first: (FirstPlayer & { only_here: FirstPlayer | null }) | null;
  goes_first_choices: string[];
  offer: { rules: Rules; text: string; why: "too_few" | "too_many" } | null;
  kept_rules: Record<string, Rules>;
  claimable: Claimable[];
  claims: { claim: number; person: number; replaces: number | null }[];
  offered_bots: string[];
  can_skip: boolean;
  singled_out: number | null;
  singled_out_as: string;
  fewest: number;
  most: number;
  cannot_start: string | null;
  settings: Settings;
  has_record: boolean;
  name: string | null;
  practice: boolean;
}

export interface State extends BoardState {
  type: "state";
  version: number;
  you: number | null;
  table: Table;
}

export type Incoming =
  | State
  | { type: "joined"; token: string }
  | { type: "table"; table: Table }
  | { type: "ping"; id: number }
  | { type: "claim"; claim: number; person: number }
  | { type: "owner_key"; key: string }
  | { type: "reaction"; person: number; reaction: number }
  | { type: "hint"; version: number; move: string; text: string }
  | { type: "error"; code: string; message: string };

export type Outgoing = { type: string } & Record<string, unknown>;
