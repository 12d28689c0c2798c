import type { Collider, Vec3 } from "../wire.js";
import type { Probe } from "./tree.js";
import type { Triangle } from "./triangle.js";
export type Plane = {
    normal: Vec3;
    offset: number;
};
export type Body = {
    planes: Plane[];
    faces: Triangle[];
};
export type Facet = Plane & {
    corners: number[];
};
/** @type {(body: Body, point: Vec3) => boolean} */
export declare const bodyHolds: (body: Body, point: Vec3) => boolean;
/**
 * Where a ray enters a body. One that starts inside never does.
 * @param {Body} body
 * @param {Probe} ray
 */
export declare function castBody({ planes }: Body, { from, direction, reach }: Probe): {
    distance: number;
    normal: Vec3;
} | undefined;
/**
 * @param {Collider} collider
 * @returns {Body | undefined} Nothing for a surface, or for a hull that is only a line.
 */
export declare function bodyOf(collider: Collider): Body | undefined;
