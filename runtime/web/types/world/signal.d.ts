/** @import { RoadGraph } from "../wire.js" */
import type { RoadGraph } from "../wire.js";
export type Signal = {
    signal: "none" | "green" | "amber" | "red";
    remaining: number;
};
/** @typedef {{ signal: "none" | "green" | "amber" | "red", remaining: number }} Signal Remaining is the seconds until it changes. */
/**
 * The lights at the end of a lane. Every plan starts at time zero and repeats, so games that share a clock share their lights.
 * @param {RoadGraph} graph
 * @param {number} lane
 * @param {number} seconds
 */
export declare function signalOf({ nodes, lanes }: RoadGraph, lane: number, seconds: number): Signal;
/**
 * The lights of a crossing, by its index among the pavements.
 * @param {RoadGraph} graph
 * @param {number} pavement
 * @param {number} seconds
 */
export declare function walkSignalOf({ nodes, pavements }: RoadGraph, pavement: number, seconds: number): Signal;
