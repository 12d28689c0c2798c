import type { Cancellable, Content } from "../core/content.js";
import type { InstancingEngine } from "../instancing/instancer.js";
import type { Paint } from "../scene/ranges.js";
import type { Model, Quaternion, Vec3 } from "../wire.js";
export type Copy = {
    at: Vec3;
    /**
     * Degrees, anticlockwise from above.
     */
    turn: number;
    /**
     * Takes the place of `turn`.
     */
    rotation?: Quaternion;
    scale: number;
    paint: Paint;
    clip?: string;
    /**
     * Seconds into the clip, which repeats.
     */
    time: number;
    /**
     * Degrees about each joint's axis, or any rotation, on top of the clip.
     */
    joints: Record<string, number | Quaternion>;
    /**
     * The metres that its wheels have rolled.
     */
    rolled: number;
    /**
     * The degrees that its steered wheels are turned to the left.
     */
    steer: number;
};
export type CrowdHooks<Node> = {
    /**
     * The metres within which copies take the near form, 60 by default.
     */
    near?: number;
    /**
     * The metres beyond which they are not drawn, 600 by default.
     */
    far?: number;
    /**
     * Called for each mesh, to set its shadows for instance.
     */
    onMesh?: (mesh: Node) => void;
};
export type CrowdOptions<Node> = CrowdHooks<Node> & Cancellable;
/**
 * One of a crowd. Change any field, and the next `update` shows it.
 * @typedef {object} Copy
 * @property {Vec3} at
 * @property {number} turn Degrees, anticlockwise from above.
 * @property {Quaternion} [rotation] Takes the place of `turn`.
 * @property {number} scale
 * @property {Paint} paint
 * @property {string} [clip]
 * @property {number} time Seconds into the clip, which repeats.
 * @property {Record<string, number | Quaternion>} joints Degrees about each joint's axis, or any rotation, on top of the clip.
 * @property {number} rolled The metres that its wheels have rolled.
 * @property {number} steer The degrees that its steered wheels are turned to the left.
 */
/**
 * @template Node
 * @typedef {object} CrowdHooks
 * @property {number} [near] The metres within which copies take the near form, 60 by default.
 * @property {number} [far] The metres beyond which they are not drawn, 600 by default.
 * @property {(mesh: Node) => void} [onMesh] Called for each mesh, to set its shadows for instance.
 */
/**
 * @template Node
 * @typedef {CrowdHooks<Node> & Cancellable} CrowdOptions
 */
/**
 * Many copies of one model, in one draw call for each material of each form.
 * @template Node, Camera
 */
export declare class Crowd<Node, Camera> {
    #private;
    /** The model's JSON. */
    data: Model;
    object: Node;
    /** The distances at which copies swap. They may be changed at any time. */
    reach: {
        near: number;
        far: number;
    };
    /** @type {Set<Copy>} */
    copies: Set<Copy>;
    /** How many copies the last `update` drew in each form. */
    drawn: {
        near: number;
        far: number;
    };
    /**
     * @template N, C
     * @param {InstancingEngine<N, C, never>} engine
     * @param {Content} content
     * @param {`${"model" | "kit"}/${string}`} id
     * @param {CrowdOptions<N>} options
     */
    static load<N, C>(engine: InstancingEngine<N, C, never>, content: Content, id: `${"model" | "kit"}/${string}`, options: CrowdOptions<N>): Promise<Crowd<N, C>>;
    /**
     * @param {InstancingEngine<Node, Camera, never>} engine
     * @param {Model} data
     * @param {CrowdOptions<Node>} options
     */
    constructor(engine: InstancingEngine<Node, Camera, never>, data: Model, { near, far }: CrowdOptions<Node>);
    /**
     * @param {Partial<Copy>} [fields]
     * @returns {Copy}
     */
    add(fields?: Partial<Copy>): Copy;
    /** @param {Copy} copy */
    remove(copy: Copy): void;
    /**
     * Poses the copies that a camera can see. Call it every frame.
     * @param {Camera} camera
     */
    update(camera: Camera): void;
    dispose(): void;
}
