/** @import { Cancellable, Content } from "../core/content.js" */
/** @import { Bounds, Cell, CellData, Collider, Level, RoadGraph, Vec3 } from "../wire.js" */
/** @import { Filter } from "./colliders.js" */
/** @import { Costs } from "./paths.js" */
/** @import { Capsule, Contact } from "./triangle.js" */
import { ContentError } from "../core/download.js";
import { Colliders, probeOf } from "./colliders.js";
import { materialAt } from "./field.js";
import { Paths } from "./paths.js";
import { Roads } from "./roads.js";
import { grown, Probe, treeOf, walk } from "./tree.js";
import { hypot, same, unit } from "./vector.js";

/** @typedef {Contact & { collider: Collider, material: string }} Hit `material` is the collider's at that point. */
/** @typedef {{ data: CellData, solids?: Colliders, liquids?: Colliders }} Loaded The sets are filed for the first question that needs them. */

/** How far a collider may stand out from its cell's bounds. */
const cellMargin = 8;

/** Mapped water is inlaid in the drawn ground, which strays by up to 2 cm from its collider. */
const shallows = 0.025;

/** A bare line has no side to press with. */
const thinnest = 1e-6;

/** @type {Vec3} */
const down = [0, -1, 0];

/** A capsule with no length. @type {(centre: Vec3, radius: number) => Capsule} */
export const sphere = (centre, radius) => ({ a: centre, b: centre, radius });

/** How far a point is from some bounds, seen from above. @type {(bounds: Bounds, point: Vec3) => number} */
const gapTo = ({ min, max }, [x, , z]) => hypot(Math.max(min[0] - x, x - max[0], 0), Math.max(min[2] - z, z - max[2], 0));

/** @type {(cell: Loaded) => Colliders} */
const solidsOf = (cell) => (cell.solids ??= new Colliders(cell.data.colliders ?? []));

class NotLoaded extends ContentError {
  /** @param {Cell} cell */
  constructor(cell) {
    super("missing", `the cell ${cell.at} is not loaded: call load() first, or ask through fetching()`);
    this.cell = cell;
  }
}

/**
 * A level that answers questions. Those about colliders answer at once, and throw if they reach a cell that is
 * not loaded, since passing through it would give another answer than a server's.
 */
export class World {
  #content;
  #tree;
  #paths;
  /** @type {Map<Cell, Loaded>} */
  #loaded = new Map();
  /** @type {Set<string | undefined>} */
  #removed = new Set();

  /**
   * Call `loadWorld` instead.
   * @param {Content} content
   * @param {Level} data
   * @param {RoadGraph} [graph]
   */
  constructor(content, data, graph = { drive: "right", nodes: [], lanes: [], pavements: [] }) {
    this.#content = content;
    this.#tree = treeOf(data.cells.map(({ bounds }) => grown(bounds, cellMargin)));
    this.#paths = new Paths(content, data);
    /** The level's JSON: its spawns, markers, circuit, arena and so on. */
    this.data = data;
    this.roads = new Roads(graph);
  }

  /** @param {string} name */
  spawn(name) {
    return this.data.spawns?.find((anchor) => anchor.name === name);
  }

  /**
   * The cells that reach within a radius of a point, seen from above, nearest first.
   * @param {Vec3} point
   * @param {number} radius
   */
  near(point, radius) {
    return this.data.cells.filter(({ bounds }) => gapTo(bounds, point) <= radius).sort((a, b) => gapTo(a.bounds, point) - gapTo(b.bounds, point));
  }

  /**
   * Fetches the data of some cells, or of all, and keeps it until `forget`.
   * @param {Cell[]} [cells]
   * @param {Cancellable} [options]
   */
  load(cells = this.data.cells, options = {}) {
    return Promise.all(cells.map(async (cell) => {
      const loaded = this.#loaded.get(cell) ?? { data: /** @type {CellData} */ (await this.#content.json(cell.data, options)) };
      this.#loaded.set(cell, loaded);
      return loaded.data;
    }));
  }

  /**
   * Asks a question, and fetches whatever cells it turns out to need.
   * @template T
   * @param {() => T} question It may be asked several times.
   * @param {Cancellable} [options]
   */
  async fetching(question, options) {
    for (;;) {
      try {
        return question();
      } catch (error) {
        if (!(error instanceof NotLoaded)) throw error;
        await this.load([error.cell], options);
      }
    }
  }

  /**
   * Frees the cells and navigation tiles that are beyond a radius of all the points.
   * @param {number} radius
   * @param {...Vec3} points
   */
  forget(radius, ...points) {
    const far = (/** @type {Bounds} */ bounds) => !points.some((point) => gapTo(bounds, point) <= radius), size = this.data.cell_size;
    for (const cell of this.#loaded.keys()) if (far(cell.bounds)) this.#loaded.delete(cell);
    this.#paths.forget(([x, z]) => far({ min: [x * size, 0, z * size], max: [(x + 1) * size, 0, (z + 1) * size] }));
  }

  /**
   * Makes casts, sweeps and overlaps pass through a placement until `restore`. Paths still go round its place.
   * @param {string} placement
   */
  remove(placement) {
    this.#removed.add(placement);
  }

  /** @param {string} placement */
  restore(placement) {
    this.#removed.delete(placement);
  }

  /**
   * The first collider within reach along a ray. It passes out of any solid that it starts in.
   * @param {Vec3} from
   * @param {Vec3} direction
   * @param {number} reach
   * @param {Filter} [filter]
   */
  cast(from, direction, reach, filter) {
    return this.#first(new Probe(from, unit(direction), reach), undefined, filter);
  }

  /**
   * The first collider that a capsule presses on as it moves. One that starts against a surface may slide along it or leave it.
   * @param {Capsule} shape
   * @param {Vec3} direction
   * @param {number} reach
   * @param {Filter} [filter]
   */
  sweep({ a, b, radius }, direction, reach, filter) {
    if (same(a, b) && radius <= 0) return this.cast(a, direction, reach, filter);
    const capsule = { a, b, radius: Math.max(radius, thinnest) };
    return this.#first(probeOf(capsule, unit(direction), reach), capsule, filter);
  }

  /**
   * The colliders that reach into a capsule, in the order of their cells.
   * @param {Capsule} shape
   * @param {Filter} [filter]
   */
  overlap(shape, filter) {
    /** @type {number[]} */
    const touched = [];
    walk(this.#tree, probeOf(shape, [0, 0, 0], 0), (index) => touched.push(index));
    return touched.sort((a, b) => a - b).flatMap((index) => solidsOf(this.#cell(index)).overlap(shape)).filter(this.#counting(filter));
  }

  /**
   * The height of the terrain, if there is any there. What stands on it or spans it is found by casting down.
   * @param {number} x
   * @param {number} z
   */
  height(x, z) {
    return this.#first(this.#fromOverhead(x, z), undefined, ({ shape }) => shape === "heightfield")?.at[1];
  }

  /**
   * The height of the water's surface, if water covers the terrain there. Lava is not water.
   * @param {number} x
   * @param {number} z
   */
  water(x, z) {
    const liquid = this.#liquid(x, z);
    return liquid?.material === "lava" ? undefined : liquid?.height;
  }

  /**
   * What lies under a point: the collider that a ray from half a metre above it lands on, or the water or lava that covers that.
   * @param {Vec3} point
   */
  material([x, y, z]) {
    const top = y + 0.5, hit = this.cast([x, top, z], down, top - this.data.bounds.min[1] + cellMargin);
    const liquid = hit && this.#liquid(x, z);
    // The floor of a tunnel under a river is dry.
    const covered = liquid && (hit.collider.shape === "heightfield" || (hit.at[1] < liquid.height && liquid.height <= top));
    return covered ? liquid.material : hit?.material;
  }

  /**
   * A way on foot between two points, if there is one. It fetches the tiles that it searches.
   * @param {Vec3} from
   * @param {Vec3} to
   * @param {Cancellable} [options]
   */
  async path(from, to, options) {
    return (await this.walk(from, to, options))?.map(({ at }) => at);
  }

  /**
   * `path` with costs of the game's own. It says what each leg is walked on.
   * @param {Vec3} from
   * @param {Vec3} to
   * @param {Costs & Cancellable} [options]
   */
  walk(from, to, options = {}) {
    return this.#paths.walk(from, to, options);
  }

  /** @param {number} index */
  #cell(index) {
    const loaded = this.#loaded.get(this.data.cells[index]);
    if (!loaded) throw new NotLoaded(this.data.cells[index]);
    return loaded;
  }

  /** @type {(filter?: Filter) => Filter} */
  #counting(filter) {
    return (collider) => !(collider.placement && this.#removed.has(collider.placement)) && (!filter || filter(collider));
  }

  /** @type {(probe: Probe, capsule?: Capsule, filter?: Filter) => Hit | undefined} */
  #first(probe, capsule, filter) {
    const wanted = this.#counting(filter);
    /** @type {Hit | undefined} */
    let best;
    let holder = -1;
    walk(this.#tree, probe, (index) => {
      const solids = solidsOf(this.#cell(index)), contact = solids.first(probe, capsule, wanted);
      if (!contact || (best && contact.distance >= best.distance && index <= holder)) return;
      const { distance, at, normal } = contact, collider = solids.list[contact.index];
      best = { distance, at, normal, collider, material: materialAt(collider, at) };
      holder = index;
    });
    return best;
  }

  /** @type {(x: number, z: number) => Probe} */
  #fromOverhead(x, z) {
    const { min, max } = this.data.bounds, top = max[1] + cellMargin;
    return new Probe([x, top, z], down, top - min[1] + cellMargin);
  }

  /** The highest liquid over the terrain. @type {(x: number, z: number) => { height: number, material: string } | undefined} */
  #liquid(x, z) {
    const probe = this.#fromOverhead(x, z);
    let height = -Infinity, material = "";
    walk(this.#tree, probe, (index) => {
      const cell = this.#cell(index), liquids = (cell.liquids ??= new Colliders(cell.data.liquids ?? []));
      const contact = liquids.first(probe, undefined, () => true);
      if (!contact) return;
      height = contact.at[1];
      material = liquids.list[contact.index].material;
    });
    return material && (this.height(x, z) ?? -Infinity) <= height + shallows ? { height, material } : undefined;
  }
}
