/** @import { Strike } from "../instancing/instancer.js" */
/** @import { Vec3 } from "../wire.js" */
/** @import { Layer } from "./layer.js" */
import { turned } from "../scene/merge.js";
import { cross, dot, scaled, sub } from "../world/vector.js";
import { clusterTriangles, cornersOf } from "./cluster.js";

/**
 * Whether a ray passes through a sphere.
 * @param {Vec3} from
 * @param {Vec3} way
 * @param {Vec3} centre
 * @param {number} radius
 */
export function passes(from, way, centre, radius) {
  const towards = sub(centre, from), ahead = Math.max(dot(towards, way), 0);
  return dot(towards, towards) - (ahead * ahead) / dot(way, way) <= radius * radius;
}

/**
 * The first front face of a building that a ray strikes, among some clusters.
 * @param {Layer<unknown>} layer
 * @param {number[]} clusters
 * @param {{ at: Vec3, turn: number, scale: number, site: number }} building
 * @param {Vec3} from
 * @param {Vec3} way
 * @returns {Strike | undefined}
 */
export function strike(layer, clusters, { at, turn, scale, site }, from, way) {
  const start = turned(sub(from, at), -turn), heading = turned(way, -turn);
  let least = Infinity, facing = heading;
  for (const cluster of clusters) {
    for (let triangle = 0; triangle < clusterTriangles; triangle++) {
      const [a, b, c] = cornersOf(layer.clusters, layer.uvSets, cluster, triangle).map((corner) => sub(scaled(corner, scale), start));
      const normal = cross(sub(b, a), sub(c, a)), along = dot(a, normal) / dot(heading, normal);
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
