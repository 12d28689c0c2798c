/** @import { Vec3 } from "../wire.js" */
import type { Vec3 } from "../wire.js";
/** @type {(a: Vec3, b: Vec3) => number} */
export declare const dot: (a: Vec3, b: Vec3) => number;
/** @type {(a: Vec3, b: Vec3) => Vec3} */
export declare const sub: (a: Vec3, b: Vec3) => Vec3;
/** @type {(a: Vec3, b: Vec3) => Vec3} */
export declare const cross: (a: Vec3, b: Vec3) => Vec3;
/** @type {(from: Vec3, direction: Vec3, times: number) => Vec3} */
export declare const along: (from: Vec3, direction: Vec3, times: number) => Vec3;
/** @type {(a: Vec3, times: number) => Vec3} */
export declare const scaled: (a: Vec3, times: number) => Vec3;
/** @type {(a: Vec3, b: Vec3, share: number) => Vec3} */
export declare const towards: (a: Vec3, b: Vec3, share: number) => Vec3;
/** @type {(a: Vec3) => number} */
export declare const length: (a: Vec3) => number;
/** @type {(a: Vec3, b: Vec3) => number} */
export declare const distance: (a: Vec3, b: Vec3) => number;
/** @type {(a: Vec3) => boolean} */
export declare const isZero: (a: Vec3) => boolean;
/** @type {(a: Vec3, b: Vec3) => boolean} */
export declare const same: (a: Vec3, b: Vec3) => boolean;
/** Zero stays zero. @type {(a: Vec3) => Vec3} */
export declare const unit: (a: Vec3) => Vec3;
/** @type {(a: number, b: number, share: number) => number} */
export declare const lerp: (a: number, b: number, share: number) => number;
/** NaN becomes the low end. @type {(x: number, low: number, high: number) => number} */
export declare const clamp: (x: number, low: number, high: number) => number;
/** Math.hypot differs between engines. @type {(x: number, y: number) => number} */
export declare const hypot: (x: number, y: number) => number;
/** @type {(low: number, high: number, x: number) => number} */
export declare function smoothstep(low: number, high: number, x: number): number;
