// Colliders for Rapier. Each function is given the RAPIER module, so any of its 3D builds will do.

/** @import RAPIER from "@dimforge/rapier3d-compat" */
/** @import { Content } from "./core/content.js" */
/** @import { Cell, CellData, Collider, Heightfield, Level } from "./wire.js" */
import { CellStream } from "./core/stream.js";

/**
 * Describes a collider in the frame that it is given in: the world for a cell's, and the model for a model's.
 * @param {typeof RAPIER} rapier
 * @param {Collider} collider
 * @returns {RAPIER.ColliderDesc | null} Null for a hull with no volume.
 */
export function describeCollider(rapier, collider) {
  switch (collider.shape) {
    case "box": {
      const { size, centre, rotation: [x, y, z, w] = [0, 0, 0, 1] } = collider;
      return rapier.ColliderDesc.cuboid(size[0] / 2, size[1] / 2, size[2] / 2).setTranslation(...centre).setRotation({ x, y, z, w });
    }
    case "hull":
      return rapier.ColliderDesc.convexHull(new Float32Array(collider.points.flat()));
    default:
      return ground(rapier, collider.heightfield);
  }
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
 * Keeps a level's colliders in a world, round a point. Call the result's `update([x, y, z])` every frame. It reads no mesh.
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
