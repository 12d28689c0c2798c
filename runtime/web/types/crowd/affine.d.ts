import type { Vec3 } from "../wire.js";
export type Affine = Float32Array;
/** @import { Vec3 } from "../wire.js" */
/** @typedef {Float32Array} Affine */
/** @returns {Affine} */
export declare const identity: () => Affine;
/**
 * Sets `out` to `b` followed by `a`. It may be the same array as `a`.
 * @param {Affine} out
 * @param {Affine} a
 * @param {Affine} b
 */
export declare function multiply(out: Affine, a: Affine, b: Affine): Affine;
/**
 * Sets `out` to a scaling, then a rotation by a quaternion, then a move.
 * @param {Affine} out
 * @param {ArrayLike<number>} at
 * @param {ArrayLike<number>} rotation
 * @param {ArrayLike<number>} scale
 */
export declare function compose(out: Affine, at: ArrayLike<number>, rotation: ArrayLike<number>, scale: ArrayLike<number>): Affine;
/** @param {Affine} m */
export declare function inverse(m: Affine): Float32Array<ArrayBuffer>;
/**
 * A right-handed turn, as a quaternion that the next call overwrites.
 * @param {Vec3} axis
 * @param {number} degrees
 */
export declare function around(axis: Vec3, degrees: number): number[];
/**
 * Sets `out` to a rotation that leaves a pivot in place.
 * @param {Affine} out
 * @param {Vec3} pivot
 * @param {ArrayLike<number>} rotation
 */
export declare function hinge(out: Affine, pivot: Vec3, rotation: ArrayLike<number>): Affine;
