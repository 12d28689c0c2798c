import type { Land, Vec2, Vec3 } from "../wire.js";
import type { Field } from "./relief.js";
export type Prop = {
    name: string;
    use: string;
    model: number;
    at: Vec3;
    turn: number;
    scale: number;
};
export type Spot = {
    scatter: number;
    column: number;
    row: number;
    key: bigint;
    x: number;
    z: number;
};
/** The props of a land's natural ground. */
export declare class Scatters {
    #private;
    /**
     * @param {Land} data
     * @param {Field} natural
     * @param {number} sea
     */
    constructor({ key, scatters, models }: Land, natural: Field, sea: number);
    /** Their heights are left at 0. @type {(from: Vec2, to: Vec2) => Prop[]} */
    within(from: Vec2, to: Vec2): Prop[];
}
