import type { Glb, Primitive } from "../scene/engine.js";
import type { Joint, Vec3 } from "../wire.js";
import type { Affine } from "./affine.js";
import type { Copy } from "./crowd.js";
export type Bone = {
    node: number;
    parent: number;
    rest: Affine;
    unrest: Affine;
    joint?: Joint;
    posed: Affine;
};
export type Track = {
    node: number;
    path: string;
    step: boolean;
    times: Float32Array;
    values: Float32Array;
};
export type Clip = {
    tracks: Track[];
    duration: number;
    steps: number;
    frames: Float32Array[];
};
/** The bones of a GLB. Each is posed as the transform from the model at rest to the world. Bone 0 is the model itself. */
export declare class Skeleton {
    #private;
    /** Parents come before their children. @type {Bone[]} */
    bones: Bone[];
    /**
     * @param {Glb<unknown, unknown>} glb
     * @param {Joint[]} joints
     */
    static of(glb: Glb<unknown, unknown>, joints: Joint[]): Promise<Skeleton>;
    /**
     * @param {any} json
     * @param {Joint[]} joints
     */
    constructor(json: any, joints: Joint[]);
    /** How many transforms a pose has: one for each bone, and then one for each joint of each skin. */
    get transforms(): number;
    /**
     * The four transforms that move each of a node's vertices, and their weights.
     * @param {number} node
     * @param {Primitive<unknown>} primitive
     * @param {number} count
     */
    bindingOf(node: number, primitive: Primitive<unknown>, count: number): {
        bones: Float32Array<ArrayBuffer>;
        weights: Float32Array<ArrayBufferLike>;
    };
    /**
     * Writes twelve numbers for each transform. They are measured from an origin, so that 32 bits hold them anywhere.
     * @param {Copy} copy
     * @param {Vec3} origin
     * @param {Float32Array} out
     * @param {number} offset
     */
    pose(copy: Copy, origin: Vec3, out: Float32Array, offset: number): void;
}
