import type { Vec3 } from "../wire.js";
import type { Probe } from "./tree.js";
export type Triangle = [Vec3, Vec3, Vec3];
export type Capsule = {
    a: Vec3;
    b: Vec3;
    radius: number;
};
export type Contact = {
    distance: number;
    at: Vec3;
    normal: Vec3;
};
/** @typedef {[Vec3, Vec3, Vec3]} Triangle A surface that is met from either side. */
/** @typedef {{ a: Vec3, b: Vec3, radius: number }} Capsule All that lies within a radius of the line from a to b. */
/** @typedef {{ distance: number, at: Vec3, normal: Vec3 }} Contact */
/** @param {Triangle} triangle */
export declare const normalOf: ([a, b, c]: Triangle) => Vec3;
/**
 * The test of Möller and Trumbore, a little generous so that no ray slips between neighbours.
 * @param {Triangle} triangle
 * @param {Probe} ray
 */
export declare function castTriangle([a, b, c]: Triangle, { from, direction, reach }: Probe): number | undefined;
/**
 * A triangle's nearest point to a segment, and the way from there to the segment.
 * @type {(triangle: Triangle, a: Vec3, b: Vec3) => { at: Vec3, gap: Vec3 }}
 */
export declare function nearestOnTriangle(triangle: Triangle, a: Vec3, b: Vec3): {
    at: Vec3;
    gap: Vec3;
};
/**
 * Where a moving capsule first presses on a triangle. Newton's method closes the gap from outside, and never overshoots.
 * @type {(triangle: Triangle, capsule: Capsule, probe: Probe) => Contact | undefined}
 */
export declare function sweepTriangle(triangle: Triangle, { a, b, radius }: Capsule, { direction, reach }: Probe): Contact | undefined;
