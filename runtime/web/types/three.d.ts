import type { Object3D, Scene, WebGLRenderer } from "three";
import type { Content } from "./core/content.js";
import type { CrowdOptions } from "./crowd/crowd.js";
import type { DrawnOptions } from "./grid/drawn.js";
import type { LandOptions } from "./land/streamed.js";
import type { DistrictOptions } from "./scene/district.js";
import type { LevelOptions } from "./scene/level.js";
import type { ModelOptions } from "./scene/prefab.js";
import type { SkyOptions } from "./sky/sky.js";
import type { ThreeOptions } from "./three-engine.js";
/** @import { Object3D, Scene, WebGLRenderer } from "three" */
/** @import { Content } from "./core/content.js" */
/** @import { CrowdOptions } from "./crowd/crowd.js" */
/** @import { DrawnOptions } from "./grid/drawn.js" */
/** @import { LandOptions } from "./land/streamed.js" */
/** @import { DistrictOptions } from "./scene/district.js" */
/** @import { LevelOptions } from "./scene/level.js" */
/** @import { ModelOptions } from "./scene/prefab.js" */
/** @import { SkyOptions } from "./sky/sky.js" */
/** @import { ThreeOptions } from "./three-engine.js" */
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
 * @param {Content} content
 * @param {`level/${string}`} id
 * @param {LevelOptions<Object3D> & ThreeOptions} [options]
 */
export declare function loadLevel(content: Content, id: `level/${string}`, options?: LevelOptions<Object3D> & ThreeOptions): Promise<StreamedLevel<Object3D<import("three").Object3DEventMap>, Object3D<import("three").Object3DEventMap>, import("three").Intersection<Object3D<import("three").Object3DEventMap>>>>;
/**
 * Loads a model, or one variant of a building.
 * @param {Content} content
 * @param {string} id
 * @param {ModelOptions & ThreeOptions} [options]
 */
export declare function loadModel(content: Content, id: string, options?: ModelOptions & ThreeOptions): Promise<LoadedModel<Object3D<import("three").Object3DEventMap>, import("three").AnimationClip>>;
/**
 * An empty district, for a city builder to add buildings to.
 * @param {Content} content
 * @param {DistrictOptions<Object3D> & ThreeOptions} [options]
 */
export declare function createDistrict(content: Content, options?: DistrictOptions<Object3D> & ThreeOptions): District<Object3D<import("three").Object3DEventMap>, import("three").Intersection<Object3D<import("three").Object3DEventMap>>, Object3D<import("three").Object3DEventMap>>;
/**
 * Loads a land with no edges. Its ground and props come as `update` is called.
 * @param {Content} content
 * @param {`land/${string}`} id
 * @param {LandOptions<Object3D> & ThreeOptions} [options]
 */
export declare function loadLand(content: Content, id: `land/${string}`, options?: LandOptions<Object3D> & ThreeOptions): Promise<StreamedLand<Object3D<import("three").Object3DEventMap>, Object3D<import("three").Object3DEventMap>, import("three").Intersection<Object3D<import("three").Object3DEventMap>>>>;
/**
 * Loads a roadset, as a grid with nothing on it that draws whatever is laid.
 * @param {Content} content
 * @param {`roadset/${string}`} id
 * @param {DrawnOptions<Object3D> & ThreeOptions} [options]
 */
export declare function loadRoadGrid(content: Content, id: `roadset/${string}`, options?: DrawnOptions<Object3D> & ThreeOptions): Promise<DrawnGrid<Object3D<import("three").Object3DEventMap>, Object3D<import("three").Object3DEventMap>, import("three").Intersection<Object3D<import("three").Object3DEventMap>>>>;
/**
 * Loads a model of which there will be many moving copies.
 * @param {Content} content
 * @param {`${"model" | "kit"}/${string}`} id
 * @param {CrowdOptions<Object3D> & ThreeOptions} [options]
 */
export declare function loadCrowd(content: Content, id: `${"model" | "kit"}/${string}`, options?: CrowdOptions<Object3D> & ThreeOptions): Promise<Crowd<Object3D<import("three").Object3DEventMap>, Object3D<import("three").Object3DEventMap>>>;
/**
 * Lights a scene as `kiln render --hour` does: sky, sun, shadows, fog, and pools of light under the nearest lamps.
 * It follows the camera by itself. Set its `hour` to change the time.
 * @param {Scene} scene
 * @param {WebGLRenderer} renderer
 * @param {SkyOptions<Object3D>} [options]
 */
export declare function addSky(scene: Scene, renderer: WebGLRenderer, options?: SkyOptions<Object3D>): Sky<Object3D<import("three").Object3DEventMap>>;
