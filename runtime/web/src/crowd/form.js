/** @import { Engine, Glb, Triangles } from "../scene/engine.js" */
/** @import { Range, Vec3 } from "../wire.js" */
/** @import { Copy } from "./crowd.js" */
import { linearOf } from "../color.js";
import { joined, merge } from "../scene/merge.js";
import { repainted } from "../scene/ranges.js";
import { tableWidth } from "./shader.js";
/** @import { Skeleton } from "./skeleton.js" */

/** @typedef {{ copyBones: Float32Array, copyWeights: Float32Array, copyGroup: Float32Array }} Attributes */

/**
 * What an engine gives a form to draw with.
 * @template Node
 * @typedef {object} Copier
 * @property {(mesh: Node, attributes: Attributes) => void} adopt Makes a plain mesh draw once for each copy.
 * @property {(table: Float32Array, count: number) => void} show The table is a whole number of rows.
 * @property {() => void} dispose
 */

/**
 * The near or the far form of a crowd's model, as one mesh for each material.
 * @template Node
 */
export class Form {
  /** @type {Node[]} */
  meshes = [];
  #skeleton;
  #glb;
  #copier;
  #stride;
  /** Each paint group with its baked colour. @type {[string, Vec3][]} */
  #groups;
  /** @type {Map<string, number[]>} */
  #colors = new Map();
  #table = new Float32Array(4 * tableWidth);
  #count = 0;

  /**
   * @param {Engine<Node, unknown, never, never>} engine
   * @param {(stride: number) => Copier<Node>} copierOf
   * @param {Glb<Node, unknown>} glb
   * @param {Skeleton} skeleton
   * @param {Range[]} ranges
   */
  constructor(engine, copierOf, glb, skeleton, ranges) {
    this.#glb = glb;
    this.#skeleton = skeleton;
    this.#groups = [...new Map(ranges.flatMap(({ paint, color }) => (paint && color ? [[paint, color]] : [])))];
    this.#stride = 3 * skeleton.bones.length + this.#groups.length;
    this.#copier = copierOf(this.#stride);
    const parts = [...glb.primitives].map(([node, primitive]) => ({
      look: primitive.look, like: primitive.mesh, ...this.#partOf(node, primitive.triangles(), ranges.filter((range) => range.node === node)),
    }));
    for (const look of new Set(parts.map((part) => part.look))) {
      const alike = parts.filter((part) => part.look === look);
      const all = (/** @type {keyof Attributes} */ name) => joined(alike.map((part) => part[name]));
      const mesh = engine.mesh("crowd", merge(alike.map((part) => part.triangles)), alike[0].like);
      this.#copier.adopt(mesh, { copyBones: all("copyBones"), copyWeights: all("copyWeights"), copyGroup: all("copyGroup") });
      this.meshes.push(mesh);
    }
    this.show();
  }

  /**
   * Ties a node's vertices to their bone and their paint group, and leaves the painted ones only their shade.
   * @param {number} node
   * @param {Triangles} triangles
   * @param {Range[]} ranges
   */
  #partOf(node, triangles, ranges) {
    const count = triangles.positions.length / 3;
    const copyBones = new Float32Array(4 * count).fill(this.#skeleton.boneOf[node]);
    const copyWeights = new Float32Array(4 * count).map((_, i) => Number(i % 4 === 0));
    const copyGroup = new Float32Array(count);
    for (const range of ranges) {
      const group = this.#groups.findIndex(([name]) => name === range.paint);
      if (group < 0) continue;
      for (const vertex of triangles.indices.subarray(range.first, range.first + range.count)) copyGroup[vertex] = 3 * this.#skeleton.bones.length + group;
    }
    const colors = repainted(triangles, ranges, Object.fromEntries(this.#groups.map(([name]) => [name, "#fff"])));
    return { triangles: { ...triangles, colors }, copyBones, copyWeights, copyGroup };
  }

  /** @param {Copy} copy */
  add(copy) {
    const size = 4 * this.#stride;
    while (this.#table.length < size * (this.#count + 1)) this.#table = joined([this.#table, this.#table]);
    let offset = size * this.#count++;
    this.#skeleton.pose(copy, this.#table, offset);
    offset += 12 * this.#skeleton.bones.length;
    for (const [group, baked] of this.#groups) {
      this.#table.set(Object.hasOwn(copy.paint, group) ? this.#linear(copy.paint[group]) : baked, offset);
      offset += 4;
    }
  }

  /** Draws the copies that were added since the last call, and counts them. */
  show() {
    const count = this.#count;
    this.#copier.show(this.#table, count);
    this.#count = 0;
    return count;
  }

  dispose() {
    this.#copier.dispose();
    this.#glb.dispose();
  }

  /** @param {string} text */
  #linear(text) {
    // A game that fades its paints would otherwise fill this without end.
    if (this.#colors.size > 65536) this.#colors.clear();
    const color = this.#colors.get(text) ?? linearOf(text);
    this.#colors.set(text, color);
    return color;
  }
}
