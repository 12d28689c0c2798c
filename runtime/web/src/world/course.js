// Questions about circuits and arenas.
/** @import { Arena, Circuit, Path, Vec3 } from "../wire.js" */
import { sinCos } from "./exact.js";
import { firstWhere } from "./order.js";
import { along, clamp, cross, distance, dot, hypot, lerp, same, sub, towards, unit } from "./vector.js";

/**
 * @typedef {object} Progress
 * @property {number} distance From 0 up to the length of a loop. On a sprint it is negative behind the start line.
 * @property {string} branch The branch that the point is on. It is empty on the route.
 * @property {number} offset Metres to the right of the centre line.
 * @property {number} height Metres above the deck.
 * @property {number} outside How far the point is beyond the edge or the end of the deck.
 */

/** Where a branch shares the route's deck, the route wins by this many metres. */
const favour = 0.25;

/** How far under the deck a gate still counts, since a vehicle's origin dips with its suspension. */
const gateSill = 1;

/**
 * How far along the lap a point is. A bridge and the deck under it are told apart.
 * @param {Circuit} circuit
 * @param {Vec3} point
 * @returns {Progress}
 */
export function progressOn(circuit, point) {
  let best = locate(circuit, point), least = hypot(best.outside, best.height) - favour;
  for (const branch of circuit.branches ?? []) {
    const on = locate(branch, point), miss = hypot(on.outside, on.height);
    if (miss >= least) continue;
    best = { ...on, branch: branch.name, distance: lerp(branch.from, branch.to, on.distance / branch.distance[branch.distance.length - 1]) };
    least = miss;
  }
  return circuit.loop ? { ...best, distance: best.distance % circuit.length } : best;
}

/** @type {(track: Path, point: Vec3) => Progress} */
function locate(track, point) {
  const { centreline, width, left } = track, { i, share } = nearest(track, point);
  const there = (/** @type {number[]} */ values) => lerp(values[i], values[i + 1], share);
  const step = sub(centreline[i + 1], centreline[i]);
  const away = sub(point, along(centreline[i], step, share));
  const [sin, cos] = sinCos(there(track.bank));
  const right = along([0, sin, 0], unit([-step[2], 0, step[0]]), cos);
  const up = unit(cross(right, step));
  const offset = dot(away, right), last = centreline.length - 1;
  let outside = Math.max(0, offset - lerp(width[i] - left[i], width[i + 1] - left[i + 1], share), -offset - there(left));
  const atEnd = (i === 0 && share === 0) || (i + 1 === last && share === 1);
  if (atEnd && !same(centreline[0], centreline[last])) outside = hypot(outside, dot(away, cross(up, right)));
  return { distance: there(track.distance), branch: "", offset, height: dot(away, up), outside };
}

/**
 * The section after which the centre line passes nearest to a point, and how far towards the next.
 * @param {Path} track
 * @param {Vec3} point
 */
function nearest({ centreline, distance: distances }, point) {
  let best = { i: 0, share: 0, gap: Infinity };
  for (let i = 0; i + 1 < centreline.length;) {
    const from = centreline[i], step = sub(centreline[i + 1], from);
    const share = clamp(dot(sub(point, from), step) / dot(step, step), 0, 1);
    const gap = distance(point, along(from, step, share));
    if (gap < best.gap) best = { i, share, gap };
    // The line cannot come nearer than it has been in less road than the difference.
    const clear = distances[i + 1] + gap - best.gap, rest = i + 2;
    i += 1 + firstWhere(centreline.length - rest, (k) => distances[rest + k] >= clear);
  }
  return best;
}

/**
 * The last respawn pose at or before a distance, or else the first.
 * @param {Circuit} circuit
 * @param {number} metres
 */
export function respawnAt({ respawns }, metres) {
  return respawns.findLast((pose) => pose.distance <= metres) ?? respawns[0];
}

/**
 * The share of a move that is done when it passes through a gate in the direction of the race, if it does.
 * Swap the points to learn of a crossing the wrong way.
 * @param {Circuit["gates"][number]} gate
 * @param {Vec3} from
 * @param {Vec3} to
 */
export function gateCrossed(gate, from, to) {
  const before = dot(sub(from, gate.at), gate.forward), after = dot(sub(to, gate.at), gate.forward);
  if (!(before < 0 && after >= 0)) return undefined;
  const share = before / (before - after), at = sub(towards(from, to, share), gate.at);
  const across = dot(at, cross(gate.forward, gate.up)), up = dot(at, gate.up);
  return Math.abs(across) > gate.width / 2 || up < -gateSill || up > gate.height ? undefined : share;
}

/**
 * Whether a point is over a zone's disc, and within some metres of its deck's height.
 * @param {NonNullable<Arena["zones"]>[number]} zone
 * @param {Vec3} point
 * @param {number} reach
 */
export function zoneContains({ at, radius }, [x, y, z], reach) {
  return hypot(x - at[0], z - at[2]) <= radius && Math.abs(y - at[1]) <= reach;
}
