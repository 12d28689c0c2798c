import type { Cancellable, Content } from "./core/content.js";
/** @import { Cancellable, Content } from "./core/content.js" */
import { RoadGrid } from "./grid/grid.js";
export { RoadGrid };
export type GridOptions = import("./grid/grid.js").GridOptions;
export type LaidPiece = import("./grid/grid.js").LaidPiece;
export type RoadTile = import("./grid/tile.js").RoadTile;
/** @typedef {import("./grid/grid.js").GridOptions} GridOptions */
/** @typedef {import("./grid/grid.js").LaidPiece} LaidPiece */
/** @typedef {import("./grid/tile.js").RoadTile} RoadTile */
/**
 * Loads a roadset, as a grid with nothing on it.
 * @param {Content} content
 * @param {`roadset/${string}`} id
 * @param {GridOptions & Cancellable} [options]
 */
export declare function loadRoadGrid(content: Content, id: `roadset/${string}`, options?: GridOptions & Cancellable): Promise<RoadGrid>;
