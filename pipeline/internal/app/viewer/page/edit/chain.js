// A run of points: a road, a river, a line, or the outline of an area.

/** @import { Vec2, Vec3 } from "kiln-runtime/wire" */
/** @import { Change, Handle, Pointer } from "./edit.js" */
/** @import { Entry } from "./entry.js" */
/** @import { Frame } from "./plane.js" */
/** @import { World } from "./world.js" */
import { CatmullRomCurve3, Vector3 } from "three";
import { joinAt } from "./junction.js";
import { between, flat, minus, plus, raised, rounded } from "./plane.js";
import { moved } from "./stand.js";

/** The fields that can hold a run of points. */
const runs = ["through", "via", "outline"];

/**
 * The points of a curve from each of some points to the next.
 * @param {Vec3[]} points
 * @param {boolean} closed
 * @returns {Vec3[][]}
 */
export function curveSpans(points, closed) {
  const steps = 12, count = closed ? points.length : points.length - 1;
  const curve = new CatmullRomCurve3(points.map((point) => new Vector3(...point)), closed, "centripetal");
  return Array.from({ length: Math.max(count, 0) }, (_, span) => Array.from({ length: steps + 1 }, (__, step) => curve.getPoint((span + step / steps) / count).toArray()));
}

export class Chain {
  #frame;
  #world;
  /** @type {Vec3[][] | undefined} */
  #spans;

  /**
   * @param {Entry} entry
   * @param {Frame} frame What its points are measured in.
   * @param {World} world
   */
  static of(entry, frame, world) {
    const list = runs.map((name) => entry.get(name)).find(({ tree }) => tree?.kind === "list");
    return list && new Chain(entry, list, frame, world);
  }

  /**
   * @param {Entry} entry
   * @param {Entry} list
   * @param {Frame} frame
   * @param {World} world
   */
  constructor(entry, list, frame, world) {
    this.entry = entry;
    this.list = list;
    this.#frame = frame;
    this.#world = world;
    this.isRoad = entry.path[0] === "roads";
    this.closed = list.key === "outline";
    /** Each entry of the list, with the place where its numbers are written: itself, or a named point. */
    this.vertices = list.entries.flatMap((item) => {
      const position = item.text === undefined ? item : world.points.get(item.text)?.get("at"), numbers = position?.numbers;
      if (!position || !numbers) return [];
      const at = frame.toMap(flat(numbers));
      return [{ item, position, at: raised(at, numbers.length === 3 ? numbers[1] : world.ground(...at)), level: numbers.length === 3 }];
    });
  }

  /** The line from each vertex to the next. */
  get spans() {
    const points = this.vertices.map(({ at }) => at), ends = this.closed ? [...points.slice(1), ...points.slice(0, 1)] : points.slice(1);
    const isSmooth = this.entry.get("smooth").text === "true" || this.list.key === "via" || this.entry.path[0] === "terrain";
    this.#spans ??= (isSmooth ? curveSpans(points, false) : ends.map((end, i) => [points[i], end]))
      .map((span, i) => (this.vertices[i].level ? span : this.#world.draped(span.map(flat))));
    return this.#spans;
  }

  /** @param {Vec2} point */
  #written(point) {
    return /** @type {Vec2} */ (this.#frame.toOwn(point).map((metres) => rounded(metres)));
  }

  /** A named point has a grip of its own. @returns {Handle[]} */
  get grips() {
    return this.vertices.filter(({ item, position }) => item === position).map(({ item, at, level }) => ({
      kind: "vertex", name: `${this.list.key} ${Number(item.key) + 1}`, at, level, point: item, selects: item.path, snaps: this.isRoad ? "roads" : "points",
      drag: (pointer) => {
        const join = this.isRoad && joinAt(pointer, this.#world);
        return join ? [...item.set(join.name), ...join.changes] : moved(item, this.#written(pointer.at));
      },
    }));
  }

  /** One in the middle of each span, which becomes a vertex. @returns {Handle[]} */
  get adders() {
    return this.spans.map((span, i) => {
      const middle = (span.length - 1) / 2, path = [...this.list.path, String(Number(this.vertices[i].item.key) + 1)];
      const at = between(span[Math.floor(middle)], span[Math.ceil(middle)], 0.5);
      return { kind: "add", name: "add a point", at, selects: path, snaps: "points", drag: (pointer) => [{ do: "insert", path, value: this.#written(pointer.at) }] };
    });
  }

  /** Moves every vertex, and so the roads that share one. @returns {Handle | undefined} */
  get body() {
    if (!this.vertices.length) return undefined;
    const start = this.vertices[0].at, distinct = [...new Map(this.vertices.map((vertex) => [String(vertex.position.path), vertex])).values()];
    /** @type {(pointer: Pointer) => Change[]} */
    const drag = (pointer) => distinct.flatMap(({ position, at }) => moved(position, this.#written(plus(flat(at), minus(pointer.at, flat(start))))));
    return { kind: "point", name: "move", at: start, drag };
  }
}
