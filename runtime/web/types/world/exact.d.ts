/** @param {number} degrees */
export declare function sinCos(degrees: number): number[];
/**
 * The turn, in degrees, that faces along a direction on the plan.
 * @param {number} x
 * @param {number} z
 */
export declare function heading(x: number, z: number): number;
/**
 * The key of something numbered within another, by SplitMix64.
 * @param {bigint} key
 * @param {number} n
 */
export declare function keyAt(key: bigint, n: number): bigint;
/**
 * The key of a named draw within another, by FNV-1a.
 * @param {bigint} key
 * @param {string} name
 */
export declare function keyOf(key: bigint, name: string): bigint;
/** A key's number, above 0 and below 1. @param {bigint} key */
export declare const unitOf: (key: bigint) => number;
/**
 * The index of one option, by rendezvous hashing. It is -1 when none has a positive weight.
 * @param {bigint} key
 * @param {{ name: string, weight: number }[]} options
 */
export declare function drawAmong(key: bigint, options: {
    name: string;
    weight: number;
}[]): number;
