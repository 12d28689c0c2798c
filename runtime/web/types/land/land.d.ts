import type { Land as LandData, Vec2 } from "../wire.js";
import type { Pad } from "./pads.js";
import type { Field } from "./relief.js";
import { Pads } from "./pads.js";
/** Heights are rounded down to the grid that levels are baked on. @param {number} height */
export declare const onGrid: (height: number) => number;
/** Terrain with no edges. Its answers are a pure function of its seed and its pads, and equal the Go runtime's. */
export declare class Land {
    #private;
    /** The land's JSON. */
    data: LandData;
    hills: Field;
    pads: Pads;
    /** The higher of the water and the lava. With neither, it lies infinitely deep. */
    liquid: {
        height: number;
        material: string;
    };
    /** Told of each pad that comes or goes. @type {Set<(pad: Pad) => void>} */
    watchers: Set<(pad: Pad) => void>;
    /** @param {LandData} data */
    constructor(data: LandData);
    /** The height of the ground, with its pads. @type {Field} */
    height(x: number, z: number): number;
    /** The height that it would have with no pads. @type {Field} */
    natural(x: number, z: number): number;
    /** The height of the water's surface, if water covers the ground there. Lava is not water. @type {(x: number, z: number) => number | undefined} */
    water(x: number, z: number): number | undefined;
    /** The water or the lava that covers a point, or else the ground of its square metre. @type {(x: number, z: number) => string} */
    material(x: number, z: number): string;
    /**
     * The props that stand in a rectangle. Its east and south edges are not in it.
     * @param {Vec2} from Its least x and z.
     * @param {Vec2} to
     */
    props(from: Vec2, to: Vec2): import("./scatters.js").Prop[];
    /**
     * Cuts and fills the ground to a pad, in place of any pad of the same name.
     * @param {string} name
     * @param {Pad} pad
     */
    level(name: string, pad: Pad): void;
    /**
     * Gives a pad's ground its natural shape and its props again.
     * @param {string} name
     */
    unlevel(name: string): void;
}
