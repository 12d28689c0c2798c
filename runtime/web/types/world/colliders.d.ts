import type { Bounds, Collider } from "../wire.js";
import type { Body } from "./body.js";
import type { Block } from "./field.js";
import type { Capsule, Contact, Triangle } from "./triangle.js";
import { Probe } from "./tree.js";
export type Part = {
    index: number;
    bounds: Bounds;
    faces: Triangle[];
    body?: Body;
    block?: Block;
};
export type Filter = (collider: Collider) => boolean;
/**
 * Moves a capsule's bounds along a unit direction.
 * @type {(capsule: Capsule, direction: Capsule["a"], reach: number) => Probe}
 */
export declare function probeOf({ a, b, radius }: Capsule, direction: import("../wire.js").Vec3, reach: number): Probe;
/** Some colliders, filed for questions. They are named by their index. */
export declare class Colliders {
    #private;
    list: Collider[];
    /** @param {Collider[]} list */
    constructor(list: Collider[]);
    /**
     * The first collider that a ray, or a capsule that moves with the probe, meets. Of two at one distance, the later wins.
     * @param {Probe} probe
     * @param {Capsule | undefined} capsule
     * @param {Filter} wanted
     */
    first(probe: Probe, capsule: Capsule | undefined, wanted: Filter): (Contact & {
        index: number;
    }) | undefined;
    /**
     * The colliders that reach into a capsule, in order.
     * @param {Capsule} capsule
     */
    overlap(capsule: Capsule): Collider[];
}
