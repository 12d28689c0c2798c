// Snaps the pointer to other points, to roads, and to the grid, in that order.

/** @import { Vec2 } from "kiln-runtime/wire" */
/** @import { Handle, Target } from "./edit.js" */
/** @import { World } from "./world.js" */
import { distance, flat, least, nearestOn, rounded } from "./plane.js";

/** @typedef {Pick<Handle, "point" | "snaps">} Snapper */

/**
 * @param {World} world
 * @param {Snapper} snapper
 * @param {Vec2} free
 * @param {number} reach
 * @returns {Target | undefined}
 */
function nearestPoint(world, { point }, free, reach) {
  // Landing on a neighbour would give a road two points in one place.
  const beside = world.roads.flatMap(({ vertices }) => vertices.flatMap(({ position }, i) =>
    (String(position.path) === String(point?.path) ? [vertices[i - 1], vertices[i + 1]] : [])));
  const barred = new Set([point, ...beside.map((vertex) => vertex?.position)].map((entry) => String(entry?.path)));
  const grips = world.things.flatMap((thing) => thing.grips).filter((grip) => grip.point && !barred.has(String(grip.point.path)));
  const found = least(grips, (grip) => distance(flat(grip.at), free), reach);
  return found && { at: [rounded(found.at[0]), rounded(found.at[2])], point: found.point };
}

/**
 * @param {World} world
 * @param {Snapper} snapper
 * @param {Vec2} free
 * @param {Vec2} onGrid
 * @param {number} reach
 * @returns {Target | undefined}
 */
function nearestRoad(world, { point }, free, onGrid, reach) {
  const others = world.roads.filter(({ vertices }) => vertices.every(({ position }) => String(position.path) !== String(point?.path)));
  const spans = others.flatMap((road) => road.spans.map((span, i) => ({ road, line: span.map(flat), index: Number(road.vertices[i].item.key) + 1 })));
  const found = least(spans, ({ line }) => nearestOn(line, free).gap, reach);
  if (!found) return undefined;
  const [x, z] = nearestOn(found.line, onGrid).at;
  return { at: [rounded(x, 0.5), rounded(z, 0.5)], road: found.road.entry, index: found.index };
}

/**
 * @param {World} world
 * @param {Snapper} snapper
 * @param {Vec2} free
 * @param {{ grid: number, pixel: number }} scale The grid's step and a pixel's size, in metres. With no grid, nothing snaps.
 * @returns {{ at: Vec2, target?: Target, round(metres: number): number }}
 */
export function snap(world, snapper, free, { grid, pixel }) {
  const round = (/** @type {number} */ metres) => rounded(metres, grid || 0.1);
  /** @type {Vec2} */
  const onGrid = [round(free[0]), round(free[1])];
  if (!grid || !snapper.snaps) return { at: onGrid, round };
  // Any part of a road's width joins it, since a road that ends just short of another is a mistake.
  const roadReach = Math.max(8 * pixel, 6), joins = snapper.snaps === "roads";
  const target = nearestPoint(world, snapper, free, joins ? Math.max(10 * pixel, 6) : 10 * pixel) ?? (joins ? nearestRoad(world, snapper, free, onGrid, roadReach) : undefined);
  return { at: target?.at ?? onGrid, target, round };
}
