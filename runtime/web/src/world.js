// Questions about a level, with the same answers as the Go runtime's. It needs no renderer, and runs in Node.
/** @import { Cancellable, Content } from "./core/content.js" */
import { World } from "./world/world.js";

export { pickVariant, stageAt } from "./world/building.js";
export { gateCrossed, progressOn, respawnAt, zoneContains } from "./world/course.js";
export { Line } from "./world/line.js";
export { Roads } from "./world/roads.js";
export { sphere, World } from "./world/world.js";

/** @typedef {import("./world/triangle.js").Capsule} Capsule */
/** @typedef {import("./world/world.js").Hit} Hit */
/** @typedef {import("./world/roads.js").LanePoint} LanePoint */
/** @typedef {import("./world/roads.js").Route} Route */
/** @typedef {import("./world/straighten.js").Waypoint} Waypoint */

/**
 * Loads a level's outline and its roads. Its cells come with `load` or `fetching`.
 * @param {Content} content
 * @param {`level/${string}`} id
 * @param {Cancellable} [options]
 */
export async function loadWorld(content, id, options) {
  const level = await content.describe(id, options);
  return new World(content, level, level.roads && (await content.json(level.roads, options)));
}
