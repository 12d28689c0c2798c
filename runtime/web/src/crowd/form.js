/** @import { Instances, InstancingEngine } from "../instancing/instancer.js" */
/** @import { Glb, Primitive } from "../scene/engine.js" */
/** @import { Range, Vec3 } from "../wire.js" */
/** @import { Copy } from "./crowd.js" */
/** @import { Skeleton } from "./skeleton.js" */
import { linearOf } from "../color.js";
import { Table } from "../instancing/table.js";
import { enclose, noBounds } from "../instancing/view.js";
import { joined, merge } from "../scene/merge.js";
import { bakedPaints, repainted } from "../scene/ranges.js";

// The table holds, for each copy in turn, twelve floats for each bone and then four for each paint group.
const declarations = `
uniform highp usampler2D copies;
attribute vec3 copyNormal;
attribute vec4 copyColor;
attribute vec4 copyBones;
attribute vec4 copyWeights;
attribute float copyPaint;
`;

/** @param {number} stride Floats to a copy. */
const preludeOf = (stride) => `
int copy = gl_InstanceID * ${stride};
mat4 pose = mat4(0.0);
for (int i = 0; i < 4; i++) {
  if (copyWeights[i] == 0.0) continue;
  int bone = copy + 12 * int(copyBones[i]);
  pose += copyWeights[i] * mat4(floatsOf(copies, bone), floatsOf(copies, bone + 4), floatsOf(copies, bone + 8), vec4(0.0));
}
vec3 position = (vec4(position, 1.0) * pose).xyz;
vec3 normal = normalize((vec4(copyNormal, 0.0) * pose).xyz);
vec4 color = copyColor * (copyPaint == 0.0 ? vec4(1.0) : vec4(floatsOf(copies, copy + int(copyPaint)).rgb, 1.0));
`;

/**
 * The near or the far form of a crowd's model, as one mesh for each material.
 * @template Node
 */
export class Form {
  /** @type {{ mesh: Node, instances: Instances }[]} */
  #meshes = [];
  #engine;
  #glb;
  #skeleton;
  #stride;
  #paints;
  /** @type {Map<string, number[]>} */
  #colors = new Map();
  #table = new Table();
  #bounds = noBounds();

  /**
   * @param {InstancingEngine<Node, never, never>} engine
   * @param {Glb<Node, unknown>} glb
   * @param {Skeleton} skeleton
   * @param {Range[]} ranges
   * @param {(mesh: Node) => void} onMesh
   */
  constructor(engine, glb, skeleton, ranges, onMesh) {
    this.#engine = engine;
    this.#glb = glb;
    this.#skeleton = skeleton;
    this.#paints = bakedPaints(ranges);
    this.#stride = 12 * skeleton.transforms + 4 * this.#paints.length;
    const parts = [...glb.primitives].map(([node, primitive]) => ({
      look: primitive.look, like: primitive.mesh, ...this.#partOf(node, primitive, ranges.filter((range) => range.node === node)),
    }));
    for (const look of new Set(parts.map((part) => part.look))) {
      const alike = parts.filter((part) => part.look === look), triangles = merge(alike.map((part) => part.triangles));
      const attributes = {
        copyNormal: { values: triangles.normals, size: 3 },
        copyColor: { values: triangles.colors, size: 4 },
        copyBones: { values: joined(alike.map((part) => part.bones)), size: 4 },
        copyWeights: { values: joined(alike.map((part) => part.weights)), size: 4 },
        copyPaint: { values: joined(alike.map((part) => part.paints)), size: 1 },
      };
      const mesh = engine.mesh("crowd", triangles, alike[0].like);
      onMesh(mesh);
      this.#meshes.push({ mesh, instances: engine.instance(mesh, { declarations, prelude: preludeOf(this.#stride), tables: { copies: this.#table }, attributes }) });
    }
  }

  /**
   * Ties a node's vertices to their bones and their paint group, and leaves the painted ones only their shade.
   * @param {number} node
   * @param {Primitive<Node>} primitive
   * @param {Range[]} ranges
   */
  #partOf(node, primitive, ranges) {
    const triangles = primitive.triangles();
    const count = triangles.positions.length / 3, paints = new Float32Array(count);
    for (const range of ranges) {
      const group = this.#paints.findIndex(([name]) => name === range.paint);
      if (group < 0) continue;
      for (const vertex of triangles.indices.subarray(range.first, range.first + range.count)) paints[vertex] = 12 * this.#skeleton.transforms + 4 * group;
    }
    const colors = repainted(triangles, ranges, Object.fromEntries(this.#paints.map(([name]) => [name, "#fff"])));
    return { triangles: { ...triangles, colors }, paints, ...this.#skeleton.bindingOf(node, primitive, count) };
  }

  /**
   * @param {Copy} copy
   * @param {Vec3} origin
   * @param {number} radius
   */
  add(copy, origin, radius) {
    let offset = this.#table.take(this.#stride);
    const { floats } = this.#table;
    this.#skeleton.pose(copy, origin, floats, offset);
    offset += 12 * this.#skeleton.transforms;
    for (const [group, baked] of this.#paints) {
      floats.set(Object.hasOwn(copy.paint, group) ? this.#linear(copy.paint[group]) : baked, offset);
      offset += 4;
    }
    enclose(this.#bounds, copy.at, radius);
  }

  /**
   * Draws the copies that were added since the last call, and counts them.
   * @param {Vec3} origin
   */
  show(origin) {
    const count = this.#table.used / this.#stride;
    for (const { instances } of this.#meshes) instances.draw(count, origin, this.#bounds);
    this.#table.used = 0;
    this.#bounds = noBounds();
    return count;
  }

  dispose() {
    for (const { mesh, instances } of this.#meshes) {
      instances.dispose();
      this.#engine.remove(mesh);
    }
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
