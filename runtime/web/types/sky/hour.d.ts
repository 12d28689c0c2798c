import type { Level, Vec3 } from "../wire.js";
export type Colors = Record<"sun" | "skylight" | "bounce" | "zenith" | "horizon" | "cloud", number[]>;
export type Light = Colors & {
    toSun: Vec3;
    dark: number;
};
/** @type {(a: number[], b: number[], share: number) => number[]} */
export declare const mixed: (a: number[], b: number[], share: number) => number[];
/**
 * @param {number} hour
 * @param {Level["environment"]} [environment] Its sky and fog colours count by day.
 * @returns {Light}
 */
export declare function lightAt(hour: number, environment?: Level["environment"]): Light;
/** @param {number} light */
export declare const shoulder: (light: number) => number;
/**
 * The same in GLSL.
 * @param {string} color An expression of type vec3.
 */
export declare const shoulderOf: (color: string) => string;
