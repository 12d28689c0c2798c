import type { Arena, Circuit, Vec3 } from "../wire.js";
export type Progress = {
    /**
     * From 0 up to the length of a loop. On a sprint it is negative behind the start line.
     */
    distance: number;
    /**
     * The branch that the point is on. It is empty on the route.
     */
    branch: string;
    /**
     * Metres to the right of the centre line.
     */
    offset: number;
    /**
     * Metres above the deck.
     */
    height: number;
    /**
     * How far the point is beyond the edge or the end of the deck.
     */
    outside: number;
};
/**
 * How far along the lap a point is. A bridge and the deck under it are told apart.
 * @param {Circuit} circuit
 * @param {Vec3} point
 * @returns {Progress}
 */
export declare function progressOn(circuit: Circuit, point: Vec3): Progress;
/**
 * The last respawn pose at or before a distance, or else the first.
 * @param {Circuit} circuit
 * @param {number} metres
 */
export declare function respawnAt({ respawns }: Circuit, metres: number): import("../wire.js").Pose;
/**
 * The share of a move that is done when it passes through a gate in the direction of the race, if it does.
 * Swap the points to learn of a crossing the wrong way.
 * @param {Circuit["gates"][number]} gate
 * @param {Vec3} from
 * @param {Vec3} to
 */
export declare function gateCrossed(gate: Circuit["gates"][number], from: Vec3, to: Vec3): number | undefined;
/**
 * Whether a point is over a zone's disc, and within some metres of its deck's height.
 * @param {NonNullable<Arena["zones"]>[number]} zone
 * @param {Vec3} point
 * @param {number} reach
 */
export declare function zoneContains({ at, radius }: NonNullable<Arena["zones"]>[number], [x, y, z]: Vec3, reach: number): boolean;
