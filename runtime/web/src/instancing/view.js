/** @import { Bounds, Vec3 } from "../wire.js" */
/** @import { InstancingEngine } from "./instancer.js" */

/** What a camera sees, in the frame of a root. */
export class View {
  /** The left, right, bottom and top planes, each as a unit normal that points inwards and an offset. */
  #sides;

  /**
   * @template Node, Camera
   * @param {InstancingEngine<Node, Camera, never>} engine
   * @param {Camera} camera
   * @param {Node} root
   */
  static of(engine, camera, root) {
    return new View(engine.eye(camera, root), engine.lens(camera, root));
  }

  /**
   * @param {Vec3} eye
   * @param {ArrayLike<number>} lens
   */
  constructor(eye, lens) {
    this.eye = eye;
    this.#sides = [[0, 1], [0, -1], [1, 1], [1, -1]].map(([row, sign]) => {
      const plane = [0, 4, 8, 12].map((column) => lens[column + 3] + sign * lens[column + row]);
      const length = Math.hypot(plane[0], plane[1], plane[2]);
      return plane.map((value) => value / length);
    });
  }

  /**
   * How far off the middle of a sphere is, or Infinity if none of it is in view.
   * @param {Vec3} centre
   * @param {number} radius
   */
  distanceTo(centre, radius) {
    const x = centre[0], y = centre[1], z = centre[2], { eye } = this;
    for (const side of this.#sides) if (side[0] * x + side[1] * y + side[2] * z + side[3] < -radius) return Infinity;
    return Math.sqrt((x - eye[0]) ** 2 + (y - eye[1]) ** 2 + (z - eye[2]) ** 2);
  }
}

/** @returns {Bounds} */
export const noBounds = () => ({ min: [Infinity, Infinity, Infinity], max: [-Infinity, -Infinity, -Infinity] });

/**
 * Grows some bounds to hold a sphere.
 * @param {Bounds} bounds
 * @param {Vec3} centre
 * @param {number} radius
 */
export function enclose({ min, max }, centre, radius) {
  for (let axis = 0; axis < 3; axis++) {
    min[axis] = Math.min(min[axis], centre[axis] - radius);
    max[axis] = Math.max(max[axis], centre[axis] + radius);
  }
}

/**
 * How far some bounds reach from the origin.
 * @param {Bounds} bounds
 */
export const reachOf = ({ min, max }) => Math.hypot(...max.map((high, axis) => Math.max(high, -min[axis])));
