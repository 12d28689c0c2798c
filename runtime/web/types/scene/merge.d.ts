/** @import { Vec3 } from "../wire.js" */
/** @import { Triangles } from "./engine.js" */
import type { Vec3 } from "../wire.js";
import type { Triangles } from "./engine.js";
/**
 * Turns vectors about +Y, and then moves them.
 * @template {Float32Array | Vec3} T
 * @param {T} vectors
 * @param {number} degrees Anticlockwise, seen from above.
 * @param {Vec3} [by]
 */
export declare function turned<T extends Float32Array | Vec3>(vectors: T, degrees: number, by?: Vec3): T;
/**
 * @param {Triangles} triangles
 * @param {Vec3} at
 * @param {number} turn
 * @returns {Triangles}
 */
export declare function place(triangles: Triangles, at: Vec3, turn: number): Triangles;
/** @param {Float32Array[]} arrays */
export declare function joined(arrays: Float32Array[]): Float32Array<ArrayBuffer>;
/**
 * @param {Triangles[]} parts They have the same look, and so the same sets of texture coordinates.
 * @returns {Triangles}
 */
export declare function merge(parts: Triangles[]): Triangles;
