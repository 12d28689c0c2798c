// Roads that a game lays tile by tile, with the same answers as the Go runtime's. It needs no renderer, and runs in Node.
/** @import { Cancellable, Content } from "./core/content.js" */
import { RoadGrid } from "./grid/grid.js";

export { RoadGrid };

/** @typedef {import("./grid/grid.js").GridOptions} GridOptions */
/** @typedef {import("./grid/grid.js").LaidPiece} LaidPiece */
/** @typedef {import("./grid/tile.js").RoadTile} RoadTile */

/**
 * Loads a roadset, as a grid with nothing on it.
 * @param {Content} content
 * @param {`roadset/${string}`} id
 * @param {GridOptions & Cancellable} [options]
 */
export async function loadRoadGrid(content, id, options) {
  return new RoadGrid(await content.describe(id, options), options);
}
