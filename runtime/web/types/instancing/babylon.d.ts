import type { Camera, TransformNode } from "@babylonjs/core";
import type { Instancer } from "./instancer.js";
/** @type {Instancer<TransformNode, Camera>} */
export declare const babylonInstancer: Instancer<TransformNode, Camera>;
