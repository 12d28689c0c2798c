// Transforms as twelve numbers: three rows, each of three factors and an offset.

/** @import { Vec3 } from "../wire.js" */
/** @typedef {Float32Array} Affine */

/** @returns {Affine} */
export const identity = () => Float32Array.of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0);

/**
 * Sets `out` to `b` followed by `a`. It may be the same array as `a`.
 * @param {Affine} out
 * @param {Affine} a
 * @param {Affine} b
 */
export function multiply(out, a, b) {
  for (let row = 0; row < 12; row += 4) {
    const x = a[row], y = a[row + 1], z = a[row + 2], offset = a[row + 3];
    out[row] = x * b[0] + y * b[4] + z * b[8];
    out[row + 1] = x * b[1] + y * b[5] + z * b[9];
    out[row + 2] = x * b[2] + y * b[6] + z * b[10];
    out[row + 3] = x * b[3] + y * b[7] + z * b[11] + offset;
  }
  return out;
}

/**
 * Sets `out` to a scaling, then a rotation by a quaternion, then a move.
 * @param {Affine} out
 * @param {ArrayLike<number>} at
 * @param {ArrayLike<number>} rotation
 * @param {ArrayLike<number>} scale
 */
export function compose(out, at, rotation, scale) {
  const x = rotation[0], y = rotation[1], z = rotation[2], w = rotation[3];
  const two = 2 / (x * x + y * y + z * z + w * w);
  out[0] = scale[0] * (1 - two * (y * y + z * z));
  out[1] = scale[1] * two * (x * y - z * w);
  out[2] = scale[2] * two * (x * z + y * w);
  out[3] = at[0];
  out[4] = scale[0] * two * (x * y + z * w);
  out[5] = scale[1] * (1 - two * (x * x + z * z));
  out[6] = scale[2] * two * (y * z - x * w);
  out[7] = at[1];
  out[8] = scale[0] * two * (x * z - y * w);
  out[9] = scale[1] * two * (y * z + x * w);
  out[10] = scale[2] * (1 - two * (x * x + y * y));
  out[11] = at[2];
  return out;
}

/** @param {Affine} m */
export function inverse(m) {
  const out = new Float32Array(12);
  const entry = (/** @type {number} */ row, /** @type {number} */ column) => m[4 * (row % 3) + (column % 3)];
  const cofactor = (/** @type {number} */ r, /** @type {number} */ c) => entry(r + 1, c + 1) * entry(r + 2, c + 2) - entry(r + 1, c + 2) * entry(r + 2, c + 1);
  const determinant = m[0] * cofactor(0, 0) + m[1] * cofactor(0, 1) + m[2] * cofactor(0, 2);
  for (let row = 0; row < 3; row++) {
    for (let column = 0; column < 3; column++) {
      out[4 * row + column] = cofactor(column, row) / determinant;
      out[4 * row + 3] -= out[4 * row + column] * m[4 * column + 3];
    }
  }
  return out;
}

const quaternion = [0, 0, 0, 1];

/**
 * A right-handed turn, as a quaternion that the next call overwrites.
 * @param {Vec3} axis
 * @param {number} degrees
 */
export function around(axis, degrees) {
  const half = (degrees * Math.PI) / 360, sin = Math.sin(half);
  for (let i = 0; i < 3; i++) quaternion[i] = axis[i] * sin;
  quaternion[3] = Math.cos(half);
  return quaternion;
}

const unscaled = [1, 1, 1];

/**
 * Sets `out` to a rotation that leaves a pivot in place.
 * @param {Affine} out
 * @param {Vec3} pivot
 * @param {ArrayLike<number>} rotation
 */
export function hinge(out, pivot, rotation) {
  compose(out, pivot, rotation, unscaled);
  for (let row = 0; row < 12; row += 4) out[row + 3] -= out[row] * pivot[0] + out[row + 1] * pivot[1] + out[row + 2] * pivot[2];
  return out;
}
