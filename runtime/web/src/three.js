// The adapter for three.js. Add the `object` of whatever is loaded to a scene.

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
import { threeInstancer } from "./instancing/three.js";
import { StreamedLand } from "./land/streamed.js";
import { District } from "./scene/district.js";
import { StreamedLevel } from "./scene/level.js";
import { LoadedModel } from "./scene/prefab.js";
import { Sky } from "./sky/sky.js";
import { threeStage } from "./sky/three.js";
import { threeEngine } from "./three-engine.js";

/** @typedef {import("./crowd/crowd.js").Copy} Copy */

export { isLit } from "./scene/windows.js";

/**
 * Loads a level's outline. Its cells come as `update` is called.
 * @param {Content} content
 * @param {`level/${string}`} id
 * @param {LevelOptions<Object3D> & ThreeOptions} [options]
 */
export async function loadLevel(content, id, options = {}) {
  return new StreamedLevel(threeEngine(options), content, await content.describe(id, options), options);
}

/**
 * Loads a model, or one variant of a building.
 * @param {Content} content
 * @param {string} id
 * @param {ModelOptions & ThreeOptions} [options]
 */
export function loadModel(content, id, options = {}) {
  return LoadedModel.load(threeEngine(options), content, id, options);
}

/**
 * An empty district, for a city builder to add buildings to.
 * @param {Content} content
 * @param {DistrictOptions<Object3D> & ThreeOptions} [options]
 */
export function createDistrict(content, options = {}) {
  return new District({ ...threeEngine(options), ...threeInstancer }, content, options);
}

/**
 * Loads a land with no edges. Its ground and props come as `update` is called.
 * @param {Content} content
 * @param {`land/${string}`} id
 * @param {LandOptions<Object3D> & ThreeOptions} [options]
 */
export function loadLand(content, id, options = {}) {
  return StreamedLand.load({ ...threeEngine(options), ...threeInstancer }, content, id, options);
}

/**
 * Loads a roadset, as a grid with nothing on it that draws whatever is laid.
 * @param {Content} content
 * @param {`roadset/${string}`} id
 * @param {DrawnOptions<Object3D> & ThreeOptions} [options]
 */
export async function loadRoadGrid(content, id, options = {}) {
  return new DrawnGrid({ ...threeEngine(options), ...threeInstancer }, content, await content.describe(id, options), options);
}

/**
 * Loads a model of which there will be many moving copies.
 * @param {Content} content
 * @param {`${"model" | "kit"}/${string}`} id
 * @param {CrowdOptions<Object3D> & ThreeOptions} [options]
 */
export function loadCrowd(content, id, options = {}) {
  return Crowd.load({ ...threeEngine(options), ...threeInstancer }, content, id, options);
}

/**
 * Lights a scene as `kiln render --hour` does: sky, sun, shadows, fog, and pools of light under the nearest lamps.
 * It follows the camera by itself. Set its `hour` to change the time.
 * @param {Scene} scene
 * @param {WebGLRenderer} renderer
 * @param {SkyOptions<Object3D>} [options]
 */
export function addSky(scene, renderer, options = {}) {
  return new Sky(options, threeStage(scene, renderer));
}
