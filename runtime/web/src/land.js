// Terrain with no edges, with the same answers as the Go runtime's. It needs no renderer, and runs in Node.
/** @import { Cancellable, Content } from "./core/content.js" */
import { Land } from "./land/land.js";

export { Land };

/** @typedef {import("./land/pads.js").Pad} Pad */
/** @typedef {import("./land/scatters.js").Prop} Prop */

/**
 * @param {Content} content
 * @param {`land/${string}`} id
 * @param {Cancellable} [options]
 */
export async function loadLand(content, id, options) {
  return new Land(await content.describe(id, options));
}
