/** Halves go away from zero, as Go's do. @param {number} x */
export declare const nearest: (x: number) => number;
/** @type {(x: number, scale: number) => number} */
export declare const rounded: (x: number, scale: number) => number;
/**
 * Something drawn at each whole x and z. It keeps the latest of every place in a square of 64 by 64.
 * @template T
 * @param {bigint} key
 * @param {(key: bigint) => T} draw
 */
export declare function latticeOf<T>(key: bigint, draw: (key: bigint) => T): (/** @type {number} */ x: number, /** @type {number} */ z: number) => T;
