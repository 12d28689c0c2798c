/** @import { Vec3 } from "../wire.js" */
/** @import { Place, Spot } from "./tile.js" */
import { shareNearest, side } from "./tile.js";
import { along, clamp, distance, dot, sub, towards, unit } from "./vector.js";

/**
 * Where a way enters a triangle: between two points of an edge, or at one point. One that `ends` is the last of a
 * stretch, and has a `link` if one leads on from it.
 * @typedef {Spot & { left: Vec3, right: Vec3, ends?: boolean, link?: string }} Gate
 */

/** Keeps a way off the very ends of an edge, where several triangles meet. */
const shave = 0.005;

/** @type {(spot: Spot) => Gate} */
export const pointGate = ({ place, at }) => ({ place, at, left: at, right: at });

/** Leads out of a triangle by one of its edges. @type {(from: Place, edge: number, beyond: Place) => Gate} */
export function gateOf({ corners }, edge, beyond) {
  const right = corners[edge], left = corners[(edge + 1) % 3], share = shave / distance(left, right);
  return { place: beyond, at: left, left: towards(left, right, share), right: towards(right, left, share) };
}

/** The point of a gate by which the way from one point to another is shortest. @type {(gate: Gate, from: Vec3, to: Vec3) => Vec3} */
export function between({ left, right }, from, to) {
  const near = Math.abs(side(right, left, from)), far = Math.abs(side(right, left, to));
  const crossing = towards(from, to, clamp(near / (near + far), 0, 1));
  return towards(right, left, shareNearest(right, left, crossing));
}

/**
 * The same where a metre beyond the gate costs some multiple of one before it. The way then bends as light does,
 * and so crosses a road nearly square. The point is found by halving.
 * @type {(gate: Gate, from: Vec3, to: Vec3, times: number) => Vec3}
 */
export function refracted({ left, right }, from, to, times) {
  let low = right, high = left;
  for (let round = 0; round < 10; round++) {
    const at = towards(low, high, 0.5), pull = along(unit(sub(from, at)), unit(sub(to, at)), times);
    if (dot(pull, sub(left, right)) > 0) low = at;
    else high = at;
  }
  return towards(low, high, 0.5);
}

/**
 * How a gate lies in the view from a point between two others: whether it narrows either side, or lies wholly past it.
 * @param {Vec3} from
 * @param {Vec3} leftmost
 * @param {Vec3} rightmost
 * @param {Gate} gate
 */
export function seenFrom(from, leftmost, rightmost, { left, right }) {
  const narrowsLeft = side(from, leftmost, left) <= 0, narrowsRight = side(from, rightmost, right) >= 0;
  return { narrowsLeft, narrowsRight, pastLeft: narrowsRight && side(from, leftmost, right) > 0, pastRight: narrowsLeft && side(from, rightmost, left) < 0 };
}
