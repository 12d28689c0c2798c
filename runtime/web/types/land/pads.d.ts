import type { Vec2 } from "../wire.js";
export type Pad = {
    /**
     * Its least x and z.
     */
    min: Vec2;
    max: Vec2;
    /**
     * That of its middle.
     */
    height: number;
    /**
     * How much it rises with each metre east and south.
     */
    slope?: Vec2;
    /**
     * Leaves lower ground alone, as under a bridge.
     */
    cutOnly?: boolean;
};
export declare const bankReach = 24;
export declare class Pads {
    #private;
    /** @type {Map<string, Pad>} */
    all: Map<string, Pad>;
    /** @param {number} step The distance between the samples of the ground. */
    constructor(step: number);
    /**
     * @param {string} name
     * @param {Pad | undefined} pad
     */
    set(name: string, pad: Pad | undefined): undefined;
    /**
     * A natural height at a point of the lattice, cut and filled. Where two pads disagree the cut wins, so that the ground never rises through one.
     * @param {number} natural
     * @param {number} x
     * @param {number} z
     */
    levelled(natural: number, x: number, z: number): number;
    /**
     * @param {number} x
     * @param {number} z
     */
    displaces(x: number, z: number): boolean;
}
