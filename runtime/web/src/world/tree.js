/** @import { Bounds, Vec3 } from "../wire.js" */
import { along, sub, towards } from "./vector.js";

/** Keeps rounding from hiding a hit on the very side of some bounds. */
export const padding = 1e-5;

/**
 * @param {Vec3[]} points
 * @returns {Bounds}
 */
export function boundsOf(points) {
  /** @type {Bounds} */
  const { min, max } = { min: [Infinity, Infinity, Infinity], max: [-Infinity, -Infinity, -Infinity] };
  for (const point of points) {
    for (let axis = 0; axis < 3; axis++) {
      min[axis] = Math.min(min[axis], point[axis]);
      max[axis] = Math.max(max[axis], point[axis]);
    }
  }
  return { min, max };
}

/** @type {(bounds: Bounds, margin: number) => Bounds} */
export const grown = ({ min, max }, margin) => ({ min: along(min, [1, 1, 1], -margin), max: along(max, [1, 1, 1], margin) });

/** A box that moves along a ray: all that a question can touch. Each hit shortens its reach. */
export class Probe {
  /**
   * @param {Vec3} from The middle of the box.
   * @param {Vec3} direction Of unit length.
   * @param {number} reach
   * @param {Vec3} [half] Half of the box's size.
   */
  constructor(from, direction, reach, half = [0, 0, 0]) {
    this.from = from;
    this.direction = direction;
    this.reach = reach;
    this.half = half;
    // A finite stand-in for 1/0 keeps NaN out of the slab test.
    this.inverse = [1 / (direction[0] || 1e-30), 1 / (direction[1] || 1e-30), 1 / (direction[2] || 1e-30)];
  }
}

/**
 * A hierarchy of bounds, each halved at the median of its longest side. A leaf has an item, and any other
 * node two children that lie along an axis.
 * @typedef {Bounds & { item: number, axis: number, children: Tree[] }} Tree
 */

/**
 * Files some items, which are named by their index.
 * @param {Bounds[]} bounds
 */
export function treeOf(bounds) {
  const leaves = bounds.map((each, item) => ({ ...grown(each, padding), item, axis: 0, children: [] }));
  return leaves.length ? join(leaves) : undefined;
}

/** @type {(leaves: Tree[]) => Tree} */
function join(leaves) {
  if (leaves.length === 1) return leaves[0];
  const middles = boundsOf(leaves.map(({ min, max }) => towards(min, max, 0.5)));
  const spread = sub(middles.max, middles.min), axis = Math.max(0, spread.indexOf(Math.max(...spread)));
  leaves.sort((a, b) => a.min[axis] + a.max[axis] - (b.min[axis] + b.max[axis]) || a.item - b.item);
  const half = leaves.length >> 1, children = [join(leaves.slice(0, half)), join(leaves.slice(half))];
  return { ...boundsOf(children.flatMap(({ min, max }) => [min, max])), item: -1, axis, children };
}

/**
 * Visits the items that a probe touches, roughly nearest first, with the distances between which it does.
 * @param {Tree | undefined} tree
 * @param {Probe} probe
 * @param {(item: number, enter: number, leave: number) => void} visit May shorten the probe.
 */
export function walk(tree, probe, visit) {
  if (!tree) return;
  const { from, half, inverse } = probe;
  let enter = 0, leave = probe.reach;
  for (let axis = 0; axis < 3; axis++) {
    const low = (tree.min[axis] - half[axis] - from[axis]) * inverse[axis];
    const high = (tree.max[axis] + half[axis] - from[axis]) * inverse[axis];
    const near = low > high ? high : low, far = low > high ? low : high;
    if (near > enter) enter = near;
    if (far < leave) leave = far;
  }
  if (!(enter <= leave)) return;
  if (tree.item >= 0) {
    visit(tree.item, enter, leave);
    return;
  }
  const nearer = probe.direction[tree.axis] < 0 ? 1 : 0;
  walk(tree.children[nearer], probe, visit);
  walk(tree.children[1 - nearer], probe, visit);
}
