import type { Scene, TransformNode } from "@babylonjs/core";
import type { Content } from "./core/content.js";
import type { CrowdOptions } from "./crowd/crowd.js";
import type { DrawnOptions } from "./grid/drawn.js";
import type { LandOptions } from "./land/streamed.js";
import type { DistrictOptions } from "./scene/district.js";
import type { LevelOptions } from "./scene/level.js";
import type { ModelOptions } from "./scene/prefab.js";
import type { SkyOptions } from "./sky/sky.js";
import { Crowd } from "./crowd/crowd.js";
import { DrawnGrid } from "./grid/drawn.js";
import { StreamedLand } from "./land/streamed.js";
import { District } from "./scene/district.js";
import { StreamedLevel } from "./scene/level.js";
import { LoadedModel } from "./scene/prefab.js";
import { Sky } from "./sky/sky.js";
export type Copy = import("./crowd/crowd.js").Copy;
/** @typedef {import("./crowd/crowd.js").Copy} Copy */
export { isLit } from "./scene/windows.js";
/**
 * Loads a level's outline. Its cells come as `update` is called.
 * @param {Scene} scene
 * @param {Content} content
 * @param {`level/${string}`} id
 * @param {LevelOptions<TransformNode>} [options]
 */
export declare function loadLevel(scene: Scene, content: Content, id: `level/${string}`, options?: LevelOptions<TransformNode>): Promise<StreamedLevel<TransformNode, import("@babylonjs/core").Camera, import("@babylonjs/core").PickingInfo>>;
/**
 * Loads a model, or one variant of a building.
 * @param {Scene} scene
 * @param {Content} content
 * @param {string} id
 * @param {ModelOptions} [options]
 */
export declare function loadModel(scene: Scene, content: Content, id: string, options?: ModelOptions): Promise<LoadedModel<TransformNode, import("@babylonjs/core").AnimationGroup>>;
/**
 * An empty district, for a city builder to add buildings to.
 * @param {Scene} scene
 * @param {Content} content
 * @param {DistrictOptions<TransformNode>} [options]
 */
export declare function createDistrict(scene: Scene, content: Content, options?: DistrictOptions<TransformNode>): District<TransformNode, import("@babylonjs/core").PickingInfo, import("@babylonjs/core").Camera>;
/**
 * Loads a land with no edges. Its ground and props come as `update` is called.
 * @param {Scene} scene
 * @param {Content} content
 * @param {`land/${string}`} id
 * @param {LandOptions<TransformNode>} [options]
 */
export declare function loadLand(scene: Scene, content: Content, id: `land/${string}`, options?: LandOptions<TransformNode>): Promise<StreamedLand<TransformNode, import("@babylonjs/core").Camera, import("@babylonjs/core").PickingInfo>>;
/**
 * Loads a roadset, as a grid with nothing on it that draws whatever is laid.
 * @param {Scene} scene
 * @param {Content} content
 * @param {`roadset/${string}`} id
 * @param {DrawnOptions<TransformNode>} [options]
 */
export declare function loadRoadGrid(scene: Scene, content: Content, id: `roadset/${string}`, options?: DrawnOptions<TransformNode>): Promise<DrawnGrid<TransformNode, import("@babylonjs/core").Camera, import("@babylonjs/core").PickingInfo>>;
/**
 * Loads a model of which there will be many moving copies.
 * @param {Scene} scene
 * @param {Content} content
 * @param {`${"model" | "kit"}/${string}`} id
 * @param {CrowdOptions<TransformNode>} [options]
 */
export declare function loadCrowd(scene: Scene, content: Content, id: `${"model" | "kit"}/${string}`, options?: CrowdOptions<TransformNode>): Promise<Crowd<TransformNode, import("@babylonjs/core").Camera>>;
/**
 * Lights a scene as `kiln render --hour` does: sky, sun, shadows, fog, and pools of light under the nearest lamps.
 * It follows the camera by itself. Set its `hour` to change the time.
 * @param {Scene} scene
 * @param {SkyOptions<TransformNode>} [options]
 */
export declare function addSky(scene: Scene, options?: SkyOptions<TransformNode>): Sky<TransformNode>;
