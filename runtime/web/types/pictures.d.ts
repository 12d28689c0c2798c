import type { Content } from "./core/content.js";
import type { Pixels } from "./picture/pixels.js";
import type { Paint } from "./scene/ranges.js";
import type { Livery, Sprite } from "./wire.js";
export { recolor, repaint } from "./picture/paint.js";
export { canvasOf, loadPixels } from "./picture/pixels.js";
export type Dress = {
    /**
     * A colour for the main paint group, or colours by group.
     */
    paint?: string | Paint;
    /**
     * Goes on the main paint group.
     */
    livery?: Livery;
    /**
     * One of the sprite's scales.
     */
    scale?: number;
};
/**
 * One item of a sheet.
 * @param {Content} content
 * @param {string} use Such as "decals/star".
 * @param {(string | undefined)[]} [colors] New colours for its first regions.
 */
export declare function loadDecal(content: Content, use: string, colors?: (string | undefined)[]): Promise<Pixels>;
/**
 * A sprite's description and its picture, dressed as asked.
 * @param {Content} content
 * @param {string} id
 * @param {Dress} [dress]
 * @returns {Promise<{ data: Sprite, pixels: Pixels }>}
 */
export declare function loadSprite(content: Content, id: string, { paint, livery, scale }?: Dress): Promise<{
    data: Sprite;
    pixels: Pixels;
}>;
