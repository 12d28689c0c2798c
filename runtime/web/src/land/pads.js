/** @import { Vec2 } from "../wire.js" */
import { clamp, hypot, lerp } from "../world/vector.js";

/**
 * A rectangle of land that a game levels, for a road or a building. Props make way for it.
 * @typedef {object} Pad
 * @property {Vec2} min Its least x and z.
 * @property {Vec2} max
 * @property {number} height That of its middle.
 * @property {Vec2} [slope] How much it rises with each metre east and south.
 * @property {boolean} [cutOnly] Leaves lower ground alone, as under a bridge.
 */

/** A bank rises or falls by `bankSlope` a metre at first, and ever more steeply, so that it ends within `bankReach`. */
const bankSlope = 0.5;
export const bankReach = 24;
const squareMetres = 64, propMargin = 2;

/** @type {(x: number, z: number) => string} */
const squareOf = (x, z) => `${Math.floor(x / squareMetres)} ${Math.floor(z / squareMetres)}`;

/** A coordinate held to a pad, whose edges are first moved out to multiples of a step. @type {(pad: Pad, axis: number, x: number, step: number) => number} */
const held = ({ min, max }, axis, x, step) => clamp(x, Math.floor(min[axis] / step) * step, Math.ceil(max[axis] / step) * step);

export class Pads {
  /** @type {Map<string, Pad>} */
  all = new Map();
  /** Those that may shape each square. @type {Map<string, Pad[]>} */
  #near = new Map();
  #step;

  /** @param {number} step The distance between the samples of the ground. */
  constructor(step) {
    this.#step = step;
  }

  /**
   * @param {string} name
   * @param {Pad | undefined} pad
   */
  set(name, pad) {
    const old = this.all.get(name);
    for (const square of old ? this.#squaresOf(old) : []) this.#near.set(square, (this.#near.get(square) ?? []).filter((each) => each !== old));
    if (!pad) return void this.all.delete(name);
    this.all.set(name, pad);
    for (const square of this.#squaresOf(pad)) this.#near.set(square, [...(this.#near.get(square) ?? []), pad]);
  }

  /**
   * A natural height at a point of the lattice, cut and filled. Where two pads disagree the cut wins, so that the ground never rises through one.
   * @param {number} natural
   * @param {number} x
   * @param {number} z
   */
  levelled(natural, x, z) {
    let floor = -Infinity, ceiling = Infinity;
    for (const pad of (this.all.size && this.#near.get(squareOf(x, z))) || []) {
      const onX = held(pad, 0, x, this.#step), onZ = held(pad, 1, z, this.#step), gap = hypot(x - onX, z - onZ);
      if (gap >= bankReach) continue;
      const { min, max, slope = [0, 0] } = pad, slack = (bankSlope * gap) / (1 - gap / bankReach);
      const level = pad.height + (slope[0] * (onX - lerp(min[0], max[0], 0.5)) + slope[1] * (onZ - lerp(min[1], max[1], 0.5)));
      ceiling = Math.min(ceiling, level + slack);
      if (!pad.cutOnly) floor = Math.max(floor, level - slack);
    }
    return Math.min(Math.max(natural, floor), ceiling);
  }

  /**
   * @param {number} x
   * @param {number} z
   */
  displaces(x, z) {
    return (this.#near.get(squareOf(x, z)) ?? []).some((pad) => hypot(x - held(pad, 0, x, this.#step), z - held(pad, 1, z, this.#step)) < propMargin);
  }

  /** @param {Pad} pad */
  *#squaresOf({ min, max }) {
    const reach = bankReach + this.#step, first = (/** @type {number} */ x) => Math.floor((x - reach) / squareMetres) * squareMetres;
    for (let x = first(min[0]); x <= max[0] + reach; x += squareMetres) {
      for (let z = first(min[1]); z <= max[1] + reach; z += squareMetres) yield squareOf(x, z);
    }
  }
}
