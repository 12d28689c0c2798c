/** @import { RoadGraph, SignalHead } from "../wire.js" */
/** @import { Engine, Triangles } from "./engine.js" */
import { signalOf } from "../world/signal.js";
import { merge, place } from "./merge.js";

/** @type {Record<string, number[]>} */
const colors = { red: [1, 0.03, 0.02, 1], amber: [1, 0.45, 0, 1], green: [0.02, 1, 0.3, 1] };
const sides = 10;

/**
 * A lit lens, as a disc just proud of the dark one.
 * @param {SignalHead} head
 * @param {SignalHead["lamps"][number]} lamp
 * @returns {Triangles}
 */
function disc({ turn }, { color, at, radius }) {
  const corners = Array.from({ length: sides }, (_, i) => (2 * Math.PI * i) / sides);
  return place({
    positions: Float32Array.from(corners.flatMap((angle) => [radius * Math.cos(angle), radius * Math.sin(angle), 0.005])),
    normals: Float32Array.from(corners.flatMap(() => [0, 0, 1])),
    colors: Float32Array.from(corners.flatMap(() => colors[color])),
    uvs: [],
    indices: Uint32Array.from(corners.slice(2).flatMap((_, i) => [0, i + 1, i + 2])),
  }, at, turn);
}

/**
 * The lit lamps of a level's traffic lights, as one mesh.
 * @template Node
 */
export class Signals {
  #engine;
  #parent;
  #graph;
  #shown = "";
  /** @type {Node | undefined} */
  #mesh;

  /**
   * @param {Engine<Node, unknown, never, never>} engine
   * @param {Node} parent
   * @param {RoadGraph} graph
   */
  constructor(engine, parent, graph) {
    this.#engine = engine;
    this.#parent = parent;
    this.#graph = graph;
  }

  /**
   * @param {number | undefined} seconds Nothing is lit without them.
   * @param {(head: SignalHead) => boolean} visible
   */
  light(seconds, visible) {
    const { heads = [] } = this.#graph;
    const signals = heads.map((head) => (seconds !== undefined && visible(head) ? signalOf(this.#graph, head.lanes[0], seconds).signal : "none"));
    if (signals.join() === this.#shown) return;
    this.dispose();
    this.#shown = signals.join();
    const discs = heads.flatMap((head, i) => head.lamps.filter((lamp) => lamp.color === signals[i]).map((lamp) => disc(head, lamp)));
    if (!discs.length) return;
    this.#mesh = this.#engine.mesh("signals", merge(discs));
    this.#engine.attach(this.#mesh, this.#parent);
  }

  dispose() {
    if (this.#mesh) this.#engine.remove(this.#mesh);
    this.#mesh = undefined;
  }
}
