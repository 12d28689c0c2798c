// The adapter for Babylon.js. Whatever is loaded appears in the scene, under its `object`. In a left-handed
// scene that node mirrors X, as Babylon's own glTF loader does.

/** @import { Scene, TransformNode } from "@babylonjs/core" */
/** @import { Content } from "./core/content.js" */
/** @import { CrowdOptions } from "./crowd/crowd.js" */
/** @import { DrawnOptions } from "./grid/drawn.js" */
/** @import { LandOptions } from "./land/streamed.js" */
/** @import { DistrictOptions } from "./scene/district.js" */
/** @import { LevelOptions } from "./scene/level.js" */
/** @import { ModelOptions } from "./scene/prefab.js" */
/** @import { SkyOptions } from "./sky/sky.js" */
import { babylonEngine } from "./babylon-engine.js";
import { Crowd } from "./crowd/crowd.js";
import { DrawnGrid } from "./grid/drawn.js";
import { babylonInstancer } from "./instancing/babylon.js";
import { StreamedLand } from "./land/streamed.js";
import { District } from "./scene/district.js";
import { StreamedLevel } from "./scene/level.js";
import { LoadedModel } from "./scene/prefab.js";
import { Sky } from "./sky/sky.js";
import { babylonStage } from "./sky/babylon.js";

/** @typedef {import("./crowd/crowd.js").Copy} Copy */

export { isLit } from "./scene/windows.js";

/**
 * Loads a level's outline. Its cells come as `update` is called.
 * @param {Scene} scene
 * @param {Content} content
 * @param {`level/${string}`} id
 * @param {LevelOptions<TransformNode>} [options]
 */
export async function loadLevel(scene, content, id, options = {}) {
  return new StreamedLevel(babylonEngine(scene), content, await content.describe(id, options), options);
}

/**
 * Loads a model, or one variant of a building.
 * @param {Scene} scene
 * @param {Content} content
 * @param {string} id
 * @param {ModelOptions} [options]
 */
export function loadModel(scene, content, id, options = {}) {
  return LoadedModel.load(babylonEngine(scene), content, id, options);
}

/**
 * An empty district, for a city builder to add buildings to.
 * @param {Scene} scene
 * @param {Content} content
 * @param {DistrictOptions<TransformNode>} [options]
 */
export function createDistrict(scene, content, options = {}) {
  return new District({ ...babylonEngine(scene), ...babylonInstancer }, content, options);
}

/**
 * Loads a land with no edges. Its ground and props come as `update` is called.
 * @param {Scene} scene
 * @param {Content} content
 * @param {`land/${string}`} id
 * @param {LandOptions<TransformNode>} [options]
 */
export function loadLand(scene, content, id, options = {}) {
  return StreamedLand.load({ ...babylonEngine(scene), ...babylonInstancer }, content, id, options);
}

/**
 * Loads a roadset, as a grid with nothing on it that draws whatever is laid.
 * @param {Scene} scene
 * @param {Content} content
 * @param {`roadset/${string}`} id
 * @param {DrawnOptions<TransformNode>} [options]
 */
export async function loadRoadGrid(scene, content, id, options = {}) {
  return new DrawnGrid({ ...babylonEngine(scene), ...babylonInstancer }, content, await content.describe(id, options), options);
}

/**
 * Loads a model of which there will be many moving copies.
 * @param {Scene} scene
 * @param {Content} content
 * @param {`${"model" | "kit"}/${string}`} id
 * @param {CrowdOptions<TransformNode>} [options]
 */
export function loadCrowd(scene, content, id, options = {}) {
  return Crowd.load({ ...babylonEngine(scene), ...babylonInstancer }, content, id, options);
}

/**
 * Lights a scene as `kiln render --hour` does: sky, sun, shadows, fog, and pools of light under the nearest lamps.
 * It follows the camera by itself. Set its `hour` to change the time.
 * @param {Scene} scene
 * @param {SkyOptions<TransformNode>} [options]
 */
export function addSky(scene, options = {}) {
  return new Sky(options, babylonStage(scene));
}
