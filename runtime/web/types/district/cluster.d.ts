import type { Table } from "../instancing/table.js";
import type { Triangles } from "../scene/engine.js";
import type { Vec3 } from "../wire.js";
/** @import { Table } from "../instancing/table.js" */
/** @import { Triangles } from "../scene/engine.js" */
/** @import { Vec3 } from "../wire.js" */
export declare const clusterTriangles = 32;
export declare const firstVertex: number;
/** @param {number} uvSets */
export declare const vertexWords: (uvSets: number) => number;
/**
 * The finest step, of a power of two, in which 16 bits span some bounds.
 * @param {number} reach
 */
export declare const stepFor: (reach: number) => number;
/**
 * A linear colour as four bytes. Each is a square root, which keeps dark colours apart.
 * @param {Float32Array} colors
 * @param {number} vertex
 */
export declare function packedColor(colors: Float32Array, vertex: number): number;
/**
 * Adds triangles to a table, and gives the address of each of their clusters.
 * @param {Table} table
 * @param {Triangles} triangles
 * @param {number} step
 * @param {ArrayLike<number>} groups The paint group of each triangle, counted from 1.
 * @param {(vertex: number) => number} colorOf
 */
export declare function addClusters(table: Table, { positions, normals, uvs, indices }: Triangles, step: number, groups: ArrayLike<number>, colorOf: (vertex: number) => number): number[];
/**
 * The corners of a triangle. Those that pad a cluster have all three in one place.
 * @param {Table} table
 * @param {number} uvSets
 * @param {number} address
 * @param {number} triangle
 * @returns {Vec3[]}
 */
export declare function cornersOf({ words, floats }: Table, uvSets: number, address: number, triangle: number): Vec3[];
