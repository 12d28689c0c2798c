import type { Bounds, Vec3 } from "../wire.js";
/** Keeps rounding from hiding a hit on the very side of some bounds. */
export declare const padding = 0.00001;
/**
 * @param {Vec3[]} points
 * @returns {Bounds}
 */
export declare function boundsOf(points: Vec3[]): Bounds;
/** @type {(bounds: Bounds, margin: number) => Bounds} */
export declare const grown: (bounds: Bounds, margin: number) => Bounds;
/** A box that moves along a ray: all that a question can touch. Each hit shortens its reach. */
export declare class Probe {
    from: Vec3;
    direction: Vec3;
    reach: number;
    half: Vec3;
    inverse: number[];
    /**
     * @param {Vec3} from The middle of the box.
     * @param {Vec3} direction Of unit length.
     * @param {number} reach
     * @param {Vec3} [half] Half of the box's size.
     */
    constructor(from: Vec3, direction: Vec3, reach: number, half?: Vec3);
}
export type Tree = Bounds & {
    item: number;
    axis: number;
    children: Tree[];
};
/**
 * A hierarchy of bounds, each halved at the median of its longest side. A leaf has an item, and any other
 * node two children that lie along an axis.
 * @typedef {Bounds & { item: number, axis: number, children: Tree[] }} Tree
 */
/**
 * Files some items, which are named by their index.
 * @param {Bounds[]} bounds
 */
export declare function treeOf(bounds: Bounds[]): Tree | undefined;
/**
 * Visits the items that a probe touches, roughly nearest first, with the distances between which it does.
 * @param {Tree | undefined} tree
 * @param {Probe} probe
 * @param {(item: number, enter: number, leave: number) => void} visit May shorten the probe.
 */
export declare function walk(tree: Tree | undefined, probe: Probe, visit: (item: number, enter: number, leave: number) => void): void;
