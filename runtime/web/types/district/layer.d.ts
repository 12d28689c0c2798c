import type { InstancingEngine, Program } from "../instancing/instancer.js";
import type { Bounds, Vec3 } from "../wire.js";
/** @import { InstancingEngine, Program } from "../instancing/instancer.js" */
/** @import { Bounds, Vec3 } from "../wire.js" */
import { Table } from "../instancing/table.js";
/**
 * All that a district draws with one material, in one call.
 * @template Node
 */
export declare class Layer<Node> {
    #private;
    uvSets: number;
    mesh: Node;
    clusters: Table;
    /**
     * @param {InstancingEngine<Node, never, never>} engine
     * @param {{ like?: Node, uvSets: number, sites: Table, cast: Program["cast"], onMesh: (mesh: Node) => void }} options With nothing to look like, it draws lit windows.
     */
    constructor(engine: InstancingEngine<Node, never, never>, { like, uvSets, sites, cast, onMesh }: {
        like?: Node;
        uvSets: number;
        sites: Table;
        cast: Program["cast"];
        onMesh: (mesh: Node) => void;
    });
    /**
     * Starts a new list.
     * @param {boolean} withKept Whether it begins as the last one stood at `keep`.
     */
    start(withKept: boolean): void;
    keep(): void;
    /**
     * @param {number} site
     * @param {number[]} clusters
     */
    add(site: number, clusters: number[]): void;
    /**
     * @param {number} site
     * @param {number[]} clusters
     * @param {number[]} lit A bit for each window of each cluster.
     */
    addLit(site: number, clusters: number[], lit: number[]): void;
    /**
     * Draws the list.
     * @param {Vec3} origin
     * @param {Bounds} bounds
     */
    show(origin: Vec3, bounds: Bounds): void;
    dispose(): void;
}
