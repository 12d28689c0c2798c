import type { AnimationGroup, Camera, PickingInfo, Scene } from "@babylonjs/core";
import type { Engine } from "./scene/engine.js";
/** @import { AnimationGroup, Camera, PickingInfo, Scene } from "@babylonjs/core" */
/** @import { Engine, Primitive } from "./scene/engine.js" */
import "@babylonjs/core/Animations/animatable.js";
import "@babylonjs/core/Culling/ray.js";
import "@babylonjs/core/Meshes/thinInstanceMesh.js";
import "@babylonjs/loaders/glTF/2.0/glTFLoader.js";
import "@babylonjs/loaders/glTF/2.0/Extensions/EXT_mesh_gpu_instancing.js";
import "@babylonjs/loaders/glTF/2.0/Extensions/EXT_meshopt_compression.js";
import "@babylonjs/loaders/glTF/2.0/Extensions/KHR_materials_unlit.js";
import "@babylonjs/loaders/glTF/2.0/Extensions/KHR_mesh_quantization.js";
import "@babylonjs/loaders/glTF/2.0/Extensions/KHR_texture_transform.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
/**
 * @param {Scene} scene
 * @returns {Engine<TransformNode, AnimationGroup, Camera, PickingInfo>}
 */
export declare function babylonEngine(scene: Scene): Engine<TransformNode, AnimationGroup, Camera, PickingInfo>;
