// One cell's share of the navigation mesh.
/** @import { Link, NavigationTile, Vec2, Vec3 } from "../wire.js" */
import { clamp, distance, dot, length, sub, towards } from "./vector.js";

/**
 * One triangle. Edge k runs from corner k to the next, with the triangle on its left.
 * @typedef {object} Place
 * @property {Tile} tile
 * @property {Vec3[]} grid Its corners as the file has them.
 * @property {Vec3[]} corners The same in world metres.
 * @property {number} area
 * @property {(Entry | undefined)[]} across What lies beyond each edge, within the tile.
 * @property {Link[]} links
 */
/** @typedef {{ place: Place, edge: number }} Entry */
/** @typedef {{ place: Place, at: Vec3 }} Spot */

/** A point belongs to a floor that is at most this far below or above it. */
const floorBelow = 3, floorAbove = 1;

/** Positive when c lies left of the line from a to b, seen from above. @type {(a: Vec3, b: Vec3, c: Vec3) => number} */
export const side = (a, b, c) => (b[2] - a[2]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[2] - a[2]);

/** @type {(point: Vec3) => Vec3} */
export const flat = ([x, , z]) => [x, 0, z];

/** How far along a..b its nearest point to another lies, seen from above. @type {(a: Vec3, b: Vec3, point: Vec3) => number} */
export function shareNearest(a, b, point) {
  const step = flat(sub(b, a));
  return clamp(dot(sub(point, a), step) / dot(step, step), 0, 1);
}

/** The triangle's point over or under another, or the nearest to that. @type {(corners: Vec3[], point: Vec3) => Vec3} */
function nearest([a, b, c], point) {
  const u = side(b, c, point), v = side(c, a, point), w = side(a, b, point);
  if (u >= 0 && v >= 0 && w >= 0) return [point[0], (u * a[1] + v * b[1] + w * c[1]) / (u + v + w), point[2]];
  const gap = (/** @type {Vec3} */ on) => distance(flat(on), flat(point));
  return [[a, b], [b, c], [c, a]].map(([from, to]) => towards(from, to, shareNearest(from, to, point))).reduce((best, on) => (gap(on) < gap(best) ? on : best));
}

/** @type {(corners: Vec3[], axis: number, low: number, high: number) => boolean} */
const apart = ([a, b, c], axis, low, high) => (a[axis] < low && b[axis] < low && c[axis] < low) || (a[axis] > high && b[axis] > high && c[axis] > high);

export class Tile {
  /** The edges that have no neighbour in the tile, by their ends. @type {Map<string, Entry>} */
  rim = new Map();

  /**
   * @param {NavigationTile} file
   * @param {Vec2} at
   * @param {number} steps How many steps of the grid make the side of a cell.
   * @param {number} step Their metres.
   */
  constructor({ points, triangles, links = [] }, at, steps, step) {
    const world = points.map(([x, y, z]) => /** @type {Vec3} */ ([(at[0] * steps + x) * step, y / 100, (at[1] * steps + z) * step]));
    this.at = at;
    /** @type {Place[]} */
    this.places = triangles.map(([a, b, c, area]) =>
      ({ tile: this, grid: [points[a], points[b], points[c]], corners: [world[a], world[b], world[c]], area, across: [undefined, undefined, undefined], links: [] }));
    for (const place of this.places) for (let edge = 0; edge < 3; edge++) this.#join(place, edge);
    for (const link of links) this.locate(link.from, 1).spot?.place.links.push(link);
  }

  /** @type {(place: Place, edge: number) => void} */
  #join(place, edge) {
    const from = place.grid[edge], to = place.grid[(edge + 1) % 3];
    const back = `${to} ${from}`, twin = this.rim.get(back);
    if (!twin) {
      this.rim.set(`${from} ${to}`, { place, edge });
      return;
    }
    place.across[edge] = twin;
    twin.place.across[twin.edge] = { place, edge };
    this.rim.delete(back);
  }

  /**
   * The tile's nearest point within a reach on the plan.
   * @param {Vec3} point
   * @param {number} reach
   */
  locate(point, reach) {
    /** @type {{ spot?: Spot, miss: number }} */
    let best = { miss: Infinity };
    for (const place of this.places) {
      const { corners } = place;
      if (apart(corners, 0, point[0] - reach, point[0] + reach) || apart(corners, 2, point[2] - reach, point[2] + reach)) continue;
      const at = nearest(corners, point), away = sub(at, point);
      if (length(flat(away)) > reach || away[1] > floorAbove || away[1] < -floorBelow) continue;
      if (away[1] < 0) away[1] /= floorBelow;
      if (length(away) < best.miss) best = { spot: { place, at }, miss: length(away) };
    }
    return best;
  }
}
