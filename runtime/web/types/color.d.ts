/** @import { Vec3 } from "./wire.js" */
import type { Vec3 } from "./wire.js";
/** @param {number} value An sRGB channel from 0 to 1. */
export declare const toLinear: (value: number) => number;
/** @param {number} light From 0 to 1. */
export declare const toSRGB: (light: number) => number;
/**
 * The sRGB channels of a colour, from 0 to 255.
 * @param {string} color As #rrggbb or #rgb.
 * @returns {Vec3}
 */
export declare function channelsOf(color: string): Vec3;
/** @param {string} color */
export declare const linearOf: (color: string) => number[];
