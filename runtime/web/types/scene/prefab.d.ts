import type { Cancellable, Content } from "../core/content.js";
import type { Form } from "../core/stream.js";
import type { Model, Prefab, Range, Ref, Variant, Window } from "../wire.js";
import type { Engine, Glb } from "./engine.js";
import type { Paint, Storeys } from "./ranges.js";
import type { Schedule } from "./windows.js";
import { Windowed } from "./windows.js";
export type Choice = {
    tier?: number;
    design?: string;
    /**
     * A variant's name, or the number of a draw.
     */
    variant?: string | number;
    /**
     * From 0 to 1. Below 1 the building is at the latest stage that it has reached, or at its first.
     */
    progress?: number;
};
export type ModelOptions = Choice & Cancellable & {
    form?: Form;
    paint?: Paint;
    schedule?: Schedule;
};
export type Shape = {
    ref: Ref;
    form: Form;
    ranges: Range[];
    windows: Window[];
};
/**
 * Picks a building's variant: the first that fits all that is given.
 * @typedef {object} Choice
 * @property {number} [tier]
 * @property {string} [design]
 * @property {string | number} [variant] A variant's name, or the number of a draw.
 * @property {number} [progress] From 0 to 1. Below 1 the building is at the latest stage that it has reached, or at its first.
 */
/** @typedef {Choice & Cancellable & { form?: Form, paint?: Paint, schedule?: Schedule }} ModelOptions */
/** @typedef {{ ref: Ref, form: Form, ranges: Range[], windows: Window[] }} Shape */
/**
 * @param {string} id
 * @param {unknown} description
 * @param {Choice} choice
 * @returns {Model | Variant}
 */
export declare function choose(id: string, description: unknown, choice: Choice): Model | Variant;
/**
 * What to draw for a prefab.
 * @param {Prefab} prefab
 * @param {Form} form
 * @param {number} [progress]
 * @returns {Shape}
 */
export declare function shapeOf({ mesh, far, ranges, far_ranges, windows, stages }: Prefab, form: Form, progress?: number): Shape;
/**
 * One building or model, with nodes of its own.
 * @template Node, Clip
 */
export declare class LoadedModel<Node, Clip> extends Windowed {
    #private;
    /** The model's JSON, or the variant's. */
    data: Model | Variant;
    object: Node;
    clips: Clip[];
    paintGroups: string[];
    /**
     * @template N, C
     * @param {Engine<N, C, never, never>} engine
     * @param {Content} content
     * @param {string} id
     * @param {ModelOptions} options
     */
    static load<N, C>(engine: Engine<N, C, never, never>, content: Content, id: string, options: ModelOptions): Promise<LoadedModel<N, C>>;
    /**
     * @param {Engine<Node, Clip, never, never>} engine
     * @param {Glb<Node, Clip>} glb
     * @param {Model | Variant} data
     * @param {Shape} shape
     * @param {Schedule} [schedule]
     */
    constructor(engine: Engine<Node, Clip, never, never>, glb: Glb<Node, Clip>, data: Model | Variant, shape: Shape, schedule?: Schedule);
    /**
     * The node to turn for a wheel, a door or a limb.
     * @param {string} name
     */
    joint(name: string): Node | undefined;
    /**
     * Groups that are left out go back to their baked colours.
     * @param {Paint} paint
     */
    paint(paint: Paint): void;
    /**
     * Hides these storeys and shows the others.
     * @param {Storeys} [storeys]
     */
    hide(storeys?: Storeys): void;
    show(): void;
    dispose(): void;
}
