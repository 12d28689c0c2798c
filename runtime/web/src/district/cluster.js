// A district keeps each shape once, cut into clusters of a few triangles. Every instance that it draws is
// one cluster of one building, so buildings of any shapes share a draw call.
//
// A cluster is the size of a step in metres; a word for each triangle, with its three vertices and its paint
// group in a byte each; and then the vertices. A vertex is x, y and z in 16-bit steps, a folded normal in 16
// bits, a colour, and two floats for each set of texture coordinates.

/** @import { Table } from "../instancing/table.js" */
/** @import { Triangles } from "../scene/engine.js" */
/** @import { Vec3 } from "../wire.js" */

export const clusterTriangles = 32;
export const firstVertex = 1 + clusterTriangles;

/** @param {number} uvSets */
export const vertexWords = (uvSets) => 3 + 2 * uvSets;

/**
 * The finest step, of a power of two, in which 16 bits span some bounds.
 * @param {number} reach
 */
export const stepFor = (reach) => 2 ** Math.ceil(Math.log2(Math.max(reach, 1e-3) / 32767));

/**
 * A unit vector as two bytes: its place on an octahedron whose lower half is folded outwards.
 * @param {number} x
 * @param {number} y
 * @param {number} z
 */
function folded(x, y, z) {
  const sum = Math.abs(x) + Math.abs(y) + Math.abs(z) || 1, under = Math.max(-y, 0);
  const byte = (/** @type {number} */ value) => 127 + Math.round((127 * (value + (value < 0 ? -under : under))) / sum);
  return byte(x) | (byte(z) << 8);
}

/**
 * A linear colour as four bytes. Each is a square root, which keeps dark colours apart.
 * @param {Float32Array} colors
 * @param {number} vertex
 */
export function packedColor(colors, vertex) {
  let word = 0;
  for (let channel = 0; channel < 4; channel++) word |= Math.round(255 * Math.sqrt(Math.min(colors[4 * vertex + channel], 1))) << (8 * channel);
  return word;
}

/**
 * Adds triangles to a table, and gives the address of each of their clusters.
 * @param {Table} table
 * @param {Triangles} triangles
 * @param {number} step
 * @param {ArrayLike<number>} groups The paint group of each triangle, counted from 1.
 * @param {(vertex: number) => number} colorOf
 */
export function addClusters(table, { positions, normals, uvs, indices }, step, groups, colorOf) {
  const addresses = [], steps = (/** @type {number} */ i) => 32768 + Math.round(positions[i] / step);
  const places = new Int8Array(positions.length / 3).fill(-1);
  for (let first = 0; first < indices.length; first += 3 * clusterTriangles) {
    const corners = indices.subarray(first, first + 3 * clusterTriangles), vertices = [];
    for (const vertex of corners) if (places[vertex] < 0) places[vertex] = vertices.push(vertex) - 1;
    const address = table.take(firstVertex + vertices.length * vertexWords(uvs.length)), { words, floats } = table;
    floats[address] = step;
    for (let i = 0; i < corners.length; i += 3) {
      words[address + 1 + i / 3] = places[corners[i]] | (places[corners[i + 1]] << 8) | (places[corners[i + 2]] << 16) | (groups[(first + i) / 3] << 24);
    }
    let at = address + firstVertex;
    for (const v of vertices) {
      places[v] = -1;
      words[at++] = steps(3 * v) | (steps(3 * v + 1) << 16);
      words[at++] = steps(3 * v + 2) | (folded(normals[3 * v], normals[3 * v + 1], normals[3 * v + 2]) << 16);
      words[at++] = colorOf(v);
      for (const uv of uvs) {
        floats[at++] = uv[2 * v];
        floats[at++] = uv[2 * v + 1];
      }
    }
    addresses.push(address);
  }
  return addresses;
}

/**
 * The corners of a triangle. Those that pad a cluster have all three in one place.
 * @param {Table} table
 * @param {number} uvSets
 * @param {number} address
 * @param {number} triangle
 * @returns {Vec3[]}
 */
export function cornersOf({ words, floats }, uvSets, address, triangle) {
  const metres = (/** @type {number} */ bits) => ((bits & 0xffff) - 32768) * floats[address];
  return [0, 8, 16].map((shift) => {
    const at = address + firstVertex + ((words[address + 1 + triangle] >> shift) & 0xff) * vertexWords(uvSets);
    return [metres(words[at]), metres(words[at] >> 16), metres(words[at + 1])];
  });
}
