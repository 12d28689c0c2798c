import type { Noise } from "../wire.js";
export type Field = (x: number, z: number) => number;
/** The key is the terrain's. @type {(noise: Noise | undefined, key: bigint) => Field} */
export declare function hillsOf(noise: Noise | undefined, key: bigint): Field;
/** From 0 in a clearing to 1 in a wood. The key is the land's. @type {(key: bigint, clumps: number) => Field} */
export declare function woodlandOf(key: bigint, clumps: number): Field;
/** How much a biome covers the ground. @type {(biome: { heights: number[], slopes: number[] }, height: number, slope: number) => number} */
export declare const shareOf: (biome: {
    heights: number[];
    slopes: number[];
}, height: number, slope: number) => number;
