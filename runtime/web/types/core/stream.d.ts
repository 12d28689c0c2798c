/** @import { Bounds, Cell, Vec3 } from "../wire.js" */
import type { Bounds, Cell, Vec3 } from "../wire.js";
export type Form = "near" | "far";
export type Threshold = number | ((cell: {
    at: [number, number];
    bounds: Bounds;
}) => number);
export type Reach = {
    /**
     * Cells within so many metres are near. By default 120, plus twice the cell's height.
     */
    near?: Threshold;
    /**
     * Cells beyond so many metres are dropped. By default 600, plus four times the cell's height.
     */
    far?: Threshold;
    /**
     * A cell keeps its form until it is this share further off than the threshold. 0.15 by default.
     */
    hysteresis?: number;
};
export type Handlers<View> = {
    /**
     * Prepares a cell, out of sight.
     */
    load: (cell: Cell, form: Form, signal: AbortSignal) => Promise<View>;
    /**
     * Called just before the view that it replaces is freed, so that no gap shows.
     */
    show?: (view: View) => void;
    free: (view: View) => void;
    /**
     * By default the error goes to the console.
     */
    onError?: (error: unknown, cell: Cell) => void;
};
export type Tracked<View> = {
    cell: Cell;
    distance: number;
    /**
     * The form that the cell should have.
     */
    form?: Form;
    /**
     * The hashes of that form.
     */
    wanted?: string;
    shown?: {
        key: string;
        view: View;
    };
    loading?: {
        key: string;
        stop: AbortController;
    };
    failure?: {
        error: unknown;
        until: number;
    };
};
/**
 * How far a point is from a box.
 * @param {Bounds} bounds
 * @param {Vec3} point
 */
export declare function distanceTo({ min, max }: Bounds, [x, y, z]: Vec3): number;
/**
 * The form that a cell should have at a distance, given the one that it has.
 * @param {{ at: [number, number], bounds: Bounds }} cell
 * @param {number} distance
 * @param {Form | undefined} form
 * @param {Reach} reach
 * @returns {Form | undefined}
 */
export declare function formAt(cell: {
    at: [number, number];
    bounds: Bounds;
}, distance: number, form: Form | undefined, reach: Reach): Form | undefined;
/**
 * Keeps the cells round some points loaded, nearest first. It knows nothing of any engine.
 * @template View
 */
export declare class CellStream<View> {
    #private;
    /** May be changed at any time. */
    reach: Reach;
    /**
     * @param {Cell[]} cells
     * @param {Handlers<View>} handlers
     * @param {Reach} [reach]
     */
    constructor(cells: Cell[], handlers: Handlers<View>, reach?: Reach);
    /** What is shown now. */
    get views(): View[];
    /**
     * Call it every frame.
     * @param {...Vec3} points In the level's metres. Each cell goes by the nearest.
     */
    update(...points: Vec3[]): void;
    /** Waits until every cell has the form that the last update asked for. It rejects if one has failed. */
    settled(): Promise<void>;
    /**
     * Moves to another build of the level. Unchanged cells stay, and a changed one until its successor is ready.
     * @param {Cell[]} cells
     */
    replace(cells: Cell[]): void;
    /** Cancels every load and frees every cell. */
    dispose(): void;
}
