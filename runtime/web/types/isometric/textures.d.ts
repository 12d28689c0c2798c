import type Phaser from "phaser";
import type { Content } from "../core/content.js";
import type { Paint } from "../scene/ranges.js";
import type { Isometric, IsometricFrame } from "../wire.js";
/** The pages of an isometric set as Phaser's textures, and a texture for each painted frame that is on show. */
export declare class Textures {
    #private;
    pool: string;
    /**
     * @param {Phaser.Textures.TextureManager} manager
     * @param {string} id
     */
    constructor(manager: Phaser.Textures.TextureManager, id: string);
    /**
     * Fetches the pages that some frame uses. A page of a layer that none of its frames has is left out.
     * @param {Content} content
     * @param {string} id
     * @param {Isometric} index
     */
    load(content: Content, id: string, index: Isometric): Promise<void>;
    /**
     * The key of the texture that holds a frame's image, or another of its layers, under the frame's name.
     * @param {IsometricFrame} frame
     * @param {"shadow" | "lights"} [layer]
     */
    plain(frame: IsometricFrame, layer?: "shadow" | "lights"): string;
    /**
     * The same for its image in some paint. Give the key back to `release`.
     * @param {IsometricFrame} frame
     * @param {Paint} paint
     */
    painted(frame: IsometricFrame, paint: Paint): string;
    /** @param {string} key */
    release(key: string): undefined;
    /**
     * @param {IsometricFrame} frame
     * @param {string} [layer]
     */
    pixels(frame: IsometricFrame, layer?: string): ImageData;
    dispose(): void;
}
