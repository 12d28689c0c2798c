import type { Content } from "../core/content.js";
import type { Ref, Vec3 } from "../wire.js";

/** Triangles in plain arrays. Colours are linear RGBA, and front faces run anticlockwise. */
export interface Triangles {
  positions: Float32Array;
  normals: Float32Array;
  colors: Float32Array;
  uvs: Float32Array[];
  indices: Uint32Array;
}

/** A node of a GLB that draws. */
export interface Primitive<Node> {
  mesh: Node;
  /** Primitives with the same look can be drawn with the material of any one of them. */
  look: string;
  /** A copy of its triangles, in the frame of the whole file. */
  triangles(): Triangles;
  /** For each vertex of a skinned node, four of its skin's joints and their weights. */
  skin(): { joints: Float32Array; weights: Float32Array };
  indices(): Uint32Array;
  setIndices(indices: Uint32Array): void;
  setColors(colors: Float32Array): void;
  /** A node that has no instances is its own instance 0. */
  showInstance(instance: number, visible: boolean): void;
}

export interface Glb<Node, Clip> {
  root: Node;
  clips: Clip[];
  /** The file's glTF. */
  json: any;
  /** The numbers of one of its accessors. */
  floats(accessor: number): Promise<Float32Array>;
  /** By the index of their nodes. */
  primitives: Map<number, Primitive<Node>>;
  /** Finds a node by the name that it has in the file. */
  node(name: string): Node | undefined;
  dispose(): void;
}

/** All that levels, models and districts need of a 3D engine. */
export interface Engine<Node, Clip, Camera, Hit> {
  /** An empty node whose children are in Kiln's space. */
  root(name: string): Node;
  /** Loads a GLB out of sight. It may name any of the textures. */
  parse(bytes: Uint8Array<ArrayBuffer>, content: Content, textures: Ref[]): Promise<Glb<Node, Clip>>;
  /** A mesh with the material of another, or lit as the ground is and let through by rays, or else unlit and drawn over what lies in its plane. */
  mesh(name: string, triangles: Triangles, like?: Node | "ground"): Node;
  attach(child: Node, parent: Node): void;
  /** Frees a root or a mesh, and leaves its material. */
  remove(node: Node): void;
  /** Where a camera is, in the frame of a root. */
  eye(camera: Camera, root: Node): Vec3;
  struck(hit: Hit): { mesh: Node | undefined; triangle: number; instance: number };
}
