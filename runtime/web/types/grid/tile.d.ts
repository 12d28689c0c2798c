/** @import { RoadClass, Roadset, Vec2 } from "../wire.js" */
import type { RoadClass, Roadset, Vec2 } from "../wire.js";
export type RoadTile = {
    class: string;
    /**
     * Counts rises from the height 0. That of a slope is its foot's.
     */
    level?: number;
    /**
     * The first two show once three roads for cars meet.
     * The others run straight, whatever is beside them.
     */
    form?: "lights" | "roundabout" | "slope" | "bridge" | "crossing";
    /**
     * The way that a slope climbs, or that the class runs on a bridge or a crossing.
     */
    towards?: "north" | "east" | "south" | "west";
    /**
     * The other class of a crossing.
     */
    crosses?: string;
};
/**
 * The road on one tile. It joins each neighbour that has the same traffic at the same height.
 * @typedef {object} RoadTile
 * @property {string} class
 * @property {number} [level] Counts rises from the height 0. That of a slope is its foot's.
 * @property {"lights" | "roundabout" | "slope" | "bridge" | "crossing"} [form] The first two show once three roads for cars meet.
 *   The others run straight, whatever is beside them.
 * @property {"north" | "east" | "south" | "west"} [towards] The way that a slope climbs, or that the class runs on a bridge or a crossing.
 * @property {string} [crosses] The other class of a crossing.
 */
/** A side of a tile is an index into these. North is towards −Z. */
export declare const sides: readonly ["north", "east", "south", "west"];
/** The column and the row that each side leads to. @type {Vec2[]} */
export declare const steps: Vec2[];
/** @type {(column: number, row: number) => string} */
export declare const tileKey: (column: number, row: number) => string;
/** @param {number} side */
export declare const opposite: (side: number) => number;
/** @param {RoadTile} tile */
export declare const towardsOf: ({ towards }: RoadTile) => number;
/** @param {RoadTile} tile */
export declare const isStraight: ({ form }: RoadTile) => boolean;
/**
 * The road that a tile offers on a side. Its class is empty where it has none.
 * @param {RoadTile} tile
 * @param {number} side
 */
export declare function borderOf(tile: RoadTile, side: number): {
    class: string;
    level: number;
};
/** The classes of a roadset. */
export declare class Classes {
    #private;
    /** @param {Roadset} data */
    constructor({ name, classes }: Roadset);
    /** @param {string} name */
    get(name: string): RoadClass;
    /** Whether two classes carry the same traffic. @type {(a: string, b: string) => boolean} */
    alike(a: string, b: string): boolean;
    /** A tie is settled by name, so that two tiles agree on their border. @type {(a: string, b: string) => string} */
    narrower(a: string, b: string): string;
    /** @param {RoadTile} tile */
    check(tile: RoadTile): void;
}
