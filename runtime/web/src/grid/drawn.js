/** @import { Cancellable, Content } from "../core/content.js" */
/** @import { InstancingEngine } from "../instancing/instancer.js" */
/** @import { DistrictOptions } from "../scene/district.js" */
/** @import { Roadset, Vec2, Vec3 } from "../wire.js" */
/** @import { GridOptions, LaidPiece } from "./grid.js" */
import { District } from "../scene/district.js";
import { Signals } from "../scene/signals.js";
import { between } from "../world/line.js";
import { RoadGrid } from "./grid.js";
import { stitch } from "./stitch.js";
import { tileKey } from "./tile.js";

/**
 * @template Node
 * @typedef {GridOptions & Cancellable & Pick<DistrictOptions<Node>, "near" | "far" | "onMesh">} DrawnOptions
 */

/** Lines and signals are in the near form alone, which roads therefore keep further out than buildings do. */
const nearMetres = 320;

/**
 * A grid that draws its pieces, and lights their signals.
 * @template Node, Camera, Hit
 * @extends {RoadGrid}
 */
export class DrawnGrid extends RoadGrid {
  #engine;
  /** The tiles that have changed since they were drawn. @type {Map<string, Vec2>} */
  #stale = new Map();
  /** @type {Set<Promise<unknown>>} */
  #loading = new Set();
  /** Each is drawn about the middle of its tile, which keeps it precise far out. @type {Map<string, { at: Vec3, node: Node, signals: Signals<Node> }>} */
  #junctions = new Map();

  /**
   * @param {InstancingEngine<Node, Camera, Hit>} engine
   * @param {Content} content
   * @param {Roadset} data
   * @param {DrawnOptions<Node>} options
   */
  constructor(engine, content, data, options) {
    super(data, options);
    this.#engine = engine;
    /** It holds each piece under its column and row, such as "3 -2". */
    this.district = new District(engine, content, { near: nearMetres, ...options });
    this.object = this.district.object;
    this.watchers.add((column, row) => this.#stale.set(tileKey(column, row), [column, row]));
  }

  /**
   * Call it every frame.
   * @param {Camera} camera
   * @param {number} [seconds] The clock of the signals. Without it they are dark.
   */
  update(camera, seconds) {
    this.#start();
    this.district.update(camera);
    const eye = this.#engine.eye(camera, this.object);
    for (const { at, signals } of this.#junctions.values()) {
      const near = between(at, eye) < this.district.reach.near / 2;
      signals.light(seconds, () => near);
    }
  }

  /** Waits until every piece has loaded. They show after the next `update`. */
  async settled() {
    this.#start();
    await Promise.all(this.#loading);
  }

  dispose() {
    for (const key of this.#junctions.keys()) this.#signal(key, undefined);
    this.#stale.clear();
    this.district.dispose();
  }

  #start() {
    for (const [key, [column, row]] of this.#stale) {
      const laid = this.pieceAt(column, row);
      this.#signal(key, laid);
      if (!laid) {
        this.district.remove(key);
        continue;
      }
      const loading = this.district.add(key, laid.piece, laid).finally(() => this.#loading.delete(loading));
      this.#loading.add(loading);
      loading.catch(console.error);
    }
    this.#stale.clear();
  }

  /** @type {(key: string, laid: LaidPiece | undefined) => void} */
  #signal(key, laid) {
    const old = this.#junctions.get(key);
    old?.signals.dispose();
    if (old) this.#engine.remove(old.node);
    this.#junctions.delete(key);
    if (laid?.piece.form !== "lights") return;
    const node = this.#engine.root(`signals ${key}`);
    this.#engine.move(node, laid.at);
    this.#engine.nest(node, this.object);
    const graph = stitch([{ ...laid, at: [0, 0, 0] }], this.data.drive);
    this.#junctions.set(key, { at: laid.at, node, signals: new Signals(this.#engine, node, graph) });
  }
}
