import type { Navigation, Vec2, Vec3 } from "../wire.js";
import type { Gate } from "./gate.js";
import type { Entry, Place, Spot, Tile } from "./tile.js";
export type Funnel = {
    bend: Vec3;
    cost: number;
    left?: Node;
    right?: Node;
};
export type Node = {
    gate: Gate;
    funnel: Funnel;
    before?: Node;
    edge: number;
    cost: number;
};
export declare class Search {
    #private;
    costs: {
        areas: number[];
        link: number;
    };
    /**
     * @param {Navigation} navigation
     * @param {number} cellSize
     * @param {(at: Vec2) => Promise<Tile> | undefined} fetch
     * @param {{ areas: number[], link: number }} costs
     */
    constructor(navigation: Navigation, cellSize: number, fetch: (at: Vec2) => Promise<Tile> | undefined, costs: {
        areas: number[];
        link: number;
    });
    /** The place on the mesh for a point that is within a metre of where a walker could stand. @param {Vec3} point */
    locate(point: Vec3): Promise<Spot | undefined>;
    /**
     * What lies in another tile beyond an edge. Beyond a wall lies nothing.
     * @type {(place: Place, edge: number) => Promise<Entry | undefined> | undefined}
     */
    abroad({ tile, grid }: Place, edge: number): Promise<Entry | undefined> | undefined;
    /**
     * The gates of a cheap way, or none.
     * @param {Spot} start
     * @param {Spot} goal
     */
    run(start: Spot, goal: Spot): Promise<Gate[]>;
}
