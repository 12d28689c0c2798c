/** @import { Land } from "../land/land.js" */
/** @import { Isometric, Vec2 } from "../wire.js" */
/** @import { Item } from "./figure.js" */
import { ContentError } from "../core/download.js";
import { lerp } from "../world/vector.js";
import { lookOf } from "./view.js";

/** A tile's corners, in the order of their bits: north-west, north-east, south-east and south-west. */
const corners = [[0, 0], [1, 0], [1, 1], [0, 1]];
const whole = 15;

/** The tiles of the ground, and the props that a land scatters on them. Heights are left out: an isometric town is level. */
export class Ground {
  /** @type {Isometric} */
  #index;
  #land;
  #materialAt;
  /** The draw of each of the land's models. @type {number[]} */
  #draws = [];

  /**
   * @param {Isometric} index
   * @param {Land | string | ((x: number, z: number) => string)} from
   */
  constructor(index, from) {
    this.#index = index;
    if (typeof from !== "object") {
      this.#materialAt = typeof from === "string" ? () => from : from;
      return;
    }
    const { biomes, models = [] } = from.data;
    this.#land = from;
    this.#materialAt = (/** @type {number} */ x, /** @type {number} */ z) => from.material(x, z);
    // What the set lacks is refused now, and not when the camera first comes to it.
    for (const { material } of from.liquid.height > -Infinity ? [...biomes, from.liquid] : biomes) this.#rankOf(material);
    this.#draws = models.map(({ use }, i) => {
      const draw = models.slice(0, i).filter((model) => model.use === use).length;
      lookOf(index, use);
      // A set may hold fewer draws than the land.
      return 1 + (draw % Number(index.things?.[use].variants.length));
    });
  }

  /**
   * The material at each corner of a tile.
   * @param {number} column
   * @param {number} row
   */
  corners(column, row) {
    const { metres } = this.#index;
    return corners.map(([east, south]) => this.#materialAt((column + east) * metres, (row + south) * metres));
  }

  /**
   * @param {number} column
   * @param {number} row
   * @returns {{ tiles: Item[], props: Item[] }}
   */
  at(column, row) {
    const { metres, ground = [] } = this.#index, materials = this.corners(column, row), ranks = materials.map((material) => this.#rankOf(material));
    /** @type {Item[]} */
    const tiles = [];
    for (let rank = Math.max(...ranks), covered = 0; covered !== whole; rank--) {
      covered = ranks.reduce((sum, each, bit) => sum + (each >= rank ? 1 << bit : 0), 0);
      tiles.push({ frame: ground[rank].frames[covered - 1], at: [(column + 0.5) * metres, 0, (row + 0.5) * metres], depth: rank });
    }
    return { tiles, props: this.#props([column * metres, row * metres], materials) };
  }

  /** @type {(from: Vec2, materials: string[]) => Item[]} */
  #props([west, north], materials) {
    if (!this.#land) return [];
    const { metres } = this.#index, { liquid } = this.#land, [nw, ne, se, sw] = materials.map((material) => Number(material === liquid.material));
    // The tiles' shore is coarser than the land's, and no tree may stand in the water that is drawn.
    const wetness = (/** @type {number} */ u, /** @type {number} */ v) => lerp(lerp(nw, ne, u), lerp(sw, se, u), v);
    return this.#land.props([west, north], [west + metres, north + metres]).flatMap(({ use, model, at: [x, y, z], turn, scale }) => {
      if (y >= liquid.height && wetness((x - west) / metres, (z - north) / metres) > 0.35) return [];
      const { frame, variant } = lookOf(this.#index, use, { variant: this.#draws[model], turn });
      return { frame, at: [x, 0, z], scale, lights: variant.lights };
    });
  }

  /** @param {string} material */
  #rankOf(material) {
    const names = (this.#index.ground ?? []).map((each) => each.material), rank = names.indexOf(material);
    if (rank < 0) throw new ContentError("missing", `the isometric set has no ground of ${material}, only ${names.join(", ") || "other frames"}`);
    return rank;
  }
}
