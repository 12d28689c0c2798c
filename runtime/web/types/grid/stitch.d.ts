import type { RoadGraph, Turn, Vec3 } from "../wire.js";
import type { LaidPiece } from "./grid.js";
export type Lane = RoadGraph["lanes"][number];
export type Fragment = {
    patch: Patch;
    index: number;
    lane: Lane;
    next?: Fragment;
    follows?: boolean;
};
/** A laid piece, and where its nodes, lanes and pavements went in the whole graph. */
declare class Patch {
    graph: RoadGraph;
    at: Vec3;
    quarters: number;
    /** @type {number[]} */
    lanes: number[];
    firstNode: number;
    firstPavement: number;
    /** @param {LaidPiece} laid */
    constructor({ piece, at, turn }: LaidPiece);
    /** @type {(point: Vec3) => Vec3} */
    place: (point: Vec3) => Vec3;
    /** @param {number[]} own */
    lanesOf(own: number[]): number[];
    /** Names where a lane crosses a border, and the side of the next tile by which it enters. @type {(lane: Lane, leaving: boolean) => string} */
    gateway(lane: {
        road: string;
        class: string;
        traffic: string;
        from: number;
        to: number;
        number: number;
        speed: number;
        width: number;
        points: Vec3[];
        beside?: number[];
        turns?: Turn[];
        clear?: import("../wire.js").Vec2;
        circulates?: boolean;
    }, leaving: boolean): string;
    /** @type {(own: Turn) => Turn} */
    turn({ lane, kind, points, conflicts, yields, crossings }: Turn): Turn;
}
/** One graph of some laid pieces. @type {(laid: LaidPiece[], drive: RoadGraph["drive"]) => RoadGraph} */
export declare function stitch(laid: LaidPiece[], drive: "left" | "right"): RoadGraph;
export {};
