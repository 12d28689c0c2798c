// Meshes a square of land, measured from its own north-west corner so that 32 bits hold it at any distance.
/** @import { Triangles } from "../scene/engine.js" */
/** @import { Land } from "./land.js" */
/** @import { Pad } from "./pads.js" */
import { onGrid } from "./land.js";
import { Pads } from "./pads.js";
import { shareOf } from "./relief.js";

/** @typedef {{ x: number, z: number, size: number }} Square */

/** The squares of the lattice along a chunk's side. */
export const chunkSteps = 32;
const side = chunkSteps + 1;

/** The vertices round a chunk, anticlockwise from above. */
const rim = [[0, side], [side * chunkSteps, 1], [side * side - 1, -side], [chunkSteps, -1]]
  .flatMap(([first, stride]) => Array.from({ length: chunkSteps }, (_, i) => first + i * stride));

const indices = Uint32Array.from([
  ...Array.from({ length: chunkSteps ** 2 }, (_, i) => i + Math.floor(i / chunkSteps)).flatMap((nw) => [nw, nw + side, nw + 1, nw + 1, nw + side, nw + side + 1]),
  ...rim.flatMap((top, i) => {
    const next = (i + 1) % rim.length;
    return [top, side * side + i, rim[next], rim[next], side * side + i, side * side + next];
  }),
]);

/**
 * Chunks of one size meet exactly. A skirt hangs from each edge, and closes the gap beside a coarser neighbour.
 * @param {Land} land
 * @param {Square} square
 * @param {[string, Pad][]} near The pads that may shape it.
 * @returns {{ triangles: Triangles, lowest: number }}
 */
export function meshChunk(land, { x, z, size }, near) {
  const step = size / chunkSteps, wide = side + 2, count = side * side + rim.length, { biomes } = land.data;
  // With its own step, a pad reaches out to the samples round it, so coarse ground stays under it too.
  const pads = new Pads(step);
  for (const [name, pad] of near) pads.set(name, pad);
  const heights = Float64Array.from({ length: wide * wide }, (_, i) => {
    const sampleX = x + ((i % wide) - 1) * step, sampleZ = z + (Math.floor(i / wide) - 1) * step;
    return onGrid(pads.levelled(land.hills(sampleX, sampleZ), sampleX, sampleZ));
  });
  const positions = new Float32Array(3 * count), normals = new Float32Array(3 * count), colors = new Float32Array(4 * count).fill(1);
  for (let vertex = 0; vertex < side * side; vertex++) {
    const column = vertex % side, row = Math.floor(vertex / side), i = (row + 1) * wide + column + 1;
    const normal = [heights[i - 1] - heights[i + 1], 2 * step, heights[i - wide] - heights[i + wide]], length = Math.hypot(...normal);
    const slope = (Math.acos(normal[1] / length) * 180) / Math.PI;
    positions.set([column * step, heights[i], row * step], 3 * vertex);
    normals.set(normal.map((value) => value / length), 3 * vertex);
    for (const biome of biomes) {
      const share = shareOf(biome, heights[i], slope);
      for (let channel = 0; channel < 3; channel++) colors[4 * vertex + channel] += (biome.color[channel] - colors[4 * vertex + channel]) * share;
    }
  }
  const lowest = Math.min(...heights), depth = step + (Math.max(...heights) - lowest) / 2;
  rim.forEach((top, i) => {
    const bottom = side * side + i;
    positions.copyWithin(3 * bottom, 3 * top, 3 * top + 3)[3 * bottom + 1] -= depth;
    normals.copyWithin(3 * bottom, 3 * top, 3 * top + 3);
    colors.copyWithin(4 * bottom, 4 * top, 4 * top + 4);
  });
  return { triangles: { positions, normals, colors, uvs: [], indices }, lowest };
}
