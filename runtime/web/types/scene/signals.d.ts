import type { RoadGraph, SignalHead } from "../wire.js";
import type { Engine } from "./engine.js";
/**
 * The lit lamps of a level's traffic lights, as one mesh.
 * @template Node
 */
export declare class Signals<Node> {
    #private;
    /**
     * @param {Engine<Node, unknown, never, never>} engine
     * @param {Node} parent
     * @param {RoadGraph} graph
     */
    constructor(engine: Engine<Node, unknown, never, never>, parent: Node, graph: RoadGraph);
    /**
     * @param {number | undefined} seconds Nothing is lit without them.
     * @param {(head: SignalHead) => boolean} visible
     */
    light(seconds: number | undefined, visible: (head: SignalHead) => boolean): void;
    dispose(): void;
}
