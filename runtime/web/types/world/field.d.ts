import type { Bounds, Collider, Heightfield, Vec2, Vec3 } from "../wire.js";
import type { Probe } from "./tree.js";
import type { Triangle } from "./triangle.js";
export type Block = {
    field: Heightfield;
    first: Vec2;
    last: Vec2;
    bounds: Bounds;
};
/** @param {Heightfield} field */
export declare function blocksOf(field: Heightfield): Block[];
/**
 * The triangles of a block that a probe may meet between two distances.
 * @param {Block} block
 * @param {Probe} probe
 * @param {number} enter
 * @param {number} leave
 */
export declare function trianglesUnder({ field, first, last }: Block, { from, direction, half }: Probe, enter: number, leave: number): Triangle[];
/**
 * A collider's material at a point.
 * @param {Collider} collider
 * @param {Vec3} point
 */
export declare function materialAt(collider: Collider, [x, , z]: Vec3): string;
