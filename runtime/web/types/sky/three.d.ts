import type { Object3D, Scene, WebGLRenderer } from "three";
import type { Sky, Stage } from "./sky.js";
/**
 * @param {Scene} scene
 * @param {WebGLRenderer} renderer
 * @returns {(sky: Sky<Object3D>, lamps: number) => Stage<Object3D>}
 */
export declare const threeStage: (scene: Scene, renderer: WebGLRenderer) => (sky: Sky<Object3D>, lamps: number) => Stage<Object3D>;
