// The files of this folder do the arithmetic of the Go runtime in the same order, so that both give the same bits.
/** @import { Vec3 } from "../wire.js" */

/** @type {(a: Vec3, b: Vec3) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(a: Vec3, b: Vec3) => Vec3} */
export const sub = (a, b) => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];

/** @type {(a: Vec3, b: Vec3) => Vec3} */
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/** @type {(from: Vec3, direction: Vec3, times: number) => Vec3} */
export const along = (from, direction, times) => [from[0] + direction[0] * times, from[1] + direction[1] * times, from[2] + direction[2] * times];

/** @type {(a: Vec3, times: number) => Vec3} */
export const scaled = (a, times) => [a[0] * times, a[1] * times, a[2] * times];

/** @type {(a: Vec3, b: Vec3, share: number) => Vec3} */
export const towards = (a, b, share) => along(a, sub(b, a), share);

/** @type {(a: Vec3) => number} */
export const length = (a) => Math.sqrt(dot(a, a));

/** @type {(a: Vec3, b: Vec3) => number} */
export const distance = (a, b) => length(sub(a, b));

/** @type {(a: Vec3) => boolean} */
export const isZero = (a) => a[0] === 0 && a[1] === 0 && a[2] === 0;

/** @type {(a: Vec3, b: Vec3) => boolean} */
export const same = (a, b) => a[0] === b[0] && a[1] === b[1] && a[2] === b[2];

/** Zero stays zero. @type {(a: Vec3) => Vec3} */
export const unit = (a) => (length(a) > 0 ? along([0, 0, 0], a, 1 / length(a)) : [0, 0, 0]);

/** @type {(a: number, b: number, share: number) => number} */
export const lerp = (a, b, share) => a + (b - a) * share;

/** NaN becomes the low end. @type {(x: number, low: number, high: number) => number} */
export const clamp = (x, low, high) => (x > high ? high : x >= low ? x : low);

/** Math.hypot differs between engines. @type {(x: number, y: number) => number} */
export const hypot = (x, y) => Math.sqrt(x * x + y * y);

/** @type {(low: number, high: number, x: number) => number} */
export function smoothstep(low, high, x) {
  const t = Math.min(Math.max((x - low) / (high - low), 0), 1);
  return t * t * (3 - 2 * t);
}
