import type { Content } from "../core/content.js";
import type { InstancingEngine, Strike } from "../instancing/instancer.js";
import type { Table } from "../instancing/table.js";
import type { Model, Variant, Vec3, Window } from "../wire.js";
import { Layer } from "./layer.js";
export type Figure<Node> = {
    parts: {
        layer: Layer<Node>;
        clusters: number[];
    }[];
    glow: number[];
};
export type Template<Node> = {
    near: Figure<Node>;
    far: Figure<Node>;
    radius: number;
    paints: [string, Vec3][];
    windows: Window[];
};
/**
 * One form of a variant, and the clusters of its lit windows.
 * @template Node
 * @typedef {{ parts: { layer: Layer<Node>, clusters: number[] }[], glow: number[] }} Figure
 */
/**
 * A variant at one stage, which any number of buildings share. The radius is measured from its origin.
 * @template Node
 * @typedef {{ near: Figure<Node>, far: Figure<Node>, radius: number, paints: [string, Vec3][], windows: Window[] }} Template
 */
/**
 * The shapes that a district has loaded, and the layers that hold them.
 * @template Node
 */
export declare class Stock<Node> {
    #private;
    glow: Layer<Node>;
    /** By their look. @type {Map<string, Layer<Node>>} */
    layers: Map<string, Layer<Node>>;
    /**
     * @param {InstancingEngine<Node, never, never>} engine
     * @param {Content} content
     * @param {{ sites: Table, onMesh(mesh: Node, lit: boolean): void, cast(layer: Layer<Node>, from: Vec3, way: Vec3): Strike[] }} hooks
     */
    constructor(engine: InstancingEngine<Node, never, never>, content: Content, hooks: {
        sites: Table;
        onMesh(mesh: Node, lit: boolean): void;
        cast(layer: Layer<Node>, from: Vec3, way: Vec3): Strike[];
    });
    /** @param {string} id */
    describe(id: string): Promise<unknown>;
    /**
     * @param {Model | Variant} data
     * @param {number} [progress]
     * @returns {Promise<Template<Node>>}
     */
    template(data: Model | Variant, progress?: number): Promise<Template<Node>>;
    dispose(): void;
}
