import type { Strike } from "../instancing/instancer.js";
import type { Vec3 } from "../wire.js";
import type { Layer } from "./layer.js";
/**
 * Whether a ray passes through a sphere.
 * @param {Vec3} from
 * @param {Vec3} way
 * @param {Vec3} centre
 * @param {number} radius
 */
export declare function passes(from: Vec3, way: Vec3, centre: Vec3, radius: number): boolean;
/**
 * The first front face of a building that a ray strikes, among some clusters.
 * @param {Layer<unknown>} layer
 * @param {number[]} clusters
 * @param {{ at: Vec3, turn: number, scale: number, site: number }} building
 * @param {Vec3} from
 * @param {Vec3} way
 * @returns {Strike | undefined}
 */
export declare function strike(layer: Layer<unknown>, clusters: number[], { at, turn, scale, site }: {
    at: Vec3;
    turn: number;
    scale: number;
    site: number;
}, from: Vec3, way: Vec3): Strike | undefined;
