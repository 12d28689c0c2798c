import type { Paint } from "../scene/ranges.js";
import type { Vec3 } from "../wire.js";
import { Table } from "../instancing/table.js";
/** A position is kept as a whole number of these metres and a remainder, so 32 bits hold it at any distance. */
export declare const blockMetres = 1024;
/** @param {number} metres */
export declare const blockOf: (metres: number) => number;
/**
 * What tells a district's buildings apart, as the shader reads it. A site is x, y and z within a block and the
 * seed; the block's x and z, and the sine and cosine of the turn, times the scale; and four floats for each paint group.
 */
export declare class Sites {
    #private;
    table: Table;
    /**
     * @param {{ at: Vec3, turn: number, scale: number }} pose
     * @param {number} seed
     * @param {[string, Vec3][]} baked
     * @param {Paint} paint
     */
    add({ at: [x, y, z], turn, scale }: {
        at: Vec3;
        turn: number;
        scale: number;
    }, seed: number, baked: [string, Vec3][], paint: Paint): number;
    /**
     * @param {number} address
     * @param {number} groups
     */
    remove(address: number, groups: number): void;
}
