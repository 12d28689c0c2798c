// Colliders for Rapier. Each function is given the RAPIER module, so any of its 3D builds will do.

/** @import RAPIER from "@dimforge/rapier3d-compat" */
/** @import { Content } from "./core/content.js" */
/** @import { Cell, CellData, Collider, Heightfield, Level, Vec3 } from "./wire.js" */
import { CellStream } from "./core/stream.js";

/**
 * Describes a collider in the frame that it is given in: the world for a cell's, and the model for a model's.
 * @param {typeof RAPIER} rapier
 * @param {Collider} collider
 * @returns {RAPIER.ColliderDesc | null} Null for a hull that is only a line or a point. A flat one becomes a thin sheet.
 */
export function describeCollider(rapier, collider) {
  switch (collider.shape) {
    case "box": {
      const { size, centre, rotation: [x, y, z, w] = [0, 0, 0, 1] } = collider;
      return rapier.ColliderDesc.cuboid(size[0] / 2, size[1] / 2, size[2] / 2).setTranslation(...centre).setRotation({ x, y, z, w });
    }
    case "hull": {
      const points = withVolume(collider.points);
      return points && rapier.ColliderDesc.convexHull(new Float32Array(points.flat()));
    }
    case "mesh": {
      const { points, triangles } = collider, flags = rapier.TriMeshFlags.FIX_INTERNAL_EDGES;
      return triangles.length ? rapier.ColliderDesc.trimesh(new Float32Array(points.flat()), new Uint32Array(triangles.flat()), flags) : null;
    }
    default:
      return ground(rapier, collider.heightfield);
  }
}

/** Points within this many metres of a plane or a line lie on it. A flat hull gets four times the thickness. */
const flatness = 1e-3;

/**
 * Rapier throws on a hull with no volume, and only when the collider is made.
 * @param {Vec3[]} points
 * @returns {number[][] | null}
 */
function withVolume(points) {
  if (points.length < 3) return null;
  // Each pass finds the direction in which the points reach furthest, and flattens them along it.
  let offsets = points.map((point) => point.map((x, i) => x - points[0][i]));
  /** @type {number[][]} */
  const axes = [];
  while (axes.length < 3) {
    const furthest = offsets.reduce((a, b) => (Math.hypot(...b) > Math.hypot(...a) ? b : a)), reach = Math.hypot(...furthest);
    if (!(reach > flatness)) break;
    const axis = furthest.map((x) => x / reach);
    offsets = offsets.map((offset) => {
      const along = offset[0] * axis[0] + offset[1] * axis[1] + offset[2] * axis[2];
      return offset.map((x, i) => x - along * axis[i]);
    });
    axes.push(axis);
  }
  if (axes.length !== 2) return axes.length === 3 ? points : null;
  const [u, v] = axes, normal = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
  const depth = 4 * flatness * (normal[1] < 0 ? -1 : 1);
  return points.flatMap((point) => [point, point.map((x, i) => x - depth * normal[i])]);
}

/**
 * @param {typeof RAPIER} rapier
 * @param {Heightfield} field
 */
function ground(rapier, { origin, step, columns, rows, heights, holes }) {
  const width = step[0] * (columns - 1), depth = step[1] * (rows - 1);
  if (!holes?.length) {
    const byColumn = Float32Array.from(heights, (_, i) => heights[(i % rows) * columns + Math.floor(i / rows)]);
    return rapier.ColliderDesc.heightfield(rows - 1, columns - 1, byColumn, { x: width, y: 1, z: depth }, rapier.HeightFieldFlags.FIX_INTERNAL_EDGES)
      .setTranslation(origin[0] + width / 2, 0, origin[1] + depth / 2);
  }
  // Rapier's heightfields cannot leave out a tunnel's mouth.
  const open = new Set(holes), indices = [];
  for (let square = 0; square < (rows - 1) * (columns - 1); square++) {
    const corner = square + Math.floor(square / (columns - 1));
    if (!open.has(square)) indices.push(corner, corner + columns, corner + 1, corner + 1, corner + columns, corner + columns + 1);
  }
  const points = heights.flatMap((height, i) => [origin[0] + step[0] * (i % columns), height, origin[1] + step[1] * Math.floor(i / columns)]);
  return indices.length ? rapier.ColliderDesc.trimesh(new Float32Array(points), new Uint32Array(indices), rapier.TriMeshFlags.FIX_INTERNAL_EDGES) : null;
}

/**
 * Keeps a level's colliders in a world, round some points. Call the result's `update(...points)` every frame. It reads no mesh.
 * @param {typeof RAPIER} rapier
 * @param {RAPIER.World} world
 * @param {Content} content
 * @param {Level} level
 * @param {{ within?: number, onCollider?: (made: RAPIER.Collider, from: Collider) => void }} [options] Within is 150 m by default.
 */
export function streamColliders(rapier, world, content, level, { within = 150, onCollider } = {}) {
  return new CellStream(level.cells, {
    /** @type {(cell: Cell, form: unknown, signal: AbortSignal) => Promise<{ data: CellData, made: RAPIER.Collider[] }>} */
    load: async (cell, _, signal) => ({ data: await content.json(cell.data, { signal }), made: [] }),
    show({ data, made }) {
      for (const collider of data.colliders ?? []) {
        const description = describeCollider(rapier, collider);
        if (!description) continue;
        made.push(world.createCollider(description));
        onCollider?.(made[made.length - 1], collider);
      }
    },
    free: ({ made }) => made.forEach((collider) => world.removeCollider(collider, true)),
  }, { near: Infinity, far: within });
}
