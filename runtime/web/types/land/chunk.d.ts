import type { Triangles } from "../scene/engine.js";
import type { Land } from "./land.js";
import type { Pad } from "./pads.js";
export type Square = {
    x: number;
    z: number;
    size: number;
};
/** @typedef {{ x: number, z: number, size: number }} Square */
/** The squares of the lattice along a chunk's side. */
export declare const chunkSteps = 32;
/**
 * Chunks of one size meet exactly. A skirt hangs from each edge, and closes the gap beside a coarser neighbour.
 * @param {Land} land
 * @param {Square} square
 * @param {[string, Pad][]} near The pads that may shape it.
 * @returns {{ triangles: Triangles, lowest: number }}
 */
export declare function meshChunk(land: Land, { x, z, size }: Square, near: [string, Pad][]): {
    triangles: Triangles;
    lowest: number;
};
