/** @import { Anchor, Bounds, Circuit, Collider, RoadGraph, Vec3 } from "kiln-runtime/wire" */
import { BufferGeometry, EdgesGeometry, LineBasicMaterial, LineSegments, MathUtils, Quaternion, Vector3 } from "three";
import { ConvexGeometry } from "three/addons/geometries/ConvexGeometry.js";

/** @typedef {Vector3[]} Lines The two ends of each line, one after the other. */

/**
 * @param {Vec3[]} points
 * @param {number} [lift]
 * @returns {Lines}
 */
const polyline = (points, lift = 0) => points.slice(1).flatMap((point, i) => [points[i], point].map(([x, y, z]) => new Vector3(x, y + lift, z)));

/**
 * @param {Bounds} bounds
 * @returns {Lines}
 */
export function boxLines({ min, max }) {
  const corner = (/** @type {number} */ bits) => new Vector3(...[0, 1, 2].map((axis) => (bits & (1 << axis) ? max : min)[axis]));
  return [0, 1, 2, 3, 4, 5, 6, 7].flatMap((bits) => [1, 2, 4].flatMap((bit) => (bits & bit ? [] : [corner(bits), corner(bits | bit)])));
}

/**
 * @param {Vec3} size
 * @param {Vec3} centre
 * @param {number[]} [rotation]
 */
function turnedBox([x, y, z], centre, rotation = [0, 0, 0, 1]) {
  const turn = new Quaternion().fromArray(rotation), move = new Vector3(...centre);
  return boxLines({ min: [-x / 2, -y / 2, -z / 2], max: [x / 2, y / 2, z / 2] }).map((point) => point.applyQuaternion(turn).add(move));
}

/**
 * @param {Collider} collider
 * @returns {Lines}
 */
export function colliderLines(collider) {
  if (collider.shape === "box") return turnedBox(collider.size, collider.centre, collider.rotation);
  if (collider.shape === "mesh") return collider.triangles.flatMap(([a, b, c]) => polyline([a, b, c, a].map((i) => collider.points[i])));
  if (collider.shape === "hull") {
    const { position } = new EdgesGeometry(new ConvexGeometry(collider.points.map((point) => new Vector3(...point)))).attributes;
    return Array.from({ length: position.count }, (_, i) => new Vector3().fromBufferAttribute(position, i));
  }
  const { origin, step, columns, heights } = collider.heightfield;
  const at = (/** @type {number} */ i) => new Vector3(origin[0] + step[0] * (i % columns), heights[i] + 0.05, origin[1] + step[1] * Math.floor(i / columns));
  return heights.flatMap((_, i) => [...((i + 1) % columns ? [at(i), at(i + 1)] : []), ...(i + columns < heights.length ? [at(i), at(i + columns)] : [])]);
}

/**
 * A post, and an arrow for the way that it faces.
 * @param {Pick<Anchor, "at" | "turn">} anchor
 */
export function anchorLines({ at, turn }) {
  return polyline([[0, 1.6, 0], [0, 0.1, 0], [0, 0.1, 1.2], [0.3, 0.1, 0.8], [-0.3, 0.1, 0.8], [0, 0.1, 1.2]])
    .map((point) => point.applyAxisAngle(new Vector3(0, 1, 0), MathUtils.degToRad(turn)).add(new Vector3(...at)));
}

/** @param {RoadGraph} graph */
export function laneLines({ lanes }) {
  return lanes.flatMap(({ points, turns = [] }) => {
    const [from, to] = points, arrow = anchorLines({ at: from, turn: MathUtils.radToDeg(Math.atan2(to[0] - from[0], to[2] - from[2])) }).slice(2);
    return [arrow, polyline(points, 0.15), ...turns.map((turn) => polyline(turn.points, 0.15))].flat();
  });
}

/** @param {Circuit} circuit */
export function gateLines({ gates, centreline, grid }) {
  const frames = gates.flatMap(({ at, up, width, height, rotation }) =>
    turnedBox([width, height, 0], new Vector3(...up).multiplyScalar(height / 2).add(new Vector3(...at)).toArray(), rotation));
  return [frames, polyline(centreline, 0.2), ...grid.map(anchorLines)].flat();
}

/** Lines of one colour, drawn over a scene. */
export class Overlay extends LineSegments {
  /**
   * @param {string} color
   * @param {boolean} [throughWalls]
   */
  constructor(color, throughWalls = false) {
    super(new BufferGeometry(), new LineBasicMaterial({ color, depthTest: !throughWalls, transparent: true, opacity: 0.9 }));
    this.visible = false;
  }

  /** @param {Lines} lines */
  draw(lines) {
    this.geometry.dispose();
    this.geometry = new BufferGeometry().setFromPoints(lines);
    this.visible = lines.length > 0;
  }
}
