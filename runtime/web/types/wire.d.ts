// The artifacts of format 1, as docs/artifacts specifies them. Lengths are in metres and angles in
// degrees. A colour in a string is sRGB, as #rrggbb.

export type Vec2 = [number, number];
export type Vec3 = [number, number, number];
export type Quaternion = [number, number, number, number];

export interface Ref { path: string; sha256: string; bytes: number }
export interface Asset { files: Record<string, Ref>; stats?: Record<string, number> }
export interface Manifest { format: number; assets: Record<string, Asset> }

export interface Bounds { min: Vec3; max: Vec3 }
export interface Anchor { name: string; kind?: string; placement?: string; at: Vec3; turn: number; data?: unknown }
export interface Window { placement?: string; centre: Vec3; size: Vec2; normal: Vec3; storey: number; class: string; seed: number }
export interface Light { placement?: string; at: Vec3; color: string; range: number; indoor?: boolean }
export interface Heightfield { origin: Vec2; step: Vec2; columns: number; rows: number; heights: number[]; holes?: number[] }
export type Collider = { material: string; placement?: string } & (
  | { shape: "box"; centre: Vec3; size: Vec3; rotation?: Quaternion }
  | { shape: "hull"; points: Vec3[] }
  | { shape: "mesh"; points: Vec3[]; triangles: [number, number, number][] }
  | { shape: "heightfield"; heightfield: Heightfield; materials?: { names: string[]; columns: number; rows: number; runs: Vec2[] } }
);
export interface Fixtures { colliders?: Collider[]; anchors?: Anchor[]; windows?: Window[]; lights?: Light[]; liquids?: Collider[] }

export interface Range {
  node: number; primitive: number; first: number; count: number; storey: number;
  overhead?: boolean; paint?: string; color?: Vec3;
}
export interface Slot { node: number; instance: number }
export interface Drawn { name: string; ranges?: Range[]; slots?: Slot[]; far_ranges?: Range[]; far_slots?: Slot[] }
export interface Placement extends Drawn {
  use?: string; variant?: string; at: Vec3; turn: number; tilt?: number; roll?: number; scale?: Vec3; loose?: boolean; bounds: Bounds; data?: unknown;
}
export interface Cell { at: Vec2; bounds: Bounds; mesh?: Ref; far?: Ref; data: Ref; cover?: Ref }
export interface Cover { kind: "tufts" | "pebbles"; color: Vec3; points: Vec3[] }
export interface CellData extends Fixtures { placements?: Placement[]; pieces?: Drawn[] }

export interface Pose { distance: number; at: Vec3; turn: number; rotation: Quaternion }
export interface Path {
  centreline: Vec3[]; distance: number[]; width: number[]; left: number[]; bank: number[];
  jumps?: { from: number; to: number }[];
}
export interface Circuit extends Path {
  loop: boolean; laps: number; length: number; nodes?: Record<string, number>;
  branches?: (Path & { name: string; from: number; to: number })[];
  gates: (Pose & { forward: Vec3; up: Vec3; width: number; height: number })[];
  grid: Pose[]; respawns: Pose[];
}
export interface Arena {
  at: Vec3; size: Vec2;
  zones?: { name: string; at: Vec3; radius: number }[];
  teams?: { name: string; color: string; base: Vec3; spawns: Anchor[] }[];
}
export interface Link { kind: string; from: Vec3; to: Vec3 }
export interface NavigationTile { points: Vec3[]; triangles: [number, number, number, number][]; links?: Link[] }
export interface Navigation { height: number; radius: number; step: number; slope: number; side: number; cells?: { at: Vec2; data: Ref }[] }
export interface Level {
  name: string; cell_size: number; bounds: Bounds; cells: Cell[]; textures?: Ref[];
  spawns?: Anchor[]; markers?: (Anchor & { size?: Vec3 })[];
  minimap?: { image: Ref; width: number; height: number; origin: Vec2; metres_per_pixel: number };
  projection?: { latitude: number; longitude: number; at: Vec2; metres_per_degree: Vec2 };
  environment?: { sky?: string; fog?: { color?: string; near: number; far: number }; bloom?: number };
  credits?: string[]; data?: unknown; roads?: Ref; circuit?: Circuit; arena?: Arena; navigation?: Navigation;
}
/** A lane, and an index into its turns. */
export type TurnRef = [number, number];
export interface Turn { lane: number; kind: string; points: Vec3[]; conflicts?: TurnRef[]; yields?: TurnRef[]; crossings?: number[] }
export interface SignalHead { node: number; lanes: number[]; at: Vec3; turn: number; lamps: { color: string; at: Vec3; radius: number }[] }
export interface RoadGraph {
  drive: "left" | "right";
  nodes: { name: string; at: Vec3; control?: string; signals?: { lanes: number[]; green: number; amber: number; red: number }[] }[];
  lanes: {
    road: string; class: string; traffic: string; from: number; to: number; number: number; speed: number; width: number;
    points: Vec3[]; beside?: number[]; turns?: Turn[]; clear?: Vec2; circulates?: boolean;
  }[];
  pavements: { kind: string; road?: string; width: number; points: Vec3[]; node?: number; lanes?: number[]; phases?: number[] }[];
  heads?: SignalHead[];
}

/** What a model and a building's variant have in common. */
export interface Prefab extends Fixtures {
  name: string; bounds: Bounds; mesh: Ref; far: Ref; ranges?: Range[]; far_ranges?: Range[]; data?: unknown;
  stages?: { progress: number; mesh: Ref; colliders?: Collider[] }[];
}
export interface Variant extends Prefab {
  tier: number; design: string; variant: number; lot: Vec2; marks?: Anchor[]; stats: Record<string, number>;
}
export interface Listing {
  name: string; lot: Vec2; tags?: string[]; ladder?: string; walk_in?: boolean; marks?: Anchor[]; data?: unknown;
  tiers: { tier: number; lot: Vec2; marks?: Anchor[]; data?: unknown }[];
  designs: { name: string; weight: number }[];
}
export interface Building extends Listing { variants: Variant[] }
export interface Joint {
  name: string; kind: "wheel" | "steering" | "door" | "limb"; parent?: string; pivot: Vec3; axis: Vec3; range?: Vec2;
  radius?: number; width?: number; steers?: boolean; entry?: { at: Vec3; turn: number };
}
export interface Model extends Prefab {
  joints?: Joint[]; nozzles?: Vec3[]; clips?: { name: string; duration: number }[];
  nodes?: { name: string; parent?: string; at: Vec3; rotation: Quaternion; bounds?: Bounds }[]; bones?: string[]; morphs?: string[];
  seats?: { name: string; at: Vec3; turn: number; pose: string; view: Vec3; doors?: string[] }[];
  panes?: { name: string; joint?: string; centre: Vec3; normal: Vec3; outline: Vec3[] }[];
}

export interface Noise { height: number; size: number; octaves: number; roughness: number; rugged: number; seed: number }
export interface Biome { material: string; color: Vec3; heights: Vec2; slopes: Vec2 }
export interface Spread { name: string; ends: Vec2 }
export interface Scatter {
  name: string; spacing: number; clumps?: number; chance: number; above?: number; below?: number; flatter?: number; dry: boolean;
  scale: Spread; turn?: Spread; uses: { name: string; weight: number; models: number[] }[];
}
export interface RoadPiece extends Model { form?: string; arms: [string, string, string, string]; graph: RoadGraph }
export interface RoadClass { name: string; traffic: string; width: number }
export interface Roadset { name: string; tile: number; rise: number; drive: "left" | "right"; classes: RoadClass[]; pieces: RoadPiece[] }

export interface LandModel extends Model { use: string; foot: [Vec2, Vec2]; solid: boolean }
export interface Land {
  name: string; key: string; step: number; noise?: Noise; water?: number; lava?: number; biomes: Biome[];
  scatters?: Scatter[]; models?: LandModel[]; swatches: { mesh: Ref; ranges?: Range[] };
}

export interface Rect { x: number; y: number; width: number; height: number }
export interface DecalSlot { name: string; aspect: number; points: Vec2[][] }
export interface SlotPlace { slot: string; at?: Vec2; size?: number }
export interface Livery {
  paint?: string;
  stripes?: { slot: string; color: string; at: number; width: number; upright?: boolean }[];
  decals?: (SlotPlace & { use: string; colors?: string[] })[];
  numbers?: (SlotPlace & { text: string; color: string; disc?: string })[];
}
export interface Sprite {
  width: number; height: number; scale: number; scales?: number[]; view?: string; pixels_per_metre?: number;
  frames: (Rect & { pivot: Vec2; turn: number; time?: number })[];
  source?: Rect; flipped?: boolean;
  paints?: { group: string; role: string; factory: string; glow: string }[];
  wheels?: { x: number; y: number; radius: number }[];
  ground?: [Vec2, Vec2]; slots?: DecalSlot[]; digits?: Ref; livery?: Livery; data?: unknown;
}
export interface SheetItem extends Rect { name: string; image: Ref; region_map?: Ref; regions?: { color: string; share: number }[] }
export interface Sheet { items: SheetItem[]; data?: unknown }
export interface AtlasFrame {
  filename: string; frame: { x: number; y: number; w: number; h: number };
  spriteSourceSize: { x: number; y: number; w: number; h: number }; sourceSize: { w: number; h: number };
}
export interface Atlas {
  textures: { image: string; frames: AtlasFrame[] }[];
  animations: Record<string, string[]>;
}
export interface IsometricFrame extends Rect { name: string; page: number; pivot: Vec2; turn: number; lot: Vec2; layers?: string[] }
export interface IsometricVariant {
  name: string; tier: number; design: string; variant: number; lot: Vec2; frames: IsometricFrame[];
  stages?: { progress: number; frames: IsometricFrame[] }[]; lights?: Light[]; data?: unknown;
}
export interface IsometricThing { designs: Listing["designs"]; variants: IsometricVariant[] }
export interface Isometric {
  metres: number; size: number; pixels_per_metre: number;
  things?: Record<string, IsometricThing>;
  ground?: { material: string; frames: IsometricFrame[] }[];
  roads?: Record<string, { frames: IsometricFrame[]; standing?: IsometricFrame[]; lights?: Light[] }>;
}
export interface BackdropLayer {
  name: string; image: Ref; top: number; width: number; height: number; parallax: number; reflection: number; tiles: boolean;
  objects?: (Rect & { image: Ref })[];
}
export interface Backdrop { height: number; sky?: string; layers: BackdropLayer[]; data?: unknown }

export interface Clip {
  audio: { format: string; type: string; file: Ref }[];
  duration: number; rate: number; channels: number; frames: number; loudness?: number; peak?: number;
  loop?: { start: number; end: number; start_frame: number; end_frame: number; from: number; crossfade: number };
}
export interface Sound extends Clip {
  channel: string; preload: boolean; engine?: (Clip & { rpm: number })[]; kind?: string; text?: string; data?: unknown;
}
export interface Voice { lines: Record<string, Sound>; kinds: Record<string, string[]> }
export interface SoundBank { sounds: Record<string, Sound>; voices: Record<string, Record<string, string[]>> }

/** The description that `Content.describe` gives for an ID. */
export type Description<ID extends string> =
  ID extends `level/${string}` ? Level
  : ID extends `building/${string}` ? Building
  : ID extends `${"model" | "kit"}/${string}` ? Model
  : ID extends `land/${string}` ? Land
  : ID extends `roadset/${string}` ? Roadset
  : ID extends `sprite/${string}` ? Sprite
  : ID extends `sheet/${string}` ? Sheet
  : ID extends `atlas/${string}` ? Atlas
  : ID extends `isometric/${string}` ? Isometric
  : ID extends `backdrop/${string}` ? Backdrop
  : ID extends `sound/${string}` ? Sound
  : ID extends `voice/${string}` ? Voice
  : ID extends "index/sounds" ? SoundBank
  : ID extends "index/catalogue" ? { buildings: Listing[] }
  : unknown;
