/** @import { Vec2, Vec3 } from "kiln-runtime/wire" */
import { between, flat, frameAt, heading, minus, nearestOn } from "./plane.js";

/** A road or a track as it was last built, which is what `along` measures. */
export class Route {
  #stations;

  /**
   * @param {string} name
   * @param {number[][]} stations Each is x, y, z, the distance along, and half the width.
   */
  constructor(name, stations) {
    this.name = name;
    this.#stations = stations;
    this.points = stations.map(([x, y, z]) => /** @type {Vec3} */ ([x, y, z]));
    this.line = this.points.map(flat);
    this.length = stations[stations.length - 1][3];
  }

  /** @param {number} distance */
  at(distance) {
    const index = Math.min(Math.max(this.#stations.findLastIndex((station) => station[3] <= distance), 0), this.#stations.length - 2);
    const [from, to] = [this.#stations[index], this.#stations[index + 1]];
    const share = Math.min(Math.max((distance - from[3]) / (to[3] - from[3] || 1), 0), 1);
    const point = between(this.points[index], this.points[index + 1], share);
    return { point, edge: from[4], frame: frameAt(flat(point), heading(minus(this.line[index + 1], this.line[index]))) };
  }

  /**
   * How far along it a point is, on which side, and how far beyond its edge.
   * @param {Vec2} point
   */
  nearest(point) {
    const { index, share, gap } = nearestOn(this.line, point), [from, to] = [this.#stations[index], this.#stations[index + 1]];
    const distance = from[3] + share * (to[3] - from[3]), { frame, edge } = this.at(distance);
    return { route: this, distance, side: frame.toOwn(point)[0] > 0 ? "left" : "right", beyond: gap - edge, gap };
  }
}
