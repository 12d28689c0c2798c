/** @import { Strike } from "../instancing/instancer.js" */
/** @import { Vec3 } from "../wire.js" */
/** @import { Layer } from "./layer.js" */
import { turned } from "../scene/merge.js";
import { clusterTriangles, cornersOf } from "./cluster.js";

/** @type {(a: Vec3, b: Vec3) => Vec3} */
const minus = (a, b) => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
/** @type {(a: Vec3, b: Vec3) => Vec3} */
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
/** @type {(a: Vec3, b: Vec3) => number} */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/**
 * Whether a ray passes through a sphere.
 * @param {Vec3} from
 * @param {Vec3} way
 * @param {Vec3} centre
 * @param {number} radius
 */
export function passes(from, way, centre, radius) {
  const towards = minus(centre, from), ahead = Math.max(dot(towards, way), 0);
  return dot(towards, towards) - (ahead * ahead) / dot(way, way) <= radius * radius;
}

/**
 * The first front face of a building that a ray strikes, among some clusters.
 * @param {Layer<unknown>} layer
 * @param {number[]} clusters
 * @param {{ at: Vec3, turn: number, site: number }} building
 * @param {Vec3} from
 * @param {Vec3} way
 * @returns {Strike | undefined}
 */
export function strike(layer, clusters, { at, turn, site }, from, way) {
  const start = turned(minus(from, at), -turn), heading = turned(way, -turn);
  let least = Infinity, facing = heading;
  for (const cluster of clusters) {
    for (let triangle = 0; triangle < clusterTriangles; triangle++) {
      const [a, b, c] = cornersOf(layer.clusters, layer.uvSets, cluster, triangle).map((corner) => minus(corner, start));
      const normal = cross(minus(b, a), minus(c, a)), along = dot(a, normal) / dot(heading, normal);
      const inside = dot(cross(a, b), heading) <= 0 && dot(cross(b, c), heading) <= 0 && dot(cross(c, a), heading) <= 0;
      if (inside && along >= 0 && along < least) [least, facing] = [along, normal];
    }
  }
  if (least === Infinity) return undefined;
  const length = Math.hypot(...facing);
  return {
    at: [from[0] + least * way[0], from[1] + least * way[1], from[2] + least * way[2]],
    normal: turned([facing[0] / length, facing[1] / length, facing[2] / length], turn),
    owner: site,
  };
}
