import type { InstancingEngine } from "../instancing/instancer.js";
import type { Glb } from "../scene/engine.js";
import type { Range, Vec3 } from "../wire.js";
import type { Copy } from "./crowd.js";
import type { Skeleton } from "./skeleton.js";
/**
 * The near or the far form of a crowd's model, as one mesh for each material.
 * @template Node
 */
export declare class Form<Node> {
    #private;
    /**
     * @param {InstancingEngine<Node, never, never>} engine
     * @param {Glb<Node, unknown>} glb
     * @param {Skeleton} skeleton
     * @param {Range[]} ranges
     * @param {(mesh: Node) => void} onMesh
     */
    constructor(engine: InstancingEngine<Node, never, never>, glb: Glb<Node, unknown>, skeleton: Skeleton, ranges: Range[], onMesh: (mesh: Node) => void);
    /**
     * @param {Copy} copy
     * @param {Vec3} origin
     * @param {number} radius
     */
    add(copy: Copy, origin: Vec3, radius: number): void;
    /**
     * Draws the copies that were added since the last call, and counts them.
     * @param {Vec3} origin
     */
    show(origin: Vec3): number;
    dispose(): void;
}
