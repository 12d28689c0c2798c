import type { Prefab, Range, Slot, Vec3 } from "../wire.js";
import type { Glb, Triangles } from "./engine.js";
export type Storeys = number | number[] | ((storey: number) => boolean);
/** @typedef {number | number[] | ((storey: number) => boolean)} Storeys Storeys count from 1 at the ground. */
/**
 * @param {Storeys} [storeys] Without any, everything is meant, even what belongs to no storey.
 * @returns {(storey: number) => boolean}
 */
export declare function storeyTest(storeys?: Storeys): (storey: number) => boolean;
/** Hides parts of a GLB, and remembers enough to show them again. */
export declare class Mask {
    #private;
    /** @param {Glb<unknown, unknown>} glb */
    constructor(glb: Glb<unknown, unknown>);
    /**
     * Hides these and shows the rest.
     * @param {Range[]} ranges
     * @param {Slot[]} slots
     */
    set(ranges: Range[], slots: Slot[]): void;
}
export type Paint = Record<string, string>;
/** @typedef {Record<string, string>} Paint A colour, as #rrggbb, for some of the paint groups. */
/**
 * Refuses paint that would do nothing, or is no colour.
 * @param {Prefab} prefab
 * @param {Paint} paint
 */
export declare function checkPaint(prefab: Prefab, paint: Paint): void;
/** @param {Prefab} prefab */
export declare function paintGroups({ ranges }: Prefab): string[];
/**
 * Each paint group with the linear colour that it was baked in.
 * @param {Range[]} ranges
 * @returns {[string, Vec3][]}
 */
export declare function bakedPaints(ranges: Range[]): [string, Vec3][];
/**
 * The colours of a node under new paint. They keep the shade that was baked in.
 * @param {Triangles} triangles
 * @param {Range[]} ranges Those of the node.
 * @param {Paint} paint
 */
export declare function repainted({ colors, indices }: Triangles, ranges: Range[], paint: Paint): Float32Array<ArrayBuffer>;
