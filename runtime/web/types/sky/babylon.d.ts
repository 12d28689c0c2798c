import type { Scene, TransformNode } from "@babylonjs/core";
import type { Sky, Stage } from "./sky.js";
/** @import { AbstractMesh, Material, Scene, TransformNode } from "@babylonjs/core" */
/** @import { Sky, Stage } from "./sky.js" */
import "@babylonjs/core/Lights/Clustered/clusteredLightingSceneComponent.js";
import "@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent.js";
/**
 * @param {Scene} scene
 * @returns {(sky: Sky<TransformNode>, lamps: number) => Stage<TransformNode>}
 */
export declare const babylonStage: (scene: Scene) => (sky: Sky<TransformNode>, lamps: number) => Stage<TransformNode>;
