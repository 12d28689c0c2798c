/** @import { Bounds, Collider } from "../wire.js" */
/** @import { Body } from "./body.js" */
/** @import { Block } from "./field.js" */
/** @import { Capsule, Contact, Triangle } from "./triangle.js" */
import { bodyHolds, bodyOf, castBody } from "./body.js";
import { blocksOf, trianglesUnder } from "./field.js";
import { boundsOf, Probe, treeOf, walk } from "./tree.js";
import { castTriangle, nearestOnTriangle, normalOf, sweepTriangle } from "./triangle.js";
import { along, dot, length, sub, towards } from "./vector.js";

/** @typedef {{ index: number, bounds: Bounds, faces: Triangle[], body?: Body, block?: Block }} Part A whole body, a triangle of a mesh, or a block of a heightfield. */
/** @typedef {(collider: Collider) => boolean} Filter */

/** What merely touches does not overlap. */
const skin = 1e-6;

/**
 * Moves a capsule's bounds along a unit direction.
 * @type {(capsule: Capsule, direction: Capsule["a"], reach: number) => Probe}
 */
export function probeOf({ a, b, radius }, direction, reach) {
  const half = (/** @type {number} */ axis) => Math.abs(b[axis] - a[axis]) / 2 + radius;
  return new Probe(towards(a, b, 0.5), direction, reach, [half(0), half(1), half(2)]);
}

/** @type {(collider: Collider, index: number) => Part[]} */
function partsOf(collider, index) {
  if (collider.shape === "heightfield") return blocksOf(collider.heightfield).map((block) => ({ index, bounds: block.bounds, faces: [], block }));
  if (collider.shape === "mesh") {
    const { points, triangles } = collider;
    return triangles.map(([a, b, c]) => ({ index, bounds: boundsOf([points[a], points[b], points[c]]), faces: [[points[a], points[b], points[c]]] }));
  }
  const body = bodyOf(collider);
  return body ? [{ index, bounds: boundsOf(body.faces.flat()), faces: body.faces, body }] : [];
}

/** @type {(part: Part, probe: Probe, enter: number, leave: number) => Triangle[]} */
const trianglesOf = ({ block, faces }, probe, enter, leave) => (block ? trianglesUnder(block, probe, enter, leave) : faces);

/** @type {(part: Part, capsule: Capsule) => boolean} */
const holdsAnEnd = ({ body }, { a, b }) => body !== undefined && (bodyHolds(body, a) || bodyHolds(body, b));

/** Some colliders, filed for questions. They are named by their index. */
export class Colliders {
  #parts;
  #tree;

  /** @param {Collider[]} list */
  constructor(list) {
    this.list = list;
    this.#parts = list.flatMap(partsOf);
    this.#tree = treeOf(this.#parts.map(({ bounds }) => bounds));
  }

  /**
   * The first collider that a ray, or a capsule that moves with the probe, meets. Of two at one distance, the later wins.
   * @param {Probe} probe
   * @param {Capsule | undefined} capsule
   * @param {Filter} wanted
   */
  first(probe, capsule, wanted) {
    /** @type {Contact & { index: number } | undefined} */
    let best;
    /** @type {(contact: { distance: number, at?: Contact["at"], normal: Contact["normal"] } | undefined, index: number) => void} */
    const offer = (contact, index) => {
      if (!contact || (best && contact.distance >= best.distance && index <= best.index)) return;
      const { distance, normal, at = along(probe.from, probe.direction, distance) } = contact;
      best = { distance, at, normal, index };
      probe.reach = distance;
    };
    walk(this.#tree, probe, (item, enter, leave) => {
      const part = this.#parts[item], { index, body } = part;
      if (!wanted(this.list[index]) || (capsule && holdsAnEnd(part, capsule))) return;
      if (body && !capsule) return offer(castBody(body, probe), index);
      for (const triangle of trianglesOf(part, probe, enter, leave)) {
        offer(capsule ? sweepTriangle(triangle, capsule, probe) : castSurface(part, triangle, probe), index);
      }
    });
    return best;
  }

  /**
   * The colliders that reach into a capsule, in order.
   * @param {Capsule} capsule
   */
  overlap(capsule) {
    const probe = probeOf(capsule, [0, 0, 0], 0), found = new Set();
    const reaches = (/** @type {Triangle} */ triangle) => length(nearestOnTriangle(triangle, capsule.a, capsule.b).gap) < Math.max(capsule.radius - skin, skin);
    walk(this.#tree, probe, (item) => {
      const part = this.#parts[item];
      if (holdsAnEnd(part, capsule) || trianglesOf(part, probe, 0, 0).some(reaches)) found.add(part.index);
    });
    return [...found].sort((a, b) => a - b).map((index) => this.list[index]);
  }
}

/**
 * The normal faces the ray, but a heightfield's faces up.
 * @param {Part} part
 * @param {Triangle} triangle
 * @param {Probe} ray
 */
function castSurface({ block }, triangle, ray) {
  const distance = castTriangle(triangle, ray);
  if (distance === undefined) return undefined;
  const normal = normalOf(triangle);
  return { distance, normal: !block && dot(normal, ray.direction) > 0 ? sub([0, 0, 0], normal) : normal };
}
