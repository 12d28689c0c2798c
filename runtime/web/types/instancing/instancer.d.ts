import type { Engine } from "../scene/engine.js";
import type { Bounds, Vec3 } from "../wire.js";
import type { Table } from "./table.js";

/** Where a ray strikes, in the frame of the mesh's parent. Its `owner` comes back as the instance of the engine's hit. */
export interface Strike { at: Vec3; normal: Vec3; owner: number }

/** How the vertex shader makes each instance of a mesh. */
export interface Program {
  /** GLSL that goes before `main`. */
  declarations: string;
  /** GLSL that starts `main`. It declares `position`, `normal`, `color` and any texture coordinates, which hide the attributes. */
  prelude: string;
  tables: Record<string, Table>;
  attributes?: Record<string, { values: Float32Array; size: number }>;
  /** No engine can see where the shader puts the triangles, so a ray meets them only through this. */
  cast?(from: Vec3, way: Vec3): Strike[];
}

export interface Instances {
  /** The shader's positions are measured from the origin. The bounds are in the frame of the mesh's parent. */
  draw(count: number, origin: Vec3, bounds: Bounds): void;
  /** Frees all but the mesh. */
  dispose(): void;
}

/** What crowds and districts need of an engine, beyond what a level does. */
export interface Instancer<Node, Camera> {
  /** The shader's names for the sets of texture coordinates. */
  uvNames: string[];
  /** The matrix from a root's frame to clip space, column by column. */
  lens(camera: Camera, root: Node): ArrayLike<number>;
  /** Puts a node at a place in its parent's frame. */
  move(node: Node, at: Vec3): void;
  /** Puts one root under another, so that they share a frame. */
  nest(root: Node, parent: Node): void;
  /** Has a mesh drawn by a program, with a copy of its material. */
  instance(mesh: Node, program: Program): Instances;
}

export type InstancingEngine<Node, Camera, Hit> = Engine<Node, unknown, Camera, Hit> & Instancer<Node, Camera>;
