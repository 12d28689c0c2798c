import type { Cancellable, Content } from "../core/content.js";
import type { Form, Reach } from "../core/stream.js";
import type { Cell, CellData, Drawn, Level, Placement, Ref } from "../wire.js";
import type { Engine, Glb } from "./engine.js";
import type { Storeys } from "./ranges.js";
import type { Schedule } from "./windows.js";
import { Mask } from "./ranges.js";
import { Signals } from "./signals.js";
import { Glow, Windowed } from "./windows.js";
export type LevelHooks<Node> = {
    /**
     * How far from the camera tufts and pebbles are drawn, in metres. The default is 36, and 0 is none.
     */
    cover?: number;
    /**
     * Replaces the hours that windows keep.
     */
    schedule?: Schedule;
    /**
     * Called as a cell appears, to set its shadows for instance.
     */
    onCell?: (object: Node, cell: Cell, form: Form) => void;
    /**
     * By default the error goes to the console.
     */
    onError?: (error: unknown, cell: Cell) => void;
};
export type LevelOptions<Node> = Reach & LevelHooks<Node> & Cancellable;
export type View<Node> = {
    cell: Cell;
    form: Form;
    glb: Glb<Node, unknown>;
    mask: Mask;
    glow: Glow<Node>;
    data?: CellData;
    fetching?: Promise<CellData>;
    freed?: boolean;
};
export type Roads<Node> = {
    ref: Ref;
    ready: Promise<void>;
    signals?: Signals<Node>;
};
/**
 * A level that streams round a camera.
 * @template Node, Camera, Hit
 */
export declare class StreamedLevel<Node, Camera, Hit> extends Windowed {
    #private;
    /** The level's JSON: its bounds, spawns, markers and so on. */
    data: Level;
    /** The node that holds the cells. It may be moved, turned and scaled. */
    object: Node;
    /** The distances at which cells swap. They may be changed at any time. @type {Reach} */
    reach: Reach;
    /** The seconds that light the traffic signals. All are dark while it is undefined. @type {number | undefined} */
    time: number | undefined;
    /**
     * @param {Engine<Node, unknown, Camera, Hit>} engine
     * @param {Content} content
     * @param {Level} data
     * @param {LevelOptions<Node>} options
     */
    constructor(engine: Engine<Node, unknown, Camera, Hit>, content: Content, data: Level, options: LevelOptions<Node>);
    /** The cells that are shown now. */
    get cells(): {
        cell: Cell;
        form: Form;
        object: Node;
    }[];
    /** The lamps of the cells that are shown now, once an hour is set. Those of what is hidden are left out. */
    get lights(): import("../wire.js").Light[];
    /**
     * Call it every frame.
     * @param {Camera} camera
     */
    update(camera: Camera): void;
    /** Waits until all that was asked for is on show. It rejects if a cell could not be loaded. */
    settled(): Promise<void>;
    /**
     * Hides a placement or some of its storeys, now and whenever its cell is loaded.
     * @param {string} name A placement, or a section of the level such as "terrain".
     * @param {Storeys} [storeys]
     */
    hide(name: string, storeys?: Storeys): void;
    /** @param {string} name */
    show(name: string): void;
    /**
     * The placement that a ray has struck or, failing that, the section of the level.
     * @param {Hit} hit
     * @returns {Promise<Placement | Drawn | undefined>}
     */
    pick(hit: Hit): Promise<Placement | Drawn | undefined>;
    /**
     * Moves to another build, and loads only the cells that differ.
     * @param {Content} content
     * @param {Cancellable} [options]
     */
    replace(content: Content, options?: Cancellable): Promise<void>;
    dispose(): void;
}
