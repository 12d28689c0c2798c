/** @import { Vec3 } from "../wire.js" */
import { heading } from "./exact.js";
import { firstWhere } from "./order.js";
import { boundsOf } from "./tree.js";
import { clamp, dot, hypot, lerp, sub, towards } from "./vector.js";

/** @type {(a: Vec3, b: Vec3) => number} */
export const between = (a, b) => hypot(hypot(b[0] - a[0], b[2] - a[2]), b[1] - a[1]);

/** @param {Vec3[]} points */
export const lengthOf = (points) => points.slice(1).reduce((metres, point, i) => metres + between(points[i], point), 0);

/** Two or more points, measured: a lane, a turn, a route or a path. */
export class Line {
  #bounds;

  /** @param {Vec3[]} points */
  constructor(points) {
    // A route to where it starts has one point.
    if (points.length === 1) points = [points[0], points[0]];
    this.points = points;
    /** The distance along the line of each point. */
    this.along = [0];
    for (let i = 1; i < points.length; i++) this.along.push(this.along[i - 1] + between(points[i - 1], points[i]));
    this.length = this.along[points.length - 1];
    this.#bounds = boundsOf(points);
  }

  /**
   * The point at a distance, held to the ends, and the way that the line runs there.
   * @param {number} along
   */
  on(along) {
    const i = firstWhere(this.along.length - 2, (k) => this.along[k + 1] > along);
    const a = this.points[i], b = this.points[i + 1];
    const share = clamp((along - this.along[i]) / (this.along[i + 1] - this.along[i]), 0, 1);
    return { at: towards(a, b, share), turn: heading(b[0] - a[0], b[2] - a[2]) };
  }

  /**
   * A quick test that the whole line is further than some reach from a point.
   * @param {Vec3} point
   * @param {number} reach
   */
  beyond([x, , z], reach) {
    const { min, max } = this.#bounds;
    return Math.max(min[0] - x, x - max[0], min[2] - z, z - max[2]) > reach;
  }

  /**
   * The distance along the line of its nearest place to a point, and the gap between the two.
   * @param {Vec3} point
   */
  nearest(point) {
    let best = { along: 0, gap: Infinity };
    for (let i = 1; i < this.points.length; i++) {
      const a = this.points[i - 1], b = this.points[i], metres = this.along[i] - this.along[i - 1];
      const share = clamp(dot(sub(point, a), sub(b, a)) / (metres * metres), 0, 1);
      const gap = between(point, towards(a, b, share));
      if (gap < best.gap) best = { along: lerp(this.along[i - 1], this.along[i], share), gap };
    }
    return best;
  }
}
