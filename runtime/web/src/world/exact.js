// Math.sin and its kin differ between engines. These are the series of the Go runtime's package exact.

const sineTerms = [1, -1 / 6, 1 / 120, -1 / 5040, 1 / 362880, -1 / 39916800, 1 / 6227020800, -1 / 1307674368000, 1 / 355687428096000];
const cosineTerms = [1, -1 / 2, 1 / 24, -1 / 720, 1 / 40320, -1 / 3628800, 1 / 479001600, -1 / 87178291200, 1 / 20922789888000];
const artanhTerms = Array.from({ length: 11 }, (_, i) => 1 / (2 * i + 1));
const arctanTerms = artanhTerms.map((term, i) => (i % 2 ? -term : term));

/** @type {(x: number, terms: number[]) => number} */
const series = (x, terms) => terms.reduceRight((sum, term) => sum * x + term, 0);

/** @param {number} degrees */
export function sinCos(degrees) {
  const quarters = Math.sign(degrees) * Math.round(Math.abs(degrees) / 90);
  const x = (degrees - quarters * 90) * (Math.PI / 180);
  const sin = x * series(x * x, sineTerms), cos = series(x * x, cosineTerms);
  return [[sin, cos], [cos, -sin], [-sin, -cos], [-cos, sin]][quarters & 3];
}

/** @type {(x: number) => number} */
function atan(x) {
  if (Math.abs(x) > 1) return (Math.sign(x) * Math.PI) / 2 - atan(1 / x);
  const half = x / (1 + Math.sqrt(1 + x * x));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  return 4 * quarter * series(quarter * quarter, arctanTerms);
}

/**
 * The turn, in degrees, that faces along a direction on the plan.
 * @param {number} x
 * @param {number} z
 */
export function heading(x, z) {
  let radians = z === 0 ? (Math.sign(x) * Math.PI) / 2 : atan(x / z);
  if (z < 0) radians += x < 0 ? -Math.PI : Math.PI;
  return radians * (180 / Math.PI);
}

/** @param {number} x Above 0 and below 1. */
function log(x) {
  let fraction = x, doublings = 0;
  for (; fraction < Math.SQRT1_2; doublings--) fraction *= 2;
  const s = (fraction - 1) / (fraction + 1);
  return 2 * s * series(s * s, artanhTerms) + doublings * Math.LN2;
}

const wrap = (/** @type {bigint} */ n) => BigInt.asUintN(64, n);
const encoder = new TextEncoder();

/**
 * The key of something numbered within another, by SplitMix64.
 * @param {bigint} key
 * @param {number} n
 */
export function keyAt(key, n) {
  let h = wrap(key + 0x9e3779b97f4a7c15n * BigInt(n + 1));
  h = wrap((h ^ (h >> 30n)) * 0xbf58476d1ce4e5b9n);
  h = wrap((h ^ (h >> 27n)) * 0x94d049bb133111ebn);
  return h ^ (h >> 31n);
}

/**
 * The key of a named draw within another, by FNV-1a.
 * @param {bigint} key
 * @param {string} name
 */
export function keyOf(key, name) {
  const bytes = encoder.encode(name);
  return keyAt(bytes.reduce((hash, byte) => wrap((hash ^ BigInt(byte)) * 0x100000001b3n), key ^ 0xcbf29ce484222325n), bytes.length);
}

/** A key's number, above 0 and below 1. @param {bigint} key */
export const unitOf = (key) => (Number(key >> 12n) + 0.5) / 2 ** 52;

/**
 * The index of one option, by rendezvous hashing. It is -1 when none has a positive weight.
 * @param {bigint} key
 * @param {{ name: string, weight: number }[]} options
 */
export function drawAmong(key, options) {
  const scores = options.map(({ name, weight }) => weight / -log(unitOf(keyOf(key, name))));
  const best = Math.max(0, ...scores);
  return best > 0 ? scores.indexOf(best) : -1;
}
