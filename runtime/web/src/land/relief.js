// The Go runtime's package relief, step for step, so that both give the same bits.
/** @import { Noise } from "../wire.js" */
import { keyAt, keyOf, unitOf } from "../world/exact.js";
import { hypot, lerp, smoothstep } from "../world/vector.js";
import { latticeOf, nearest } from "./keys.js";

/** @typedef {(x: number, z: number) => number} Field */

const gradients = [[1, 1], [-1, 1], [1, -1], [-1, -1], [Math.SQRT2, 0], [-Math.SQRT2, 0], [0, Math.SQRT2], [0, -Math.SQRT2]];
const fade = (/** @type {number} */ t) => t * t * t * (t * (t * 6 - 15) + 10);

/** @type {(key: bigint) => Field} */
function gradientNoise(key) {
  const gradientAt = latticeOf(key, (own) => gradients[Number(own & 7n)]);
  return (x, z) => {
    const column = Math.floor(x), row = Math.floor(z), u = x - column, v = z - row;
    const slope = (/** @type {number} */ right, /** @type {number} */ down) => {
      const gradient = gradientAt(column + right, row + down);
      return gradient[0] * (u - right) + gradient[1] * (v - down);
    };
    return lerp(lerp(slope(0, 0), slope(1, 0), fade(u)), lerp(slope(0, 1), slope(1, 1), fade(u)), fade(v));
  };
}

/** @type {(noise: Noise, key: bigint) => Field} */
function rolling({ height, size, octaves, roughness, rugged }, key) {
  const layers = Array.from({ length: octaves }, (_, octave) => gradientNoise(keyAt(key, octave)));
  return (worldX, worldZ) => {
    let x = worldX * (1 / size), z = worldZ * (1 / size), sum = 0, total = 0, weight = 1;
    for (let octave = 0; octave < octaves; octave++) {
      const turnedX = x * 0.8 + z * 0.6 + 0.37, turnedZ = z * 0.8 + -x * 0.6 + 0.71;
      const value = layers[octave](turnedX, turnedZ);
      sum += weight * lerp(value, 0.7 - 2.4 * Math.abs(value), rugged / (1 + octave * octave));
      total += weight;
      weight *= roughness;
      x = turnedX * 2;
      z = turnedZ * 2;
    }
    return (height * sum) / total;
  };
}

/** A zigzag across some direction, and its slope that way. @param {bigint} key */
function furrowsOf(key) {
  const middleAt = latticeOf(key, (own) => [lerp(0.25, 0.75, unitOf(own)), lerp(0.25, 0.75, unitOf(keyAt(own, 1)))]);
  return (/** @type {number} */ x, /** @type {number} */ z, /** @type {number} */ acrossX, /** @type {number} */ acrossZ) => {
    let value = 0, slope = 0, total = 0;
    for (let i = 0; i < 9; i++) {
      const column = Math.floor(x) + (i % 3) - 1, row = Math.floor(z) + Math.floor(i / 3) - 1, middle = middleAt(column, row);
      const awayX = x - (column + middle[0]), awayZ = z - (row + middle[1]);
      const near = Math.max(0, 1 - (awayX * awayX + awayZ * awayZ) / (1.25 * 1.25)), weight = near * near * near * near;
      const along = awayX * acrossX + awayZ * acrossZ, phase = along - nearest(along);
      value += weight * (0.4 - 2 * Math.abs(phase));
      slope -= weight * 16 * phase * (1 - 2 * Math.abs(phase));
      total += weight;
    }
    return [value / total, slope / total];
  };
}

/** @type {(key: bigint, smooth: Field, spacing: number, amount: number) => Field} */
function weathered(key, smooth, spacing, amount) {
  if (!amount) return smooth;
  const east = gradientNoise(keyOf(key, "east")), south = gradientNoise(keyOf(key, "south"));
  const furrows = [0, 1, 2, 3].map((octave) => furrowsOf(keyAt(key, octave))), step = spacing / 8, wander = 1 / (spacing * 1.5);
  return (x, z) => {
    let height = smooth(x, z), upX = (smooth(x + step, z) - smooth(x - step, z)) / (2 * step), upZ = (smooth(x, z + step) - smooth(x, z - step)) / (2 * step);
    let strength = amount * 0.34 * Math.min(1, hypot(upX, upZ)), size = spacing;
    const warpedX = x + east(x * wander, z * wander) * (spacing * 0.22), warpedZ = z + south(x * wander, z * wander) * (spacing * 0.22);
    for (let octave = 0; octave < 4 && strength > 0 && (octave === 0 || size >= 7); octave++) {
      const length = hypot(upX, upZ) || 1, acrossX = upZ / length, acrossZ = -(upX / length);
      const [value, slope] = furrows[octave](warpedX * (1 / size), warpedZ * (1 / size), acrossX, acrossZ);
      height += strength * size * value;
      upX += acrossX * (1.3 * strength * slope);
      upZ += acrossZ * (1.3 * strength * slope);
      size /= 2;
      strength *= 0.9;
    }
    return height;
  };
}

/** The key is the terrain's. @type {(noise: Noise | undefined, key: bigint) => Field} */
export function hillsOf(noise, key) {
  if (!noise) return () => 0;
  const own = keyAt(key, noise.seed);
  return weathered(own, rolling(noise, own), noise.size / 4, noise.rugged);
}

/** From 0 in a clearing to 1 in a wood. The key is the land's. @type {(key: bigint, clumps: number) => Field} */
export function woodlandOf(key, clumps) {
  const corner = latticeOf(keyOf(key, "clumps"), unitOf);
  return (worldX, worldZ) => {
    const x = worldX * (1 / clumps), z = worldZ * (1 / clumps), column = Math.floor(x), row = Math.floor(z);
    const u = smoothstep(0, 1, x - column), v = smoothstep(0, 1, z - row);
    return smoothstep(0.4, 0.6, lerp(lerp(corner(column, row), corner(column + 1, row), u), lerp(corner(column, row + 1), corner(column + 1, row + 1), u), v));
  };
}

/** @type {(band: number[], x: number, soft: number) => number} */
const holds = ([from, to], x, soft) => smoothstep(from - soft, from + soft, x) * (1 - smoothstep(to - soft, to + soft, x));

/** How much a biome covers the ground. @type {(biome: { heights: number[], slopes: number[] }, height: number, slope: number) => number} */
export const shareOf = ({ heights, slopes }, height, slope) => holds(heights, height, 0.4) * holds(slopes, slope, 5);
