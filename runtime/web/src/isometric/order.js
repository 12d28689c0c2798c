/** @import { Vec2, Vec3 } from "../wire.js" */

/**
 * Something upright. `lot` is the ground that it takes along X and Z, about `at`. `span` is the least and the greatest
 * x of its picture.
 * @typedef {{ at: Vec3, lot: Vec2, span: Vec2 }} Standing
 */

/** Lots that overlap by less than this many metres only touch. */
const touch = 0.01;

/** Whether some of one lot lies north-west of some of the other. @type {(a: Standing, b: Standing) => boolean} */
const reachesBehind = (a, b) => a.at[0] - b.at[0] + touch < (a.lot[0] + b.lot[0]) / 2 && a.at[2] - b.at[2] + touch < (a.lot[1] + b.lot[1]) / 2;

/** @type {(a: Standing, b: Standing) => number} */
const byMiddle = (a, b) => a.at[0] + a.at[2] - (b.at[0] + b.at[2]) || a.at[0] - b.at[0] || a.at[1] - b.at[1];

/**
 * The order in which to draw things, so that each hides those behind it.
 *
 * No one number for each thing can give this: a hut may be before a long hall and yet further from the eye than its middle.
 * So each is drawn after those behind it that share some columns of the screen. Lots that overlap go by their middles.
 * @template {Standing} T
 * @param {Iterable<T>} things
 * @returns {T[]}
 */
export function backToFront(things) {
  const nodes = [...things].map((thing) => ({ thing, behind: /** @type {number[]} */ ([]), seen: false }));
  nodes.sort((a, b) => byMiddle(a.thing, b.thing));
  const fromLeft = [...nodes.keys()].sort((i, k) => nodes[i].thing.span[0] - nodes[k].thing.span[0]);
  fromLeft.forEach((i, place) => {
    for (let next = place + 1; next < nodes.length && nodes[fromLeft[next]].thing.span[0] < nodes[i].thing.span[1]; next++) {
      const further = Math.min(i, fromLeft[next]), nearer = Math.max(i, fromLeft[next]);
      if (reachesBehind(nodes[further].thing, nodes[nearer].thing)) nodes[nearer].behind.push(further);
      else if (reachesBehind(nodes[nearer].thing, nodes[further].thing)) nodes[further].behind.push(nearer);
    }
  });
  const order = [];
  // A walk in depth, with a stack of its own, since a chain may be as long as the town.
  for (const first of nodes) {
    const stack = first.seen ? [] : [first];
    for (let node = stack.at(-1); node; node = stack.at(-1)) {
      node.seen = true;
      const behind = node.behind.pop();
      if (behind === undefined) {
        order.push(node.thing);
        stack.pop();
      } else if (!nodes[behind].seen) {
        stack.push(nodes[behind]);
      }
    }
  }
  return order;
}
