/** @import { InstancingEngine, Program } from "../instancing/instancer.js" */
/** @import { Bounds, Vec3 } from "../wire.js" */
import { Table } from "../instancing/table.js";
import { clusterTriangles } from "./cluster.js";
import { declarations, preludeOf } from "./shader.js";

/** @param {number} uvSets */
function numberedCorners(uvSets) {
  const indices = new Uint32Array(3 * clusterTriangles).map((_, i) => i), zeros = (/** @type {number} */ size) => new Float32Array(size * indices.length);
  return {
    indices, positions: zeros(3).map((_, i) => Math.floor(i / 3)), normals: zeros(3), colors: zeros(4),
    uvs: Array.from({ length: uvSets }, () => zeros(2)),
  };
}

/**
 * All that a district draws with one material, in one call.
 * @template Node
 */
export class Layer {
  clusters = new Table();
  /** The x and z of the origin, and then a site and a cluster for each instance. Windows add which of them are lit. */
  #entries = new Table();
  #entryWords;
  #kept = 2;
  #instances;

  /**
   * @param {InstancingEngine<Node, never, never>} engine
   * @param {{ like?: Node, uvSets: number, sites: Table, cast: Program["cast"], onMesh: (mesh: Node) => void }} options With nothing to look like, it draws lit windows.
   */
  constructor(engine, { like, uvSets, sites, cast, onMesh }) {
    this.uvSets = uvSets;
    this.mesh = engine.mesh(like ? "batch" : "windows", numberedCorners(uvSets), like);
    onMesh(this.mesh);
    const prelude = preludeOf(engine.uvNames.slice(0, uvSets), !like);
    this.#instances = engine.instance(this.mesh, { declarations, prelude, cast, tables: { clusters: this.clusters, sites, entries: this.#entries } });
    this.#entryWords = like ? 2 : 3;
  }

  /**
   * Starts a new list.
   * @param {boolean} withKept Whether it begins as the last one stood at `keep`.
   */
  start(withKept) {
    this.#entries.used = withKept ? this.#kept : 2;
  }

  keep() {
    this.#kept = this.#entries.used;
  }

  /**
   * @param {number} site
   * @param {number[]} clusters
   */
  add(site, clusters) {
    let at = this.#entries.take(2 * clusters.length);
    const { words } = this.#entries;
    for (let i = 0; i < clusters.length; i++) {
      words[at++] = site;
      words[at++] = clusters[i];
    }
  }

  /**
   * @param {number} site
   * @param {number[]} clusters
   * @param {number[]} lit A bit for each window of each cluster.
   */
  addLit(site, clusters, lit) {
    for (let i = 0; i < lit.length; i++) {
      if (!lit[i]) continue;
      const at = this.#entries.take(3), { words } = this.#entries;
      words[at] = site;
      words[at + 1] = clusters[i];
      words[at + 2] = lit[i];
    }
  }

  /**
   * Draws the list.
   * @param {Vec3} origin
   * @param {Bounds} bounds
   */
  show(origin, bounds) {
    this.#entries.floats.set([origin[0], origin[2]]);
    this.#entries.stale = true;
    this.#instances.draw((this.#entries.used - 2) / this.#entryWords, origin, bounds);
  }

  dispose() {
    this.#instances.dispose();
  }
}
