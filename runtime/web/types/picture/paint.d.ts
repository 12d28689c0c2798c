import type { SheetItem } from "../wire.js";
import type { Pixels } from "./pixels.js";
/**
 * A sprite in another paint.
 * @param {Pixels} image
 * @param {Pixels} layer Its paint layer.
 * @param {string | Pixels} paint A colour, or a coat of the sprite's size.
 * @returns {Pixels}
 */
export declare function repaint({ width, height, data: was }: Pixels, { data: levels }: Pixels, paint: string | Pixels): Pixels;
/**
 * A decal with new colours for its first regions. Its shading and soft borders survive.
 * @param {Pixels} image
 * @param {Pixels} regionMap
 * @param {SheetItem} item
 * @param {(string | undefined)[]} colors
 * @returns {Pixels}
 */
export declare function recolor({ width, height, data: was }: Pixels, { data: map }: Pixels, { regions }: SheetItem, colors: (string | undefined)[]): Pixels;
