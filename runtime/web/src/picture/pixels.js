/** @import { Content } from "../core/content.js" */
/** @import { Ref } from "../wire.js" */

/** @typedef {{ width: number, height: number, data: Uint8ClampedArray<ArrayBuffer> }} Pixels RGBA with straight alpha, as in ImageData. */

/**
 * @param {number} width
 * @param {number} height
 * @returns {Pixels}
 */
export const blank = (width, height) => ({ width, height, data: new Uint8ClampedArray(4 * width * height) });

/**
 * @param {number} width
 * @param {number} height
 */
function context(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/**
 * Reads a picture with no colour correction, since a paint layer's channels are numbers.
 * @param {Content} content
 * @param {Ref} ref
 * @returns {Promise<Pixels>}
 */
export async function loadPixels(content, ref) {
  const image = await content.image(ref, { colorSpaceConversion: "none" }), { width, height } = image, pen = context(width, height);
  pen.drawImage(image, 0, 0);
  image.close();
  return pen.getImageData(0, 0, width, height);
}

/** @param {Pixels} pixels */
export function canvasOf({ width, height, data }) {
  const pen = context(width, height);
  pen.putImageData(new ImageData(data, width, height), 0, 0);
  return pen.canvas;
}
