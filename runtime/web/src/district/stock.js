/** @import { Content } from "../core/content.js" */
/** @import { InstancingEngine, Strike } from "../instancing/instancer.js" */
/** @import { Table } from "../instancing/table.js" */
/** @import { Glb, Triangles } from "../scene/engine.js" */
/** @import { Shape } from "../scene/prefab.js" */
/** @import { Model, Variant, Vec3, Window } from "../wire.js" */
import { reachOf } from "../instancing/view.js";
import { merge } from "../scene/merge.js";
import { shapeOf } from "../scene/prefab.js";
import { bakedPaints } from "../scene/ranges.js";
import { lifts, quads } from "../scene/windows.js";
import { addClusters, packedColor, stepFor } from "./cluster.js";
import { Layer } from "./layer.js";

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
export class Stock {
  /** By their look. @type {Map<string, Layer<Node>>} */
  layers = new Map();
  #engine;
  #content;
  #hooks;
  /** @type {Map<unknown, Promise<any>>} */
  #loaded = new Map();

  /**
   * @param {InstancingEngine<Node, never, never>} engine
   * @param {Content} content
   * @param {{ sites: Table, onMesh(mesh: Node, lit: boolean): void, cast(layer: Layer<Node>, from: Vec3, way: Vec3): Strike[] }} hooks
   */
  constructor(engine, content, hooks) {
    this.#engine = engine;
    this.#content = content;
    this.#hooks = hooks;
    this.glow = this.#layerOf("windows", 0);
  }

  /** @param {string} id */
  describe(id) {
    return this.#once(id, () => this.#content.describe(id));
  }

  /**
   * @param {Model | Variant} data
   * @param {number} [progress]
   * @returns {Promise<Template<Node>>}
   */
  template(data, progress) {
    const near = shapeOf(data, "near", progress), far = shapeOf(data, "far", progress);
    // Variants may share the mesh of a stage, but have their own windows and paints once they are finished.
    return this.#once(near.ref === data.mesh ? data : near.ref.sha256, async () => {
      const paints = bakedPaints([...near.ranges, ...far.ranges]), shapes = far.ref === near.ref ? [near] : [near, far];
      const bytes = await Promise.all(shapes.map(({ ref }) => this.#content.bytes(ref)));
      const figures = [];
      // Scaffolding stands a little outside of the finished building.
      const radius = reachOf(data.bounds) + 4;
      for (const [i, shape] of shapes.entries()) figures.push(this.#figureOf(await this.#engine.parse(bytes[i], this.#content, []), shape, paints));
      return { near: figures[0], far: figures[1] ?? figures[0], radius, paints, windows: near.windows };
    });
  }

  dispose() {
    for (const layer of this.layers.values()) {
      layer.dispose();
      this.#engine.remove(layer.mesh);
    }
    this.layers.clear();
  }

  /**
   * @param {Glb<Node, unknown>} glb
   * @param {Shape} shape
   * @param {[string, Vec3][]} paints
   * @returns {Figure<Node>}
   */
  #figureOf(glb, { ranges, windows, form }, paints) {
    const pieces = [...glb.primitives].map(([node, primitive]) => {
      const triangles = primitive.triangles(), groups = new Uint8Array(triangles.indices.length / 3);
      for (const { first, count, paint } of ranges.filter((range) => range.node === node)) {
        groups.fill(1 + paints.findIndex(([name]) => name === paint), first / 3, (first + count) / 3);
      }
      return { look: primitive.look, like: primitive.mesh, triangles, groups };
    });
    const lights = quads(windows, lifts[form]);
    const step = stepFor(Math.max(...[lights, ...pieces.map((piece) => piece.triangles)].map(extentOf)));
    const parts = [...new Set(pieces.map((piece) => piece.look))].map((look) => {
      const alike = pieces.filter((piece) => piece.look === look), triangles = merge(alike.map((piece) => piece.triangles));
      const layer = this.#layerOf(look, triangles.uvs.length, alike[0].like), groups = alike.flatMap((piece) => [...piece.groups]);
      return { layer, clusters: addClusters(layer.clusters, triangles, step, groups, (vertex) => packedColor(triangles.colors, vertex)) };
    });
    glb.dispose();
    return { parts, glow: addClusters(this.glow.clusters, lights, step, [], (vertex) => windows[vertex >> 2].seed) };
  }

  /**
   * @param {string} look
   * @param {number} uvSets
   * @param {Node} [like]
   */
  #layerOf(look, uvSets, like) {
    const { sites, onMesh, cast } = this.#hooks;
    /** @type {Layer<Node>} */
    const layer = this.layers.get(look)
      ?? new Layer(this.#engine, { like, uvSets, sites, onMesh: (mesh) => onMesh(mesh, !like), cast: (from, way) => cast(layer, from, way) });
    this.layers.set(look, layer);
    return layer;
  }

  /**
   * @template T
   * @param {unknown} key
   * @param {() => Promise<T>} load
   * @returns {Promise<T>}
   */
  #once(key, load) {
    const known = this.#loaded.get(key);
    if (known) return known;
    const loading = load();
    this.#loaded.set(key, loading);
    loading.catch(() => this.#loaded.delete(key));
    return loading;
  }
}

/** @param {Triangles} triangles */
const extentOf = ({ positions }) => positions.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
