/** @import { Land } from "../land/land.js" */
/** @import { Pad } from "../land/pads.js" */
/** @import { RoadPiece, Roadset, Vec2, Vec3 } from "../wire.js" */
/** @import { RoadTile } from "./tile.js" */
import { Roads } from "../world/roads.js";
import { planLine } from "./lay.js";
import { stitch } from "./stitch.js";
import { borderOf, Classes, isStraight, opposite, steps, tileKey, towardsOf } from "./tile.js";

/**
 * With no land, a grid lies on dry ground at the height 0.
 * @typedef {object} GridOptions
 * @property {Land} [land] It is followed by `lay`, and levelled under every tile.
 * @property {boolean} [flat] For a town in 2D: `lay` keeps to level 0 and heeds only the land's water, and nothing is levelled.
 */

/** @typedef {{ piece: RoadPiece, at: Vec3, turn: number }} LaidPiece The turn is 0, 90, 180 or 270. */

/** Roads that a game lays tile by tile. The tile at a column and a row reaches east and south from those multiples of `tile`. */
export class RoadGrid {
  #classes;
  #options;
  /** By their form and arms. @type {Map<string, RoadPiece>} */
  #pieces;
  /** @type {Map<string, [number, number, Readonly<RoadTile>]>} */
  #tiles = new Map();
  /** @type {Roads | undefined} */
  #roads;
  /** Told of each tile whose piece may have changed. @type {Set<(column: number, row: number) => void>} */
  watchers = new Set();

  /**
   * @param {Roadset} data
   * @param {GridOptions} [options]
   */
  constructor(data, options = {}) {
    this.#classes = new Classes(data);
    this.#options = options;
    this.#pieces = new Map(data.pieces.map((piece) => [[piece.form ?? "", ...piece.arms].join(), piece]));
    /** The roadset's JSON. */
    this.data = data;
    /** The side of a tile. */
    this.tile = data.tile;
    /** The height of one level. */
    this.rise = data.rise;
  }

  /** What a tile was set to, if it has a road. @type {(column: number, row: number) => Readonly<RoadTile> | undefined} */
  get(column, row) {
    return this.#tiles.get(tileKey(column, row))?.[2];
  }

  /** Each column and row that has a road, and its tile, from the north and then from the west. It is all that a saved game needs. */
  tiles() {
    return [...this.#tiles.values()].sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  }

  /** Puts a road on a tile. Its piece and those of its neighbours follow. @type {(column: number, row: number, tile: RoadTile) => void} */
  set(column, row, tile) {
    if (!Number.isInteger(column) || !Number.isInteger(row)) throw new RangeError(`a column and a row are whole numbers, not ${column} and ${row}`);
    this.#classes.check(tile);
    this.#tiles.set(tileKey(column, row), [column, row, Object.freeze({ level: 0, ...tile })]);
    if (!this.#options.flat) this.#options.land?.level(`road ${tileKey(column, row)}`, this.#padOf(column, row, tile));
    this.#changed(column, row);
  }

  /** Takes the road off a tile, and gives its ground its natural shape again. @type {(column: number, row: number) => void} */
  clear(column, row) {
    if (!this.#tiles.delete(tileKey(column, row))) return;
    this.#options.land?.unlevel(`road ${tileKey(column, row)}`);
    this.#changed(column, row);
  }

  /**
   * Sets a row or a column of tiles, from one to another. It follows the land with slopes, bridges water, joins roads
   * of the same traffic and crosses others. Its two ends are level.
   * @param {Vec2} from A column and a row.
   * @param {Vec2} to
   * @param {string} name A class.
   * @returns {boolean} False, with nothing changed, if it would end in water, meet a slope or a bridge from the side,
   *   or is too short to climb from one road to another.
   */
  lay(from, to, name) {
    this.#classes.get(name);
    const survey = { grid: this, classes: this.#classes, ...this.#options, arm: this.#arm.bind(this) };
    const line = planLine(survey, from, to, name);
    for (const [column, row, tile] of line ?? []) this.set(column, row, tile);
    return Boolean(line);
  }

  /** The piece that a tile and its neighbours call for. @type {(column: number, row: number) => LaidPiece | undefined} */
  pieceAt(column, row) {
    const tile = this.get(column, row);
    if (!tile) return undefined;
    const joined = steps.map((_, side) => this.#arm(column, row, side)), count = joined.filter(Boolean).length;
    const shown = count > 2 || isStraight(tile) ? (tile.form ?? "") : "";
    const form = count ? shown : "alone", arms = count ? joined : [tile.class, "", "", ""];
    for (let quarter = 0; quarter < 4; quarter++) {
      const piece = this.#pieces.get([form, ...arms].join());
      if (piece && (form !== "slope" || (towardsOf(tile) + quarter) % 4 === 0)) {
        return { piece, at: [(column + 0.5) * this.tile, (tile.level ?? 0) * this.rise, (row + 0.5) * this.tile], turn: 90 * quarter };
      }
      arms.unshift(...arms.splice(3));
    }
    return undefined;
  }

  /**
   * The grid as traffic sees it now. A lane runs from one junction to the next, over any number of tiles.
   * After a change it is a new value, with new indices.
   */
  get roads() {
    return (this.#roads ??= new Roads(stitch(this.tiles().flatMap(([column, row]) => this.pieceAt(column, row) ?? []), this.data.drive)));
  }

  /** @type {(column: number, row: number) => void} */
  #changed(column, row) {
    this.#roads = undefined;
    for (const [east, south] of [[0, 0], ...steps]) this.watchers.forEach((watcher) => watcher(column + east, row + south));
  }

  /** The class in which a tile reaches one of its borders, or "". A straight form has its own way. @type {(column: number, row: number, side: number) => string} */
  #arm(column, row, side) {
    const tile = /** @type {RoadTile} */ (this.get(column, row)), mine = borderOf(tile, side);
    if (isStraight(tile)) return mine.class;
    const neighbour = this.get(column + steps[side][0], row + steps[side][1]);
    if (!neighbour) return "";
    const theirs = borderOf(neighbour, opposite(side));
    if (theirs.level !== mine.level || !this.#classes.alike(mine.class, theirs.class)) return "";
    return isStraight(neighbour) ? theirs.class : this.#classes.narrower(mine.class, theirs.class);
  }

  /** @type {(column: number, row: number, tile: RoadTile) => Pad} */
  #padOf(column, row, road) {
    const { tile, rise } = this, { level = 0, form } = road;
    /** @type {Pad} */
    const pad = { min: [column * tile, row * tile], max: [(column + 1) * tile, (row + 1) * tile], height: level * rise, cutOnly: form === "bridge" };
    if (form !== "slope") return pad;
    const [east, south] = steps[towardsOf(road)];
    return { ...pad, height: (level + 0.5) * rise, slope: [(east * rise) / tile, (south * rise) / tile] };
  }
}
