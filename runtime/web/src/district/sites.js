/** @import { Paint } from "../scene/ranges.js" */
/** @import { Vec3 } from "../wire.js" */
import { linearOf } from "../color.js";
import { Table } from "../instancing/table.js";

/** A position is kept as a whole number of these metres and a remainder, so 32 bits hold it at any distance. */
export const blockMetres = 1024;

/** @param {number} metres */
export const blockOf = (metres) => Math.round(metres / blockMetres) * blockMetres;

/**
 * What tells a district's buildings apart, as the shader reads it. A site is x, y and z within a block and the
 * seed; the block's x and z, and the sine and cosine of the turn, times the scale; and four floats for each paint group.
 */
export class Sites {
  table = new Table();
  /** The addresses that were given back, by their number of paint groups. @type {number[][]} */
  #spare = [];

  /**
   * @param {{ at: Vec3, turn: number, scale: number }} pose
   * @param {number} seed
   * @param {[string, Vec3][]} baked
   * @param {Paint} paint
   */
  add({ at: [x, y, z], turn, scale }, seed, baked, paint) {
    const address = this.#spare[baked.length]?.pop() ?? this.table.take(8 + 4 * baked.length);
    const { words, floats } = this.table, radians = (turn * Math.PI) / 180;
    floats.set([x - blockOf(x), y, z - blockOf(z), 0, blockOf(x), blockOf(z), scale * Math.sin(radians), scale * Math.cos(radians)], address);
    words[address + 3] = seed;
    // The fourth float of a paint is how bright it was baked, or -1 to leave it so.
    baked.forEach(([group, color], i) => {
      floats.set(Object.hasOwn(paint, group) ? [...linearOf(paint[group]), Math.max(...color)] : [0, 0, 0, -1], address + 8 + 4 * i);
    });
    this.table.stale = true;
    return address;
  }

  /**
   * @param {number} address
   * @param {number} groups
   */
  remove(address, groups) {
    (this.#spare[groups] ??= []).push(address);
  }
}
