import type Phaser from "phaser";
import type { Paint } from "../scene/ranges.js";
import type { Isometric, IsometricFrame, Light, Vec2, Vec3 } from "../wire.js";
import type { Textures } from "./textures.js";
export type Item = {
    frame: IsometricFrame;
    at: Vec3;
    depth?: number;
    scale?: number;
    paint?: Paint;
    lights?: Light[];
    name?: string;
};
export type Lighting = {
    tint: number;
    dark: number;
};
export type Stage = {
    scene: Phaser.Scene;
    layer: Phaser.GameObjects.Layer;
    textures: Textures;
    index: Isometric;
};
/**
 * A frame at a place. One that lies flat has a `depth`, and the rest are sorted. `lights` are in its own frame.
 * @typedef {{ frame: IsometricFrame, at: Vec3, depth?: number, scale?: number, paint?: Paint, lights?: Light[], name?: string }} Item
 */
/** @typedef {{ tint: number, dark: number }} Lighting What multiplies each image, and how brightly lamps shine. */
/** @typedef {{ scene: Phaser.Scene, layer: Phaser.GameObjects.Layer, textures: Textures, index: Isometric }} Stage */
/** Each material of the ground has its place in the list as its depth, below these. */
export declare const depths: {
    road: number;
    shadow: number;
    pool: number;
    standing: number;
};
/**
 * @param {number} hour
 * @returns {Lighting}
 */
export declare function lightingAt(hour: number): Lighting;
/** The images of an item that is on show. */
export declare class Figure {
    #private;
    item: Item;
    at: Vec3;
    lot: Vec2;
    /** @type {Vec2} */
    span: Vec2;
    /**
     * @param {Stage} stage
     * @param {Item} item
     */
    constructor(stage: Stage, item: Item);
    /** @param {(at: Vec3) => Vec2} toScene */
    position(toScene: (at: Vec3) => Vec2): void;
    /** Its lit windows go just above it, so that whatever hides the one hides the other. @param {number} depth */
    setDepth(depth: number): void;
    /** @param {Lighting} lighting */
    light({ tint, dark }: Lighting): void;
    /**
     * Whether it shows at a point of the scene.
     * @param {number} x
     * @param {number} y
     */
    covers(x: number, y: number): boolean;
    destroy(): void;
}
