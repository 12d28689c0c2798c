/** @import { Content } from "../core/content.js" */
/** @import { Ref } from "../wire.js" */
import type { Content } from "../core/content.js";
import type { Ref } from "../wire.js";
export type Pixels = {
    width: number;
    height: number;
    data: Uint8ClampedArray<ArrayBuffer>;
};
/** @typedef {{ width: number, height: number, data: Uint8ClampedArray<ArrayBuffer> }} Pixels RGBA with straight alpha, as in ImageData. */
/**
 * @param {number} width
 * @param {number} height
 * @returns {Pixels}
 */
export declare const blank: (width: number, height: number) => Pixels;
/**
 * Reads a picture with no colour correction, since a paint layer's channels are numbers.
 * @param {Content} content
 * @param {Ref} ref
 * @returns {Promise<Pixels>}
 */
export declare function loadPixels(content: Content, ref: Ref): Promise<Pixels>;
/** @param {Pixels} pixels */
export declare function canvasOf({ width, height, data }: Pixels): HTMLCanvasElement;
