// A circuit's nodes, and the curve through them.

/** @import { Vec2, Vec3 } from "kiln-runtime/wire" */
/** @import { Change, Handle, Thing } from "./edit.js" */
/** @import { Entry } from "./entry.js" */
/** @import { World } from "./world.js" */
import { curveSpans } from "./chain.js";
import { between, flat, frameAt, heading, least, minus, nearestOn, raised, rounded } from "./plane.js";
import { setWithin, widthHandles } from "./sizing.js";
import { standOf } from "./stand.js";
import { thingOf } from "./thing.js";

const usualWidth = 14;

/** The centre line as the nodes give it, before a build has said exactly. */
export class Lap {
  /** @param {World} world */
  constructor(world) {
    const circuit = world.root.get("circuit");
    this.route = circuit.get("route");
    this.nodes = this.route.entries.flatMap((entry) => {
      const at = standOf(entry, world)?.at;
      return at ? [{ entry, at }] : [];
    });
    this.isLoop = circuit.get("loop").text !== "false";
    const points = this.nodes.map(({ at }) => at), curves = points.length > 1 ? curveSpans(points, this.isLoop) : [];
    /** From each node to the next. @type {Vec3[][]} */
    this.spans = curves.map((span, i) => {
      const isStraight = this.nodes[i].entry.get("straight").text === "true";
      return isStraight ? span.map((_, step) => between(span[0], span[span.length - 1], step / (span.length - 1))) : span;
    });
  }

  /**
   * Adds a node after another. It has a height of its own only if that one does.
   * @param {number} index
   * @param {Vec2} at
   * @returns {Change}
   */
  insertAfter(index, at) {
    const span = this.spans[index], hasHeight = this.nodes[index].entry.get("at").numbers?.length === 3;
    const y = rounded(span[nearestOn(span.map(flat), at).index][1], 0.5), path = [...this.route.path, this.route.freshName("bend")];
    return { do: "insert", path, name: this.nodes[index + 1]?.entry.key, value: { at: hasHeight ? raised(at, y) : at } };
  }

  /** @param {Vec2} at */
  nearestSpan(at) {
    return least([...this.spans.keys()], (index) => nearestOn(this.spans[index].map(flat), at).gap);
  }

  /**
   * @param {number[]} indexes
   * @returns {Handle[]}
   */
  adders(indexes) {
    return indexes.filter((index) => this.spans[index]).map((index) => {
      const at = this.spans[index][6];
      return { kind: "add", name: "add a node", at, level: true, selects: this.insertAfter(index, flat(at)).path, drag: (pointer) => [this.insertAfter(index, pointer.at)] };
    });
  }
}

/**
 * @param {Entry} entry
 * @param {World} world
 * @returns {Thing}
 */
export function circuitOf(entry, { lap }) {
  return { entry, grips: [], lines: () => [lap.spans.flat()], handles: () => lap.adders([...lap.spans.keys()]) };
}

/**
 * @param {Entry} entry
 * @param {World} world
 * @returns {Thing}
 */
export function nodeOf(entry, world) {
  const thing = thingOf(entry, world), { lap } = world, index = lap.nodes.findIndex((node) => node.entry.key === entry.key);
  const [from, to] = lap.spans[index] ?? lap.spans[index - 1]?.slice(-2) ?? [];
  if (!from) return thing;
  const { at } = lap.nodes[index], frame = frameAt(flat(at), heading(minus(flat(to), flat(from))));
  const width = entry.get("width").number ?? world.root.get("circuit", "width").number ?? usualWidth, bank = entry.get("bank").number ?? 0;
  const [left, right] = [1, -1].map((side) => raised(frame.toMap([(side * width) / 2, 0]), at[1] - ((side * width) / 2) * Math.tan((bank * Math.PI) / 180)));
  /** @type {Handle} */
  const banking = { kind: "height", name: "bank", at: right, above: 24, drag: ({ rise }) => setWithin(entry.get("bank"), rounded(bank + heading([rise, width]), 1)) };
  const before = lap.isLoop ? (index + lap.nodes.length - 1) % lap.nodes.length : index - 1;
  return {
    ...thing,
    aside: minus(flat(lap.spans[index]?.[4] ?? raised(frame.toMap([0, 20]), 0)), flat(at)),
    lines: () => [[left, right]],
    handles: (pixel) => [
      ...thing.handles(pixel), ...widthHandles(entry.get("width"), width, frame, at[1]), ...lap.adders([before, index]),
      ...(entry.get("straight").text === "true" ? [] : [banking]),
    ],
  };
}
