import type { Level, Light as Lamp, Vec3 } from "../wire.js";
import type { Light } from "./hour.js";
export type LitLevel<Node> = {
    object: Node;
    data: Level;
    hour: number | undefined;
    lights: Lamp[];
};
export type SkyOptions<Node> = {
    /**
     * Gives its sky, its fog and its lamps, and has its windows lit.
     */
    level?: LitLevel<Node>;
    /**
     * From 0 to 24. The default is 14.
     */
    hour?: number;
    /**
     * How many of the nearest lamps pool light. The default is 24.
     */
    lamps?: number;
    /**
     * How far ahead shadows fall, in metres. The default is 120, and 0 is none.
     */
    shadows?: number;
    /**
     * false leaves the air clear.
     */
    fog?: boolean;
};
export type Pool = {
    at: Vec3;
    color: number[];
    range: number;
};
export type Stage<Node> = {
    light: (light: Light, fog?: {
        near: number;
        far: number;
    }) => void;
    pool: (pools: Pool[], root: Node) => void;
    /**
     * A point a little ahead of the camera, in the frame of a root.
     */
    ahead: (root: Node) => Vec3;
    dispose: () => void;
};
/**
 * The sky, the sun, the fog and the lamps of a scene. Its fields may be changed at any time.
 * @template Node
 */
export declare class Sky<Node> {
    #private;
    level: LitLevel<Node> | undefined;
    hour: number;
    shadows: number;
    fog: boolean;
    /**
     * @param {SkyOptions<Node>} options
     * @param {(sky: Sky<Node>, lamps: number) => Stage<Node>} stage
     */
    constructor({ level, hour, lamps, shadows, fog }: SkyOptions<Node>, stage: (sky: Sky<Node>, lamps: number) => Stage<Node>);
    /** The engine calls this before each picture. */
    frame(): void;
    dispose(): void;
}
/**
 * The lamps whose pools look largest from a point. The last of them fade, so that none pops as the camera moves.
 * @param {Lamp[]} lamps
 * @param {Vec3} from
 * @param {number} count
 * @param {number} dark
 * @returns {Pool[]}
 */
export declare function nearestPools(lamps: Lamp[], [x, y, z]: Vec3, count: number, dark: number): Pool[];
