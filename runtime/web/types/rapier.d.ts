import type RAPIER from "@dimforge/rapier3d-compat";
import type { Content } from "./core/content.js";
import type { CellData, Collider, Level } from "./wire.js";
/** @import RAPIER from "@dimforge/rapier3d-compat" */
/** @import { Content } from "./core/content.js" */
/** @import { Cell, CellData, Collider, Heightfield, Level, Vec3 } from "./wire.js" */
import { CellStream } from "./core/stream.js";
/**
 * Describes a collider in the frame that it is given in: the world for a cell's, and the model for a model's.
 * @param {typeof RAPIER} rapier
 * @param {Collider} collider
 * @returns {RAPIER.ColliderDesc | null} Null for a hull that is only a line or a point. A flat one becomes a thin sheet.
 */
export declare function describeCollider(rapier: typeof RAPIER, collider: Collider): RAPIER.ColliderDesc | null;
/**
 * Keeps a level's colliders in a world, round some points. Call the result's `update(...points)` every frame. It reads no mesh.
 * @param {typeof RAPIER} rapier
 * @param {RAPIER.World} world
 * @param {Content} content
 * @param {Level} level
 * @param {{ within?: number, onCollider?: (made: RAPIER.Collider, from: Collider) => void }} [options] Within is 150 m by default.
 */
export declare function streamColliders(rapier: typeof RAPIER, world: RAPIER.World, content: Content, level: Level, { within, onCollider }?: {
    within?: number;
    onCollider?: (made: RAPIER.Collider, from: Collider) => void;
}): CellStream<{
    data: CellData;
    made: RAPIER.Collider[];
}>;
