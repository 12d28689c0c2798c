/** @import { Cancellable, Content } from "../core/content.js" */
/** @import { Level, Vec2, Vec3 } from "../wire.js" */
/** @import { Waypoint } from "./straighten.js" */
import { ContentError } from "../core/download.js";
import { Search } from "./search.js";
import { straighten } from "./straighten.js";
import { Tile } from "./tile.js";

/**
 * How much a walker minds a metre of each sort. By default they are 1.25, 1, 1, 6 and 3. Infinity forbids.
 * @typedef {{ ground?: number, pavement?: number, crossing?: number, road?: number, link?: number }} Costs
 */

/** A level's navigation mesh, whose tiles are fetched as a search reaches them. */
export class Paths {
  #content;
  #level;
  #refs;
  /** @type {Map<string, { at: Vec2, tile: Promise<Tile> }>} */
  #tiles = new Map();

  /**
   * @param {Content} content
   * @param {Level} level
   */
  constructor(content, level) {
    this.#content = content;
    this.#level = level;
    this.#refs = new Map(level.navigation?.cells?.map(({ at, data }) => [String(at), data]));
  }

  /**
   * @param {Vec3} from
   * @param {Vec3} to
   * @param {Costs & Cancellable} options
   */
  async walk(from, to, { ground, pavement, crossing, road, link, signal }) {
    const { navigation, name, cell_size } = this.#level;
    if (!navigation) throw new ContentError("missing", `level/${name} has no navigation mesh: give it \`navigation: true\``);
    /** @type {(cost: number | undefined, usual: number) => number} */
    const or = (cost, usual) => (cost && cost > 0 ? cost : usual);
    const costs = { areas: [or(ground, 1.25), or(pavement, 1), or(crossing, 1), or(road, 6)], link: or(link, 3) };
    const search = new Search(navigation, cell_size, (at) => {
      signal?.throwIfAborted();
      return this.#tile(at, navigation.side);
    }, costs);
    const start = await search.locate(from), goal = await search.locate(to);
    const gates = start && goal ? await search.run(start, goal) : [];
    /** @type {Waypoint[]} */
    const way = [];
    // Each stretch ends where a link starts, or at the goal.
    while (gates.length) way.push(...(await straighten(search, gates.splice(0, 1 + gates.findIndex(({ ends }) => ends)))));
    return way.length ? way : undefined;
  }

  /** @param {(at: Vec2) => boolean} far */
  forget(far) {
    for (const [key, { at }] of this.#tiles) if (far(at)) this.#tiles.delete(key);
  }

  /** @type {(at: Vec2, steps: number) => Promise<Tile> | undefined} */
  #tile(at, steps) {
    const key = String(at), ref = this.#refs.get(key);
    if (ref && !this.#tiles.has(key)) {
      const tile = this.#content.json(ref).then((file) => new Tile(file, at, steps, this.#level.cell_size / steps));
      this.#tiles.set(key, { at, tile });
      tile.catch(() => this.#tiles.delete(key));
    }
    return this.#tiles.get(key)?.tile;
  }
}
