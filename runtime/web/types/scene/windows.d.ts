/** @import { Window } from "../wire.js" */
/** @import { Engine, Triangles } from "./engine.js" */
import type { Window } from "../wire.js";
import type { Engine, Triangles } from "./engine.js";
/** The linear colours of lit rooms: mostly warm, and now and then a screen. */
export declare const rooms: number[][];
/**
 * The nth number of a seed, from 0 up to 1.
 * @param {number} seed
 * @param {number} n
 */
export declare function draw(seed: number, n: number): number;
/**
 * Whether a window is lit at an hour. A class with no habits of its own keeps those of a home.
 * @param {Pick<Window, "class" | "seed">} window
 * @param {number} hour
 */
export declare function isLit({ class: name, seed }: Pick<Window, "class" | "seed">, hour: number): boolean;
export type Schedule = (window: Window, hour: number) => boolean;
/** @typedef {(window: Window, hour: number) => boolean} Schedule */
/** Something whose windows light up by the hour. */
export declare class Windowed {
    #private;
    /** @param {() => void} relight */
    constructor(relight: () => void);
    /** The hour that lights the windows, from 0 to 24. None is lit while it is undefined. */
    get hour(): number | undefined;
    set hour(hour: number | undefined);
    /** Hours move in steps of five minutes, so that a game may set one every frame. */
    get steppedHour(): number | undefined;
}
/**
 * How far light stands out from its window, in metres. A far form has flat walls where the near one has
 * recesses, and light must clear them.
 */
export declare const lifts: {
    near: number;
    far: number;
};
/**
 * One quad for each window, brightest at its head.
 * @param {Window[]} windows
 * @param {number} lift
 * @returns {Triangles}
 */
export declare function quads(windows: Window[], lift: number): Triangles;
/**
 * The lit windows of a cell or a building, as one mesh.
 * @template Node
 */
export declare class Glow<Node> {
    #private;
    /**
     * @param {Engine<Node, unknown, never, never>} engine
     * @param {Node} parent
     */
    constructor(engine: Engine<Node, unknown, never, never>, parent: Node);
    /**
     * @param {Window[]} windows
     * @param {"near" | "far"} form
     * @param {number | undefined} hour
     * @param {Schedule} [schedule]
     */
    light(windows: Window[], form: "near" | "far", hour: number | undefined, schedule?: Schedule): void;
    /**
     * The window that a triangle of a mesh lights, if the mesh is this one.
     * @param {Node | undefined} mesh
     * @param {number} triangle
     */
    windowAt(mesh: Node | undefined, triangle: number): Window | undefined;
    dispose(): void;
}
