/** @import { Vec2, Vec3 } from "../wire.js" */
import type { Vec2, Vec3 } from "../wire.js";
export type Standing = {
    at: Vec3;
    lot: Vec2;
    span: Vec2;
};
/**
 * The order in which to draw things, so that each hides those behind it.
 *
 * No one number for each thing can give this: a hut may be before a long hall and yet further from the eye than its middle.
 * So each is drawn after those behind it that share some columns of the screen. Lots that overlap go by their middles.
 * @template {Standing} T
 * @param {Iterable<T>} things
 * @returns {T[]}
 */
export declare function backToFront<T extends Standing>(things: Iterable<T>): T[];
