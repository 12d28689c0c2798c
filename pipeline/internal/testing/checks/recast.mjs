// Bakes a level's colliders with recast-navigation, and compares its paths with Kiln's. Usage: GENERATED LEVEL
import { init, NavMeshQuery } from "recast-navigation";
import { generateTiledNavMesh } from "recast-navigation/generators";
import { draw } from "../../../../runtime/web/src/scene/windows.js";
import { bodyOf } from "../../../../runtime/web/src/world/body.js";
import { lengthOf } from "../../../../runtime/web/src/world/line.js";
import { distance, sub } from "../../../../runtime/web/src/world/vector.js";
import { cpuSecondsOf, wholeWorld } from "./world.mjs";

const { world, colliders } = await wholeWorld(...process.argv.slice(2));
const { navigation: walker, bounds, cell_size } = world.data;

/** Recast knows nothing of water, so it is not given the ground under it. */
function facesOf(collider) {
  if (collider.shape === "mesh") return collider.triangles.map((corners) => corners.map((i) => collider.points[i]));
  if (collider.shape !== "heightfield") return bodyOf(collider)?.faces ?? [];
  const { origin, step, columns, rows, heights, holes = [] } = collider.heightfield;
  const corner = (x, z) => [origin[0] + x * step[0], heights[z * columns + x], origin[1] + z * step[1]];
  return Array.from({ length: (columns - 1) * (rows - 1) }, (_, square) => {
    const x = square % (columns - 1), z = Math.floor(square / (columns - 1));
    return holes.includes(square) ? [] : [[corner(x, z), corner(x, z + 1), corner(x + 1, z)], [corner(x + 1, z + 1), corner(x + 1, z), corner(x, z + 1)]];
  }).flat().filter((face) => face.some(([x, , z]) => world.water(x, z) === undefined));
}

await init();
const positions = Float32Array.from(colliders.flatMap(facesOf).flat(2));
const cs = cell_size / walker.side, ch = 0.05;
let navMesh;
const seconds = cpuSecondsOf(() => ({ navMesh } = generateTiledNavMesh(positions, Uint32Array.from({ length: positions.length / 3 }, (_, i) => i), {
  cs, ch, tileSize: 256, walkableSlopeAngle: walker.slope,
  walkableHeight: Math.round(walker.height / ch), walkableClimb: Math.round(walker.step / ch), walkableRadius: Math.round(walker.radius / cs),
})));
const query = new NavMeshQuery(navMesh, { maxNodes: 65535 }), halfExtents = { x: 0.2, y: 0.5, z: 0.2 };
const vector = ([x, y, z]) => ({ x, y, z });

/** The nth place at which both meshes have a floor. Most are on the ground, and some on roofs. */
async function place(n) {
  for (let seed = 1000 * n; ; seed++) {
    const [x, z] = [0, 2].map((axis) => bounds.min[axis] + draw(seed, axis) * (bounds.max[axis] - bounds.min[axis]));
    const at = world.cast([x, bounds.max[1] + 1, z], [0, -1, 0], 999)?.at;
    const ours = at && (await world.path(at, at))?.[0], theirs = at && query.findClosestPoint(vector(at), { halfExtents });
    if (ours && distance(ours, at) < 0.2 && theirs.success && theirs.isPointOverPoly) return at;
  }
}

function theirPath(from, to) {
  const { path } = query.computePath(vector(from), vector(to), { halfExtents, maxPathPolys: 8192, maxStraightPathPoints: 4096 });
  const points = path.map(({ x, y, z }) => [x, y, z]);
  return points.length && distance(points.at(-1), to) < 0.6 ? points : undefined;
}

// Recast's paths have no points for hills, so lengths are compared on the plan.
const planLength = (points) => lengthOf(points.map(([x, , z]) => [x, 0, z]));
const meetsACollider = (points) => points.slice(1).some((to, i) => {
  const [x, y, z] = points[i];
  return world.sweep({ a: [x, y + 0.6, z], b: [x, y + 1.3, z], radius: 0.05 }, sub(to, points[i]), distance(to, points[i]));
});

const pairs = 300, ratios = [];
let disputed = 0, blocked = 0;
for (let pair = 0; pair < pairs; pair++) {
  const from = await place(2 * pair), to = await place(2 * pair + 1);
  const ours = await world.path(from, to, { ground: 1, road: 1, link: Infinity }), theirs = theirPath(from, to);
  if (ours && theirs) ratios.push(planLength(ours) / planLength(theirs));
  if (Boolean(ours) !== Boolean(theirs)) disputed++;
  if (ours && meetsACollider(ours)) blocked++;
}
console.log(JSON.stringify({
  "recast-cpu-s": seconds, pairs, connected: ratios.length, disputed, "through-colliders": blocked,
  "mean-length/recast": ratios.reduce((sum, ratio) => sum + ratio) / ratios.length, "most-length/recast": Math.max(...ratios), "least-length/recast": Math.min(...ratios),
}));
