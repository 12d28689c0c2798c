import type { Vec3 } from "../wire.js";
import type { Place, Spot } from "./tile.js";
export type Gate = Spot & {
    left: Vec3;
    right: Vec3;
    ends?: boolean;
    link?: string;
};
/** @type {(spot: Spot) => Gate} */
export declare const pointGate: (spot: Spot) => Gate;
/** Leads out of a triangle by one of its edges. @type {(from: Place, edge: number, beyond: Place) => Gate} */
export declare function gateOf({ corners }: Place, edge: number, beyond: Place): Gate;
/** The point of a gate by which the way from one point to another is shortest. @type {(gate: Gate, from: Vec3, to: Vec3) => Vec3} */
export declare function between({ left, right }: Gate, from: Vec3, to: Vec3): Vec3;
/**
 * The same where a metre beyond the gate costs some multiple of one before it. The way then bends as light does,
 * and so crosses a road nearly square. The point is found by halving.
 * @type {(gate: Gate, from: Vec3, to: Vec3, times: number) => Vec3}
 */
export declare function refracted({ left, right }: Gate, from: Vec3, to: Vec3, times: number): Vec3;
/**
 * How a gate lies in the view from a point between two others: whether it narrows either side, or lies wholly past it.
 * @param {Vec3} from
 * @param {Vec3} leftmost
 * @param {Vec3} rightmost
 * @param {Gate} gate
 */
export declare function seenFrom(from: Vec3, leftmost: Vec3, rightmost: Vec3, { left, right }: Gate): {
    narrowsLeft: boolean;
    narrowsRight: boolean;
    pastLeft: boolean;
    pastRight: boolean;
};
