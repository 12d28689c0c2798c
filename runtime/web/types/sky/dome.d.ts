import type { Light } from "./hour.js";
/** A sphere of radius 1 that shows the sky in its vertex colours. Its rows crowd towards the horizon, as the clouds do. */
export declare class Dome {
    #private;
    positions: Float32Array<ArrayBuffer>;
    colors: Float32Array<ArrayBuffer>;
    indices: Uint32Array<ArrayBuffer>;
    constructor();
    /** @param {Light} light */
    paint({ zenith, horizon, cloud }: Light): Float32Array<ArrayBuffer>;
}
/** The side of the ambient cube, in pixels. */
export declare const cubeSide = 16;
/**
 * The six faces of a cube map of all the light but the sun's, in sRGB. It lights the shade, and is what glass and metal mirror.
 * @param {Light} light
 */
export declare function ambientCube({ skylight, bounce }: Light): Uint8Array<ArrayBuffer>[];
