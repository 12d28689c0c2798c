import type { Camera, Object3D } from "three";
import type { Instancer } from "./instancer.js";
/** @type {Instancer<Object3D, Camera>} */
export declare const threeInstancer: Instancer<Object3D, Camera>;
