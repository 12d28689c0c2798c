/** @import { Bounds, Vec3 } from "../wire.js" */
/** @import { InstancingEngine } from "./instancer.js" */
import type { Bounds, Vec3 } from "../wire.js";
import type { InstancingEngine } from "./instancer.js";
/** What a camera sees, in the frame of a root. */
export declare class View {
    #private;
    eye: Vec3;
    /**
     * @template Node, Camera
     * @param {InstancingEngine<Node, Camera, never>} engine
     * @param {Camera} camera
     * @param {Node} root
     */
    static of<Node, Camera>(engine: InstancingEngine<Node, Camera, never>, camera: Camera, root: Node): View;
    /**
     * @param {Vec3} eye
     * @param {ArrayLike<number>} lens
     */
    constructor(eye: Vec3, lens: ArrayLike<number>);
    /**
     * How far off the middle of a sphere is, or Infinity if none of it is in view.
     * @param {Vec3} centre
     * @param {number} radius
     */
    distanceTo(centre: Vec3, radius: number): number;
}
/** @returns {Bounds} */
export declare const noBounds: () => Bounds;
/**
 * Grows some bounds to hold a sphere.
 * @param {Bounds} bounds
 * @param {Vec3} centre
 * @param {number} radius
 */
export declare function enclose({ min, max }: Bounds, centre: Vec3, radius: number): void;
/**
 * How far some bounds reach from the origin.
 * @param {Bounds} bounds
 */
export declare const reachOf: ({ min, max }: Bounds) => number;
