import type { Land } from "../land/land.js";
import type { Isometric } from "../wire.js";
import type { Item } from "./figure.js";
/** The tiles of the ground, and the props that a land scatters on them. Heights are left out: an isometric town is level. */
export declare class Ground {
    #private;
    /**
     * @param {Isometric} index
     * @param {Land | string | ((x: number, z: number) => string)} from
     */
    constructor(index: Isometric, from: Land | string | ((x: number, z: number) => string));
    /**
     * The material at each corner of a tile.
     * @param {number} column
     * @param {number} row
     */
    corners(column: number, row: number): string[];
    /**
     * @param {number} column
     * @param {number} row
     * @returns {{ tiles: Item[], props: Item[] }}
     */
    at(column: number, row: number): {
        tiles: Item[];
        props: Item[];
    };
}
