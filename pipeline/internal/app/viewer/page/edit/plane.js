// Geometry on the map, where a point is [x, z] and a turn is in degrees anticlockwise from +Z.

/** @import { Vec2, Vec3 } from "kiln-runtime/wire" */

/** @type {(point: number[]) => Vec2} */
export const flat = (point) => [point[0], point[point.length - 1]];
/** @type {(a: Vec2, b: Vec2) => Vec2} */
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];
/** @type {(a: Vec2, b: Vec2) => Vec2} */
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];
/** @type {(a: Vec2, b: Vec2) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
/** @type {(point: Vec2, y: number) => Vec3} */
export const raised = ([x, z], y) => [x, y, z];
/** @type {(direction: Vec2) => number} */
export const heading = ([x, z]) => (Math.atan2(x, z) * 180) / Math.PI;
/** @type {(a: Vec3, b: Vec3, share: number) => Vec3} */
export const between = (a, b, share) => /** @type {Vec3} */ (a.map((from, axis) => from + (b[axis] - from) * share));
/** Rounds to a step, with no stray digits and no -0. @type {(value: number, step?: number) => number} */
export const rounded = (value, step = 0.01) => Number((Math.round(value / step) * step).toFixed(3)) + 0;

/**
 * @param {Vec2} point
 * @param {number} degrees
 * @returns {Vec2}
 */
export function turned([x, z], degrees) {
  const cos = Math.cos((degrees * Math.PI) / 180), sin = Math.sin((degrees * Math.PI) / 180);
  return [x * cos + z * sin, z * cos - x * sin];
}

/**
 * A place and a turn, which has coordinates of its own: +x to its left, and +z ahead.
 * @param {Vec2} at
 * @param {number} [turn]
 */
export function frameAt(at, turn = 0) {
  return {
    at,
    turn,
    toMap: (/** @type {Vec2} */ point) => plus(at, turned(point, turn)),
    toOwn: (/** @type {Vec2} */ point) => turned(minus(point, at), -turn),
  };
}

/** @typedef {ReturnType<typeof frameAt>} Frame */

/**
 * The nearest point of a line: which of its segments that is on, and how far along it.
 * @param {Vec2[]} line
 * @param {Vec2} point
 */
export function nearestOn(line, point) {
  let best = { index: 0, share: 0, at: line[0], gap: line.length ? distance(line[0], point) : Infinity };
  for (let index = 0; index + 1 < line.length; index++) {
    const [dx, dz] = minus(line[index + 1], line[index]), [px, pz] = minus(point, line[index]);
    const share = Math.min(Math.max((px * dx + pz * dz) / (dx * dx + dz * dz || 1), 0), 1);
    const at = plus(line[index], [dx * share, dz * share]), gap = distance(at, point);
    if (gap < best.gap) best = { index, share, at, gap };
  }
  return best;
}

/**
 * Whether a line, closed or not, surrounds a point.
 * @param {Vec2[]} ring
 * @param {Vec2} point
 */
export function encloses(ring, [x, z]) {
  const crossings = ring.filter(([ax, az], i) => {
    const [bx, bz] = ring[(i + 1) % ring.length];
    return az > z !== bz > z && x < ax + ((z - az) / (bz - az)) * (bx - ax);
  });
  return crossings.length % 2 === 1;
}

/**
 * @template T
 * @param {T[]} list
 * @param {(item: T) => number} measure
 * @param {number} [limit]
 * @returns {T | undefined} The one that measures least, if that is under the limit.
 */
export function least(list, measure, limit = Infinity) {
  let found;
  for (const item of list) {
    const size = measure(item);
    if (size < limit) [found, limit] = [item, size];
  }
  return found;
}

/**
 * A rectangle's corners, with the first again at the end.
 * @param {Vec2} low
 * @param {Vec2} high
 * @returns {Vec2[]}
 */
export const rectangle = (low, high) => [low, [high[0], low[1]], high, [low[0], high[1]], low];
