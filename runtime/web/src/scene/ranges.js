/** @import { Prefab, Range, Slot, Vec3 } from "../wire.js" */
/** @import { Glb, Triangles } from "./engine.js" */
import { linearOf } from "../color.js";

/** @typedef {number | number[] | ((storey: number) => boolean)} Storeys Storeys count from 1 at the ground. */

/**
 * @param {Storeys} [storeys] Without any, everything is meant, even what belongs to no storey.
 * @returns {(storey: number) => boolean}
 */
export function storeyTest(storeys) {
  if (typeof storeys === "function") return storeys;
  return (storey) => storeys === undefined || [storeys].flat().includes(storey);
}

/** Hides parts of a GLB, and remembers enough to show them again. */
export class Mask {
  #primitives;
  /** @type {Map<number, Uint32Array>} */
  #whole = new Map();
  /** @type {Slot[]} */
  #slots = [];

  /** @param {Glb<unknown, unknown>} glb */
  constructor(glb) {
    this.#primitives = glb.primitives;
  }

  /**
   * Hides these and shows the rest.
   * @param {Range[]} ranges
   * @param {Slot[]} slots
   */
  set(ranges, slots) {
    for (const node of new Set([...this.#whole.keys(), ...ranges.map((range) => range.node)])) {
      const primitive = this.#primitives.get(node);
      if (!primitive) continue;
      const whole = this.#whole.get(node) ?? primitive.indices(), indices = whole.slice();
      const hidden = ranges.filter((range) => range.node === node);
      for (const { first, count } of hidden) indices.fill(0, first, first + count);
      primitive.setIndices(indices);
      if (hidden.length) this.#whole.set(node, whole);
      else this.#whole.delete(node);
    }
    for (const { node, instance } of this.#slots) this.#primitives.get(node)?.showInstance(instance, true);
    for (const { node, instance } of slots) this.#primitives.get(node)?.showInstance(instance, false);
    this.#slots = slots;
  }
}

/** @typedef {Record<string, string>} Paint A colour, as #rrggbb, for some of the paint groups. */

/**
 * Refuses paint that would do nothing, or is no colour.
 * @param {Prefab} prefab
 * @param {Paint} paint
 */
export function checkPaint(prefab, paint) {
  const groups = paintGroups(prefab);
  for (const [group, color] of Object.entries(paint)) {
    if (!groups.includes(group)) throw new RangeError(`${prefab.name} has no paint group "${group}"; it has ${groups.join(", ") || "none"}`);
    linearOf(color);
  }
}

/** @param {Prefab} prefab */
export function paintGroups({ ranges = [] }) {
  return [...new Set(ranges.flatMap((range) => range.paint ?? []))].sort();
}

/**
 * Each paint group with the linear colour that it was baked in.
 * @param {Range[]} ranges
 * @returns {[string, Vec3][]}
 */
export function bakedPaints(ranges) {
  return [...new Map(ranges.flatMap(({ paint, color }) => (paint && color ? [[paint, color]] : [])))];
}

/**
 * The colours of a node under new paint. They keep the shade that was baked in.
 * @param {Triangles} triangles
 * @param {Range[]} ranges Those of the node.
 * @param {Paint} paint
 */
export function repainted({ colors, indices }, ranges, paint) {
  const painted = colors.slice();
  for (const { first, count, paint: group, color } of ranges) {
    if (!group || !color || !Object.hasOwn(paint, group)) continue;
    const [r, g, b] = linearOf(paint[group]), baked = Math.max(...color);
    for (const vertex of indices.subarray(first, first + count)) {
      const at = 4 * vertex, shade = baked ? Math.min(Math.max(colors[at], colors[at + 1], colors[at + 2]) / baked, 1) : 1;
      painted[at] = r * shade;
      painted[at + 1] = g * shade;
      painted[at + 2] = b * shade;
    }
  }
  return painted;
}
