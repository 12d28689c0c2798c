import type { Bounds, Vec2, Vec3 } from "kiln-runtime/wire";
import type { Entry } from "./entry.js";

/** A value that comes from a param, a draw or an alias. It follows its origin if a change can be made there. */
export interface Indirect { kind: "param" | "draw" | "alias"; text: string; path: string[]; origin: string[]; line: number; follows: boolean }

/** A value of the document. Short marks a lone value that stands for the mapping which holds it here. */
export interface Tree {
  key: string; kind: "null" | "scalar" | "list" | "mapping"; text?: string; items?: Tree[];
  written?: string; from?: Indirect; line?: number; column?: number; short?: boolean;
}

/** How a value is written. Of holds the form of its entries, or the forms that it may take. */
export interface Form {
  sort: "anything" | "text" | "number" | "integer" | "truth" | "list" | "names" | "record" | "either";
  name?: string; enum?: string[]; min?: number; max?: number; positive?: boolean; of: Form[]; fields: Field[];
  /** For a part, the form that each custom generator gives its params. */
  generators?: Record<string, Form>;
}
export interface Field { name: string; doc: string; default?: string; required?: boolean; short?: boolean; form: Form }

/** A change has a value, or YAML as it was typed. An insert's name is the key to go before. */
export interface Change { do: "set" | "insert" | "remove" | "rename" | "copy"; path: string[]; value?: unknown; yaml?: string; name?: string }

/** What only a build knows of a level. A pose's root is the document that it was laid from. */
export interface Survey {
  routes: Record<string, number[][]>;
  poses: Record<string, { at: Vec3; turn: number; box?: Bounds; root: Entry }>;
  ground?: { origin: Vec2; step: number; columns: number; heights: number[] };
}

/** A point that the pointer has snapped to, or a place on a road, before one of its points. */
export interface Target { at: Vec2; point?: Entry; road?: Entry; index?: number }

export interface Pointer {
  /** Where the handle is wanted, snapped and not. */
  at: Vec2; free: Vec2;
  target?: Target;
  /** How many metres it has been dragged up the screen. */
  rise: number;
  /** Shift puts a thing along a road, or takes it off. Alt turns snapping off. */
  shift: boolean; alt: boolean;
  /** Rounds a length to the grid. */
  round(metres: number): number;
}

export interface Handle {
  kind: "point" | "vertex" | "add" | "turn" | "size" | "height";
  /** What it changes, for a tooltip. */
  name: string;
  at: Vec3;
  /** It is drawn this many pixels above its point. */
  above?: number;
  /** It moves at its own height, and not over the ground. */
  level?: boolean;
  /** The point of the source that it is, which others may snap to. */
  point?: Entry;
  /** It snaps to other points, and to roads as well if it can join them. */
  snaps?: "points" | "roads";
  /** What to select when it is used, if not its thing. */
  selects?: string[];
  drag(pointer: Pointer): Change[];
}

/** An entry of a level that has a place on the map. */
export interface Thing {
  entry: Entry;
  /** Moves the whole of it. */
  body?: Handle;
  /** How far a duplicate is put from it. */
  aside?: Vec2;
  /** These are always shown. */
  grips: Handle[];
  /** These are shown while it is selected. Pixel is the size of one, in metres. */
  handles(pixel: (at: Vec3) => number): Handle[];
  lines(): Vec3[][];
  /** Its lines are shown only while it is pointed at or selected, and it can be dragged from anywhere within them. */
  solid?: boolean;
}
