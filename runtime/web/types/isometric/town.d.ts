import type Phaser from "phaser";
import type { RoadGrid } from "../grid.js";
import type { Land } from "../land/land.js";
import type { Siting } from "../scene/district.js";
import type { Isometric, IsometricVariant, Vec2, Vec3 } from "../wire.js";
import type { Textures } from "./textures.js";
export type TownOptions = {
    /**
     * A grid whose pieces the town shows as they change.
     */
    roads?: RoadGrid;
    /**
     * A land, with its props; one material; or the material at a corner of the tiles.
     */
    ground?: Land | string | ((x: number, z: number) => string);
};
export type OwnObject = Phaser.GameObjects.GameObject & Phaser.GameObjects.Components.Transform & Phaser.GameObjects.Components.Depth;
export type Box = {
    left: number;
    top: number;
    right: number;
    bottom: number;
};
/** An isometric town in a Phaser scene. It keeps images only for what the camera sees. */
export declare class Town {
    #private;
    /** The set's JSON. */
    index: Isometric;
    /** The layer that holds every image. */
    object: Phaser.GameObjects.Layer;
    /**
     * @param {Phaser.Scene} scene
     * @param {Isometric} index
     * @param {Textures} textures
     * @param {TownOptions} options
     */
    constructor(scene: Phaser.Scene, index: Isometric, textures: Textures, { ground, roads }: TownOptions);
    /**
     * Adds a building or a prop, in place of any of the same name. It shows after the next `update`.
     * @param {string} name
     * @param {string} id
     * @param {Siting} siting
     * @returns {IsometricVariant} Its lot and its data.
     */
    add(name: string, id: string, siting: Siting): IsometricVariant;
    /** @param {string} name */
    remove(name: string): void;
    /**
     * Stands one of the game's own objects in the town, which then sets its position and its depth. Call it again to move it.
     * It leaves the town when it is destroyed.
     * @param {OwnObject} object
     * @param {Vec3} at
     * @param {Vec2} [lot] The ground that it takes along X and Z.
     */
    stand(object: OwnObject, at: Vec3, lot?: Vec2): void;
    /** The time of day, which darkens the town and lights its windows and lamps. It is noon at first. */
    get hour(): number;
    set hour(hour: number);
    /** What multiplies each image at this hour, for the game's own to match. */
    get tint(): number;
    /** The point of the scene at which a point of the world is drawn. @type {(at: Vec3) => Vec2} */
    toScene: (at: Vec3) => Vec2;
    /** The x and z of the ground at a point of the scene, such as a pointer's `worldX` and `worldY`. @type {(x: number, y: number) => Vec2} */
    toGround(x: number, y: number): Vec2;
    /**
     * The material of the ground at each corner of a tile, from the north-west and clockwise.
     * @param {number} column
     * @param {number} row
     */
    corners(column: number, row: number): string[];
    /**
     * The name of the foremost building or prop of `add` that is drawn at a point of the scene.
     * @param {number} x
     * @param {number} y
     */
    pick(x: number, y: number): string | undefined;
    /**
     * Centres a camera on a point of the ground. Far out it moves the scene's origin too, so ask `toScene` again after it.
     * @param {Phaser.Cameras.Scene2D.Camera} camera
     * @param {Vec2} at Its x and z.
     */
    lookAt(camera: Phaser.Cameras.Scene2D.Camera, [x, z]: Vec2): void;
    /** Call it every frame, once the camera has moved. @param {Phaser.Cameras.Scene2D.Camera} camera */
    update(camera: Phaser.Cameras.Scene2D.Camera): void;
    /** Frees the images and the textures, and destroys the objects that stand in the town. The end of the scene does the same. */
    dispose(): void;
}
