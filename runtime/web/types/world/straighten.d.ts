import type { Vec3 } from "../wire.js";
import type { Gate } from "./gate.js";
import type { Search } from "./search.js";
export type Waypoint = {
    at: Vec3;
    by: string;
};
/**
 * Pulls a stretch tight. The search may have passed the wrong side of a point in open ground, so corners are then
 * cut wherever a straight line is clear and no dearer, and it is pulled again.
 * @param {Search} search
 * @param {Gate[]} stretch
 */
export declare function straighten(search: Search, stretch: Gate[]): Promise<Waypoint[]>;
