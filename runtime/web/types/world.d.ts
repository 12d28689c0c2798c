import type { Cancellable, Content } from "./core/content.js";
/** @import { Cancellable, Content } from "./core/content.js" */
import { World } from "./world/world.js";
export { pickVariant, stageAt } from "./world/building.js";
export { gateCrossed, progressOn, respawnAt, zoneContains } from "./world/course.js";
export { Line } from "./world/line.js";
export { Roads } from "./world/roads.js";
export { sphere, World } from "./world/world.js";
export type Capsule = import("./world/triangle.js").Capsule;
export type Hit = import("./world/world.js").Hit;
export type LanePoint = import("./world/roads.js").LanePoint;
export type Route = import("./world/roads.js").Route;
export type Waypoint = import("./world/straighten.js").Waypoint;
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
export declare function loadWorld(content: Content, id: `level/${string}`, options?: Cancellable): Promise<World>;
