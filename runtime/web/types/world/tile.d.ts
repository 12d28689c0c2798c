import type { Link, NavigationTile, Vec2, Vec3 } from "../wire.js";
export type Place = {
    tile: Tile;
    /**
     * Its corners as the file has them.
     */
    grid: Vec3[];
    /**
     * The same in world metres.
     */
    corners: Vec3[];
    area: number;
    /**
     * What lies beyond each edge, within the tile.
     */
    across: (Entry | undefined)[];
    links: Link[];
};
export type Entry = {
    place: Place;
    edge: number;
};
export type Spot = {
    place: Place;
    at: Vec3;
};
/** Positive when c lies left of the line from a to b, seen from above. @type {(a: Vec3, b: Vec3, c: Vec3) => number} */
export declare const side: (a: Vec3, b: Vec3, c: Vec3) => number;
/** @type {(point: Vec3) => Vec3} */
export declare const flat: (point: Vec3) => Vec3;
/** How far along a..b its nearest point to another lies, seen from above. @type {(a: Vec3, b: Vec3, point: Vec3) => number} */
export declare function shareNearest(a: Vec3, b: Vec3, point: Vec3): number;
export declare class Tile {
    #private;
    at: Vec2;
    /** @type {Place[]} */
    places: Place[];
    /** The edges that have no neighbour in the tile, by their ends. @type {Map<string, Entry>} */
    rim: Map<string, Entry>;
    /**
     * @param {NavigationTile} file
     * @param {Vec2} at
     * @param {number} steps How many steps of the grid make the side of a cell.
     * @param {number} step Their metres.
     */
    constructor({ points, triangles, links }: NavigationTile, at: Vec2, steps: number, step: number);
    /**
     * The tile's nearest point within a reach on the plan.
     * @param {Vec3} point
     * @param {number} reach
     */
    locate(point: Vec3, reach: number): {
        spot?: Spot;
        miss: number;
    };
}
