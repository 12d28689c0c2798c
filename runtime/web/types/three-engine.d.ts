import type { AnimationClip, Intersection, Object3D } from "three";
import type { Engine } from "./scene/engine.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
export type ThreeOptions = {
    meshoptDecoder?: Parameters<GLTFLoader["setMeshoptDecoder"]>[0];
};
/** The attribute of each set of texture coordinates. */
export declare const uvNames: string[];
/**
 * @param {ThreeOptions} options
 * @returns {Engine<Object3D, AnimationClip, Object3D, Intersection>}
 */
export declare function threeEngine({ meshoptDecoder }: ThreeOptions): Engine<Object3D, AnimationClip, Object3D, Intersection>;
