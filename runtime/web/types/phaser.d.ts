import type Phaser from "phaser";
import type { Content } from "./core/content.js";
import type { TownOptions } from "./isometric/town.js";
import type { Dress } from "./pictures.js";
import { Town } from "./isometric/town.js";
/**
 * Registers a sprite as a texture whose frames are numbered from 0, each with its pivot.
 * @param {Phaser.Scene} scene
 * @param {Content} content
 * @param {`sprite/${string}`} id
 * @param {Dress & { key?: string }} [options] Give a key to keep several paints of one sprite.
 */
export declare function loadSprite(scene: Phaser.Scene, content: Content, id: `sprite/${string}`, options?: Dress & {
    key?: string;
}): Promise<import("./wire.js").Sprite>;
/**
 * Registers an atlas as a texture, and each of its animations as `<id>/<name>`.
 * @param {Phaser.Scene} scene
 * @param {Content} content
 * @param {`atlas/${string}`} id
 * @param {{ frameRate?: number, repeat?: number }} [animation]
 */
export declare function loadAtlas(scene: Phaser.Scene, content: Content, id: `atlas/${string}`, animation?: {
    frameRate?: number;
    repeat?: number;
}): Promise<import("./wire.js").Atlas>;
/**
 * Adds an isometric town, which is empty but for its ground and its roads.
 * @param {Phaser.Scene} scene
 * @param {Content} content
 * @param {`isometric/${string}`} id
 * @param {TownOptions & { signal?: AbortSignal }} [options]
 */
export declare function addTown(scene: Phaser.Scene, content: Content, id: `isometric/${string}`, options?: TownOptions & {
    signal?: AbortSignal;
}): Promise<Town>;
/**
 * Adds a backdrop that fills the screen. Call the result's `scroll` with the pixels that the road has run.
 * @param {Phaser.Scene} scene
 * @param {Content} content
 * @param {`backdrop/${string}`} id
 */
export declare function addBackdrop(scene: Phaser.Scene, content: Content, id: `backdrop/${string}`): Promise<{
    data: import("./wire.js").Backdrop;
    object: Phaser.GameObjects.Container;
    scroll: (/** @type {number} */ distance: number) => void;
}>;
/**
 * Reads the sound bank, and decodes the sounds that ask to be preloaded. It needs Phaser's Web Audio manager.
 * @param {Phaser.Scene} scene
 * @param {Content} content
 */
export declare function loadSounds(scene: Phaser.Scene, content: Content): Promise<{
    bank: import("./wire.js").SoundBank;
    load: (name: string) => Promise<string>;
    /**
     * A loop plays between its loop points until it is stopped.
     * @param {string} name
     * @param {Phaser.Types.Sound.SoundConfig} [config]
     */
    play(name: string, config?: Phaser.Types.Sound.SoundConfig): Promise<Phaser.Sound.WebAudioSound>;
    /** @param {string} name */
    engine(name: string): Promise<{
        setRpm: (rpm: number) => void;
        stop: () => void;
    }>;
}>;
