import type { Content } from "../core/content.js";
import type { Cell, Cover, Vec3 } from "../wire.js";
import type { Engine, Triangles } from "./engine.js";
/**
 * What lies within some reach of an eye. It shrinks away over the last third.
 * @param {Cover[]} covers
 * @param {Vec3} eye
 * @param {number} reach
 */
export declare function strew(covers: Cover[], eye: Vec3, reach: number): Triangles;
/**
 * Fetches the cover of the cells near a camera, and keeps it drawn.
 * @template Node
 */
export declare class GroundCover<Node> {
    #private;
    /**
     * @param {Engine<Node, unknown, never, never>} engine
     * @param {Node} parent
     * @param {(error: unknown, cell: Cell) => void} onError
     */
    constructor(engine: Engine<Node, unknown, never, never>, parent: Node, onError: (error: unknown, cell: Cell) => void);
    /**
     * @param {Content} content
     * @param {Cell[]} cells
     * @param {Vec3} eye
     * @param {number} reach
     */
    update(content: Content, cells: Cell[], eye: Vec3, reach: number): void;
    settled(): Promise<void>;
    dispose(): void;
}
