/** @import { RoadClass, Roadset, Vec2 } from "../wire.js" */

/**
 * The road on one tile. It joins each neighbour that has the same traffic at the same height.
 * @typedef {object} RoadTile
 * @property {string} class
 * @property {number} [level] Counts rises from the height 0. That of a slope is its foot's.
 * @property {"lights" | "roundabout" | "slope" | "bridge" | "crossing"} [form] The first two show once three roads for cars meet.
 *   The others run straight, whatever is beside them.
 * @property {"north" | "east" | "south" | "west"} [towards] The way that a slope climbs, or that the class runs on a bridge or a crossing.
 * @property {string} [crosses] The other class of a crossing.
 */

/** A side of a tile is an index into these. North is towards −Z. */
export const sides = /** @type {const} */ (["north", "east", "south", "west"]);
/** The column and the row that each side leads to. @type {Vec2[]} */
export const steps = [[0, -1], [1, 0], [0, 1], [-1, 0]];

/** @type {(column: number, row: number) => string} */
export const tileKey = (column, row) => `${column} ${row}`;
/** @param {number} side */
export const opposite = (side) => (side + 2) % 4;
/** @param {RoadTile} tile */
export const towardsOf = ({ towards = "north" }) => sides.indexOf(towards);
/** @param {RoadTile} tile */
export const isStraight = ({ form }) => form === "slope" || form === "bridge" || form === "crossing";

/**
 * The road that a tile offers on a side. Its class is empty where it has none.
 * @param {RoadTile} tile
 * @param {number} side
 */
export function borderOf(tile, side) {
  const { level = 0, form, crosses = "" } = tile;
  if (isStraight(tile) && side % 2 !== towardsOf(tile) % 2) return { class: crosses, level };
  return { class: tile.class, level: level + Number(form === "slope" && side === towardsOf(tile)) };
}

/** The classes of a roadset. */
export class Classes {
  #name;
  /** @type {Map<string, RoadClass>} */
  #all;

  /** @param {Roadset} data */
  constructor({ name, classes }) {
    this.#name = name;
    this.#all = new Map(classes.map((each) => [each.name, each]));
  }

  /** @param {string} name */
  get(name) {
    const found = this.#all.get(name);
    if (!found) throw new RangeError(`roadset/${this.#name} has no class "${name}", only ${[...this.#all.keys()].join(", ")}`);
    return found;
  }

  /** Whether two classes carry the same traffic. @type {(a: string, b: string) => boolean} */
  alike(a, b) {
    return this.#all.get(a)?.traffic === this.#all.get(b)?.traffic;
  }

  /** A tie is settled by name, so that two tiles agree on their border. @type {(a: string, b: string) => string} */
  narrower(a, b) {
    const excess = this.get(a).width - this.get(b).width;
    return excess < 0 || (excess === 0 && a < b) ? a : b;
  }

  /** @param {RoadTile} tile */
  check(tile) {
    const { class: name, level = 0, form, towards, crosses, ...others } = tile;
    const { traffic } = this.get(name), controlled = form === "lights" || form === "roundabout";
    for (const field of Object.keys(others)) throw new RangeError(`a tile of road has no field "${field}"`);
    if (!Number.isInteger(level)) throw new RangeError(`a level is a whole number, not ${level}`);
    if (form && !controlled && !isStraight(tile)) throw new RangeError(`a tile of road has no form "${form}"`);
    if (controlled && traffic !== "cars") throw new RangeError(`the form ${form} is for cars, and ${name} is not`);
    if (towards && (!sides.includes(towards) || !isStraight(tile))) {
      throw new RangeError(`a slope, a bridge or a crossing runs towards ${sides.join(", ")}, and no other tile does`);
    }
    if (form !== "crossing" && crosses) throw new RangeError("only a crossing crosses another class");
    if (form === "crossing" && this.get(crosses ?? "").traffic === traffic) {
      throw new RangeError(`${name} and ${crosses} carry the same traffic, so they meet in a plain tile`);
    }
  }
}
