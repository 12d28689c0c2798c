/** @import { Land as LandData, Vec2 } from "../wire.js" */
/** @import { Pad } from "./pads.js" */
/** @import { Field } from "./relief.js" */
import { heading, keyOf } from "../world/exact.js";
import { hypot, lerp } from "../world/vector.js";
import { rounded } from "./keys.js";
import { Pads } from "./pads.js";
import { hillsOf, shareOf } from "./relief.js";
import { Scatters } from "./scatters.js";

/** Heights are rounded down to the grid that levels are baked on. @param {number} height */
export const onGrid = (height) => Math.floor(height * 512 + 0.01) / 512;

/** Terrain with no edges. Its answers are a pure function of its seed and its pads, and equal the Go runtime's. */
export class Land {
  #scatters;
  /** @type {Field} */
  #levelled = (x, z) => this.pads.levelled(this.hills(x, z), x, z);
  /** Told of each pad that comes or goes. @type {Set<(pad: Pad) => void>} */
  watchers = new Set();

  /** @param {LandData} data */
  constructor(data) {
    const { water = -Infinity, lava = -Infinity } = data;
    /** The land's JSON. */
    this.data = data;
    this.hills = hillsOf(data.noise, keyOf(BigInt(data.key), "terrain"));
    this.pads = new Pads(data.step);
    /** The higher of the water and the lava. With neither, it lies infinitely deep. */
    this.liquid = { height: Math.max(water, lava), material: lava > water ? "lava" : "water" };
    this.#scatters = new Scatters(data, (x, z) => this.natural(x, z), this.liquid.height);
  }

  /** The height of the ground, with its pads. @type {Field} */
  height(x, z) {
    return this.#interpolate(x, z, this.#levelled);
  }

  /** The height that it would have with no pads. @type {Field} */
  natural(x, z) {
    return this.#interpolate(x, z, this.hills);
  }

  /** The height of the water's surface, if water covers the ground there. Lava is not water. @type {(x: number, z: number) => number | undefined} */
  water(x, z) {
    const { height, material } = this.liquid;
    return material === "water" && this.height(x, z) < height ? height : undefined;
  }

  /** The water or the lava that covers a point, or else the ground of its square metre. @type {(x: number, z: number) => string} */
  material(x, z) {
    if (this.height(x, z) < this.liquid.height) return this.liquid.material;
    const { step, biomes } = this.data, across = (Math.floor(x) + 0.5) / step, down = (Math.floor(z) + 0.5) / step;
    const column = Math.floor(across), row = Math.floor(down), u = across - column, v = down - row;
    const [nw, ne, sw, se] = [[0, 0], [1, 0], [0, 1], [1, 1]].map(([right, below]) => this.#normalAndHeight(column + right, row + below));
    const at = nw.map((_, i) => lerp(lerp(nw[i], ne[i], u), lerp(sw[i], se[i], u), v)), slope = heading(hypot(at[0], at[2]), at[1]);
    return (biomes.findLast((biome) => shareOf(biome, at[3], slope) >= 0.5) ?? biomes[0]).material;
  }

  /**
   * The props that stand in a rectangle. Its east and south edges are not in it.
   * @param {Vec2} from Its least x and z.
   * @param {Vec2} to
   */
  props(from, to) {
    const props = this.#scatters.within(from, to).filter(({ at: [x, , z] }) => !this.pads.displaces(x, z));
    for (const { at } of props) at[1] = rounded(this.height(at[0], at[2]), 1e4);
    return props;
  }

  /**
   * Cuts and fills the ground to a pad, in place of any pad of the same name.
   * @param {string} name
   * @param {Pad} pad
   */
  level(name, pad) {
    const pairs = [pad.min, pad.max, pad.slope ?? [0, 0]];
    if (pairs.some((pair) => pair?.length !== 2) || ![...pairs.flat(), pad.height].every(Number.isFinite)) {
      throw new RangeError(`the pad "${name}" needs a height, and two numbers in each of min, max and any slope`);
    }
    this.#change(name, structuredClone(pad));
  }

  /**
   * Gives a pad's ground its natural shape and its props again.
   * @param {string} name
   */
  unlevel(name) {
    this.#change(name, undefined);
  }

  /** @type {(name: string, pad: Pad | undefined) => void} */
  #change(name, pad) {
    const old = this.pads.all.get(name);
    if (JSON.stringify(old) === JSON.stringify(pad)) return;
    this.pads.set(name, pad);
    for (const each of [old, pad]) if (each) this.watchers.forEach((watcher) => watcher(each));
  }

  /** @type {(column: number, row: number, height: Field) => number} */
  #sample(column, row, height) {
    return onGrid(height(column * this.data.step, row * this.data.step));
  }

  /** @type {(column: number, row: number) => number[]} */
  #normalAndHeight(column, row) {
    const height = (/** @type {number} */ right, /** @type {number} */ down) => this.#sample(column + right, row + down, this.#levelled);
    const x = height(-1, 0) - height(1, 0), y = 2 * this.data.step, z = height(0, -1) - height(0, 1), length = hypot(hypot(x, z), y);
    return [x / length, y / length, z / length, height(0, 0)];
  }

  /** Follows the two triangles of a square, as a heightfield lays them out. @type {(x: number, z: number, height: Field) => number} */
  #interpolate(x, z, height) {
    const { step } = this.data, column = Math.floor(x / step), row = Math.floor(z / step);
    const across = x / step - column, down = z / step - row, far = Number(across + down > 1);
    const u = far ? 1 - across : across, v = far ? 1 - down : down;
    const corner = (/** @type {number} */ right, /** @type {number} */ below) => this.#sample(column + right, row + below, height), base = corner(far, far);
    return base + u * (corner(1 - far, far) - base) + v * (corner(far, 1 - far) - base);
  }
}
