/** @import { Vec3 } from "../wire.js" */
/** @import { Triangles } from "./engine.js" */

/**
 * Turns vectors about +Y, and then moves them.
 * @template {Float32Array | Vec3} T
 * @param {T} vectors
 * @param {number} degrees Anticlockwise, seen from above.
 * @param {Vec3} [by]
 */
export function turned(vectors, degrees, by = [0, 0, 0]) {
  const sin = Math.sin((degrees * Math.PI) / 180), cos = Math.cos((degrees * Math.PI) / 180), out = /** @type {T} */ (vectors.slice());
  for (let i = 0; i < out.length; i += 3) {
    out[i] = vectors[i] * cos + vectors[i + 2] * sin + by[0];
    out[i + 1] += by[1];
    out[i + 2] = vectors[i + 2] * cos - vectors[i] * sin + by[2];
  }
  return out;
}

/**
 * @param {Triangles} triangles
 * @param {Vec3} at
 * @param {number} turn
 * @returns {Triangles}
 */
export function place(triangles, at, turn) {
  return { ...triangles, positions: turned(triangles.positions, turn, at), normals: turned(triangles.normals, turn) };
}

/** @param {Float32Array[]} arrays */
export function joined(arrays) {
  const all = new Float32Array(arrays.reduce((sum, array) => sum + array.length, 0));
  let at = 0;
  for (const array of arrays) {
    all.set(array, at);
    at += array.length;
  }
  return all;
}

/**
 * @param {Triangles[]} parts They have the same look, and so the same sets of texture coordinates.
 * @returns {Triangles}
 */
export function merge(parts) {
  const indices = new Uint32Array(parts.reduce((sum, part) => sum + part.indices.length, 0));
  let at = 0, first = 0;
  for (const part of parts) {
    for (const index of part.indices) indices[at++] = first + index;
    first += part.positions.length / 3;
  }
  return {
    indices,
    positions: joined(parts.map((part) => part.positions)),
    normals: joined(parts.map((part) => part.normals)),
    colors: joined(parts.map((part) => part.colors)),
    uvs: parts[0].uvs.map((_, set) => joined(parts.map((part) => part.uvs[set]))),
  };
}
