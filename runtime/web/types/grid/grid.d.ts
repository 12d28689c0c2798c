import type { Land } from "../land/land.js";
import type { RoadPiece, Roadset, Vec2, Vec3 } from "../wire.js";
import type { RoadTile } from "./tile.js";
/** @import { Land } from "../land/land.js" */
/** @import { Pad } from "../land/pads.js" */
/** @import { RoadPiece, Roadset, Vec2, Vec3 } from "../wire.js" */
/** @import { RoadTile } from "./tile.js" */
import { Roads } from "../world/roads.js";
export type GridOptions = {
    /**
     * It is followed by `lay`, and levelled under every tile.
     */
    land?: Land;
    /**
     * For a town in 2D: `lay` keeps to level 0 and heeds only the land's water, and nothing is levelled.
     */
    flat?: boolean;
};
export type LaidPiece = {
    piece: RoadPiece;
    at: Vec3;
    turn: number;
};
/**
 * With no land, a grid lies on dry ground at the height 0.
 * @typedef {object} GridOptions
 * @property {Land} [land] It is followed by `lay`, and levelled under every tile.
 * @property {boolean} [flat] For a town in 2D: `lay` keeps to level 0 and heeds only the land's water, and nothing is levelled.
 */
/** @typedef {{ piece: RoadPiece, at: Vec3, turn: number }} LaidPiece The turn is 0, 90, 180 or 270. */
/** Roads that a game lays tile by tile. The tile at a column and a row reaches east and south from those multiples of `tile`. */
export declare class RoadGrid {
    #private;
    /** The roadset's JSON. */
    data: Roadset;
    /** The side of a tile. */
    tile: number;
    /** The height of one level. */
    rise: number;
    /** Told of each tile whose piece may have changed. @type {Set<(column: number, row: number) => void>} */
    watchers: Set<(column: number, row: number) => void>;
    /**
     * @param {Roadset} data
     * @param {GridOptions} [options]
     */
    constructor(data: Roadset, options?: GridOptions);
    /** What a tile was set to, if it has a road. @type {(column: number, row: number) => Readonly<RoadTile> | undefined} */
    get(column: number, row: number): Readonly<RoadTile> | undefined;
    /** Each column and row that has a road, and its tile, from the north and then from the west. It is all that a saved game needs. */
    tiles(): [number, number, Readonly<RoadTile>][];
    /** Puts a road on a tile. Its piece and those of its neighbours follow. @type {(column: number, row: number, tile: RoadTile) => void} */
    set(column: number, row: number, tile: RoadTile): void;
    /** Takes the road off a tile, and gives its ground its natural shape again. @type {(column: number, row: number) => void} */
    clear(column: number, row: number): void;
    /**
     * Sets a row or a column of tiles, from one to another. It follows the land with slopes, bridges water, joins roads
     * of the same traffic and crosses others. Its two ends are level.
     * @param {Vec2} from A column and a row.
     * @param {Vec2} to
     * @param {string} name A class.
     * @returns {boolean} False, with nothing changed, if it would end in water, meet a slope or a bridge from the side,
     *   or is too short to climb from one road to another.
     */
    lay(from: Vec2, to: Vec2, name: string): boolean;
    /** The piece that a tile and its neighbours call for. @type {(column: number, row: number) => LaidPiece | undefined} */
    pieceAt(column: number, row: number): LaidPiece | undefined;
    /**
     * The grid as traffic sees it now. A lane runs from one junction to the next, over any number of tiles.
     * After a change it is a new value, with new indices.
     */
    get roads(): Roads;
}
