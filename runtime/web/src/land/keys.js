// The draws of the Go runtime's package exact. A key is 64 bits, so each takes several BigInts, and a lattice remembers them.
import { keyAt } from "../world/exact.js";

/** Halves go away from zero, as Go's do. @param {number} x */
export const nearest = (x) => Math.sign(x) * Math.round(Math.abs(x));

/** @type {(x: number, scale: number) => number} */
export const rounded = (x, scale) => nearest(x * scale) / scale + 0;

/**
 * Something drawn at each whole x and z. It keeps the latest of every place in a square of 64 by 64.
 * @template T
 * @param {bigint} key
 * @param {(key: bigint) => T} draw
 */
export function latticeOf(key, draw) {
  const xs = new Float64Array(4096).fill(NaN), zs = new Float64Array(4096), /** @type {T[]} */ values = Array(4096);
  return (/** @type {number} */ x, /** @type {number} */ z) => {
    const slot = ((x & 63) << 6) | (z & 63);
    if (xs[slot] !== x || zs[slot] !== z) {
      xs[slot] = x;
      zs[slot] = z;
      values[slot] = draw(keyAt(keyAt(key, x), z));
    }
    return values[slot];
  };
}
