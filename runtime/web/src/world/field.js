// Heightfields, a few squares at a time.
/** @import { Bounds, Collider, Heightfield, Vec2, Vec3 } from "../wire.js" */
/** @import { Probe } from "./tree.js" */
/** @import { Triangle } from "./triangle.js" */
import { firstWhere } from "./order.js";
import { boundsOf, padding } from "./tree.js";
import { clamp } from "./vector.js";

/** @typedef {{ field: Heightfield, first: Vec2, last: Vec2, bounds: Bounds }} Block The squares from one column and row to another. */

const blockSide = 4;

/** @type {(field: Heightfield, column: number, row: number) => Vec3} */
const cornerOf = ({ origin, step, columns, heights }, column, row) => [origin[0] + column * step[0], heights[row * columns + column], origin[1] + row * step[1]];

/** @param {Heightfield} field */
export function blocksOf(field) {
  /** @type {Block[]} */
  const blocks = [];
  for (let row = 0; row < field.rows - 1; row += blockSide) {
    for (let column = 0; column < field.columns - 1; column += blockSide) {
      const east = Math.min(column + blockSide, field.columns - 1), south = Math.min(row + blockSide, field.rows - 1);
      const corners = [];
      for (let z = row; z <= south; z++) for (let x = column; x <= east; x++) corners.push(cornerOf(field, x, z));
      blocks.push({ field, first: [column, row], last: [east - 1, south - 1], bounds: boundsOf(corners) });
    }
  }
  return blocks;
}

/**
 * The triangles of a block that a probe may meet between two distances.
 * @param {Block} block
 * @param {Probe} probe
 * @param {number} enter
 * @param {number} leave
 */
export function trianglesUnder({ field, first, last }, { from, direction, half }, enter, leave) {
  const spanOf = (/** @type {number} */ side) => {
    const axis = 2 * side, a = from[axis] + direction[axis] * enter, b = from[axis] + direction[axis] * leave;
    const square = (/** @type {number} */ at) => Math.trunc(clamp((at - field.origin[side]) / field.step[side], 0, (side ? field.rows : field.columns) - 2));
    return [Math.max(square(Math.min(a, b) - half[axis] - padding), first[side]), Math.min(square(Math.max(a, b) + half[axis] + padding), last[side])];
  };
  const columns = spanOf(0), rows = spanOf(1);
  /** @type {Triangle[]} */
  const triangles = [];
  for (let row = rows[0]; row <= rows[1]; row++) {
    for (let column = columns[0]; column <= columns[1]; column++) {
      if (field.holes?.includes(row * (field.columns - 1) + column)) continue;
      const east = cornerOf(field, column + 1, row), south = cornerOf(field, column, row + 1);
      triangles.push([cornerOf(field, column, row), south, east], [cornerOf(field, column + 1, row + 1), east, south]);
    }
  }
  return triangles;
}

/**
 * A collider's material at a point.
 * @param {Collider} collider
 * @param {Vec3} point
 */
export function materialAt(collider, [x, , z]) {
  if (collider.shape !== "heightfield" || !collider.materials) return collider.material;
  const { names, columns, rows, runs } = collider.materials, field = collider.heightfield;
  const across = (x - field.origin[0]) / (field.step[0] * (field.columns - 1));
  const down = (z - field.origin[1]) / (field.step[1] * (field.rows - 1));
  const square = Math.trunc(clamp(down * rows, 0, rows - 1)) * columns + Math.trunc(clamp(across * columns, 0, columns - 1));
  return names[runs[firstWhere(runs.length - 1, (i) => runs[i + 1][0] > square)][1]];
}
