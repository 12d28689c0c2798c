/** @import { Vec3 } from "../wire.js" */
/** @import { Probe } from "./tree.js" */
import { along, clamp, cross, dot, length, sub, towards, unit } from "./vector.js";

/** @typedef {[Vec3, Vec3, Vec3]} Triangle A surface that is met from either side. */
/** @typedef {{ a: Vec3, b: Vec3, radius: number }} Capsule All that lies within a radius of the line from a to b. */
/** @typedef {{ distance: number, at: Vec3, normal: Vec3 }} Contact */

/** @param {Triangle} triangle */
export const normalOf = ([a, b, c]) => unit(cross(sub(b, a), sub(c, a)));

/**
 * The test of Möller and Trumbore, a little generous so that no ray slips between neighbours.
 * @param {Triangle} triangle
 * @param {Probe} ray
 */
export function castTriangle([a, b, c], { from, direction, reach }) {
  const slack = 1e-7, first = sub(b, a), second = sub(c, a), offset = sub(from, a);
  const p = cross(direction, second), determinant = dot(first, p);
  const u = dot(offset, p) / determinant;
  if (!(Math.abs(determinant) > 1e-12 && u >= -slack && u <= 1 + slack)) return undefined;
  const q = cross(offset, first);
  const v = dot(direction, q) / determinant, distance = dot(second, q) / determinant;
  return v >= -slack && u + v <= 1 + slack && distance >= 0 && distance <= reach ? distance : undefined;
}

/** Whether a point lies over or under a triangle. @type {(triangle: Triangle, point: Vec3, normal: Vec3) => boolean} */
const holds = (triangle, point, normal) => triangle.every((from, i) => dot(cross(sub(triangle[(i + 1) % 3], from), sub(point, from)), normal) > 0);

/** @type {(a: Vec3, b: Vec3, point: Vec3) => Vec3} */
function nearestOnSegment(a, b, point) {
  const step = sub(b, a);
  return along(a, step, clamp(dot(sub(point, a), step) / dot(step, step), 0, 1));
}

/** The points of a..b and of c..d that are nearest to each other. @type {(a: Vec3, b: Vec3, c: Vec3, d: Vec3) => [Vec3, Vec3]} */
function nearestOfSegments(a, b, c, d) {
  const first = sub(b, a), second = sub(d, c), across = cross(first, second);
  const onFirst = along(a, first, clamp(dot(cross(sub(c, a), second), across) / dot(across, across), 0, 1));
  const onSecond = nearestOnSegment(c, d, onFirst);
  return [nearestOnSegment(a, b, onSecond), onSecond];
}

/**
 * A triangle's nearest point to a segment, and the way from there to the segment.
 * @type {(triangle: Triangle, a: Vec3, b: Vec3) => { at: Vec3, gap: Vec3 }}
 */
export function nearestOnTriangle(triangle, a, b) {
  const normal = normalOf(triangle), heights = [dot(sub(a, triangle[0]), normal), dot(sub(b, triangle[0]), normal)];
  if (heights[0] * heights[1] < 0) {
    const through = towards(a, b, heights[0] / (heights[0] - heights[1]));
    if (holds(triangle, through, normal)) return { at: through, gap: [0, 0, 0] };
  }
  let best = { at: a, gap: a }, least = Infinity;
  /** @type {(at: Vec3, onSegment: Vec3) => void} */
  const offer = (at, onSegment) => {
    const gap = sub(onSegment, at);
    if (dot(gap, gap) >= least) return;
    best = { at, gap };
    least = dot(gap, gap);
  };
  [a, b].forEach((end, i) => holds(triangle, end, normal) && offer(along(end, normal, -heights[i]), end));
  triangle.forEach((from, i) => offer(...nearestOfSegments(from, triangle[(i + 1) % 3], a, b)));
  return best;
}

/** A capsule that closes by less than a millimetre in a metre slides, so it does not catch on the seams of a floor. */
const grazing = 1e-3;
const touching = 1e-9, mostRounds = 64;

/**
 * Where a moving capsule first presses on a triangle. Newton's method closes the gap from outside, and never overshoots.
 * @type {(triangle: Triangle, capsule: Capsule, probe: Probe) => Contact | undefined}
 */
export function sweepTriangle(triangle, { a, b, radius }, { direction, reach }) {
  for (let round = 0, distance = 0; round < mostRounds && distance <= reach; round++) {
    const { at, gap } = nearestOnTriangle(triangle, along(a, direction, distance), along(b, direction, distance));
    const normal = unit(gap), closing = -dot(normal, direction), room = length(gap) - radius;
    if (!(closing > grazing)) break;
    if (room <= touching) return { distance, at, normal };
    distance += room / closing;
  }
  return undefined;
}
