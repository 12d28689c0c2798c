// The rules of the two city builders. They know a road grid and somewhere to put buildings, and nothing of an engine.
/** @import { RoadGrid } from "kiln-runtime/grid" */
/** @import { Land } from "kiln-runtime/land" */
/** @import { Building, IsometricVariant, Variant, Vec2, Vec3 } from "kiln-runtime/wire" */
import { pickVariant } from "kiln-runtime/world";

/** @typedef {{ id: string, at: Vec3, turn: number, variant: string, paint: Record<string, string>, progress: number }} Plot */
/** @typedef {{ add(name: string, id: string, plot: Plot): unknown, remove(name: string): void }} Buildings A district, or an isometric town. */
/** @typedef {Record<string, { designs: Building["designs"], variants: (Variant | IsometricVariant)[] }>} Catalogue The designs and variants of each building, by its ID. */

const roadTools = ["street", "avenue", "rail"], buildingTools = ["house", "shop", "apartments"];
export const tools = [...roadTools, "lights", "roundabout", ...buildingTools, "bulldoze"];

const risingSeconds = 4;
const paints = ["#e9dcc3", "#d9a586", "#b9cdd6", "#e6c88a", "#c5d3b4"];
/** A building's front is to the south until it is turned. Each is a column, a row and the turn that faces them. */
const fronts = [[0, 1, 0], [1, 0, 90], [0, -1, 180], [-1, 0, 270]];

/** The tiles from one towards another, along a row or a column. @type {(from: Vec2, to: Vec2) => Vec2[]} */
export function lineOf([column, row], to) {
  const east = to[0] - column, south = to[1] - row, across = Math.abs(east) >= Math.abs(south);
  const length = Math.min(Math.abs(across ? east : south), 200);
  return Array.from({ length: length + 1 }, (_, i) => (across ? [column + i * Math.sign(east), row] : [column, row + i * Math.sign(south)]));
}

export class City {
  /** By their column and row. @type {Map<string, Plot>} */
  plots = new Map();

  /** @param {{ roads: RoadGrid, buildings: Buildings, catalogue: Catalogue, land: Land, flat?: boolean }} parts */
  constructor({ roads, buildings, catalogue, land, flat = false }) {
    this.roads = roads;
    this.buildings = buildings;
    this.catalogue = catalogue;
    this.land = land;
    this.flat = flat;
  }

  /** @type {(x: number, z: number) => Vec2} */
  tileAt(x, z) {
    return [Math.floor(x / this.roads.tile), Math.floor(z / this.roads.tile)];
  }

  /** Drags a tool from one tile towards another, and says whether it did anything. @type {(tool: string, from: Vec2, to: Vec2) => boolean} */
  use(tool, from, to) {
    const line = lineOf(from, to);
    if (roadTools.includes(tool)) return !line.some((tile) => this.plots.has(tile.join())) && this.roads.lay(from, line[line.length - 1], tool);
    if (buildingTools.includes(tool)) return line.filter((tile) => this.#build(`building/${tool}`, tile)).length > 0;
    if (tool === "lights" || tool === "roundabout") return this.#control(tool, from);
    return line.filter((tile) => this.#bulldoze(tile)).length > 0;
  }

  /** Lets what is being built rise. @param {number} seconds Since the last call. */
  advance(seconds) {
    for (const [name, plot] of this.plots) {
      if (plot.progress === 1) continue;
      plot.progress = Math.min(1, plot.progress + seconds / risingSeconds);
      this.buildings.add(name, plot.id, plot);
    }
  }

  /** A building needs dry ground beside a street, which it faces. @type {(id: string, tile: Vec2) => boolean} */
  #build(id, [column, row]) {
    const { roads, land } = this, name = `${column},${row}`;
    const streetAt = (/** @type {number} */ east, /** @type {number} */ south) => {
      const road = roads.get(column + east, row + south);
      return road?.class === "rail" ? undefined : road;
    };
    const [east = 0, south = 0, turn = 0] = fronts.find((front) => streetAt(front[0], front[1])) ?? [];
    const street = streetAt(east, south), variant = pickVariant(this.catalogue[id], name, 1);
    if (!street || !variant || this.plots.has(name) || roads.get(column, row)) return false;

    // Where the street runs straight past, the lot comes up to the pavement.
    const { width = 0 } = roads.data.classes.find((each) => each.name === street.class) ?? {}, [wide, deep] = variant.lot;
    const straight = streetAt(east + south, south + east) && streetAt(east - south, south - east);
    const forward = (straight ? roads.tile - width / 2 : roads.tile / 2) - deep / 2;
    const x = (column + 0.5) * roads.tile + east * forward, z = (row + 0.5) * roads.tile + south * forward;
    if (land.water(x, z) !== undefined) return false;

    const height = ((street.level ?? 0) + (street.form === "slope" ? 0.5 : 0)) * roads.rise;
    const [halfX, halfZ] = east ? [deep / 2, wide / 2] : [wide / 2, deep / 2];
    if (!this.flat) land.level(name, { min: [x - halfX, z - halfZ], max: [x + halfX, z + halfZ], height });
    const paint = { walls: paints[Math.abs(3 * column + 7 * row) % paints.length] };
    this.plots.set(name, { id, at: [x, height, z], turn, variant: variant.name, paint, progress: 0 });
    return true;
  }

  /** @type {(form: "lights" | "roundabout", tile: Vec2) => boolean} */
  #control(form, [column, row]) {
    const road = this.roads.get(column, row);
    if (!road || road.towards || road.class === "rail") return false;
    this.roads.set(column, row, { ...road, form: road.form === form ? undefined : form });
    return true;
  }

  /** @param {Vec2} tile */
  #bulldoze([column, row]) {
    const name = `${column},${row}`, found = this.plots.delete(name) || Boolean(this.roads.get(column, row));
    this.buildings.remove(name);
    this.land.unlevel(name);
    this.roads.clear(column, row);
    return found;
  }

  /** A few streets and houses, so that the page does not open on an empty field. */
  found() {
    this.use("avenue", [-13, 0], [6, 0]);
    for (const column of [-3, 0, 3]) this.use("street", [column, -3], [column, 3]);
    for (const row of [-3, 3]) this.use("street", [-3, row], [3, row]);
    this.use("lights", [0, 0], [0, 0]);
    this.use("shop", [-2, -1], [2, -1]);
    this.use("apartments", [-2, 1], [2, 1]);
    for (const row of [-2, 2]) this.use("house", [-4, row], [4, row]);
  }
}
