import type { Drawing } from "../../board/drawing.js";

export interface ShiestaView {
  direction: number;
  up: string[][];
  down_sizes: number[];
  ready: boolean[];
  places: number[];
}

/** Each type of event has only some of these fields. */
export interface ShiestaEvent {
  card: string;
  took: string;
  from: "hand" | "up";
  index: number;
  fits?: boolean;
  direction: number;
}

export type Shiesta = Drawing<ShiestaView, ShiestaEvent>;
