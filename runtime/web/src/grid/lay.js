/** @import { Vec2 } from "../wire.js" */
/** @import { GridOptions, RoadGrid } from "./grid.js" */
/** @import { Classes, RoadTile } from "./tile.js" */
import { borderOf, isStraight, opposite, sides, steps } from "./tile.js";

/** @typedef {GridOptions & { grid: RoadGrid, classes: Classes, arm(column: number, row: number, side: number): string }} Survey What a line must fit. */

/**
 * A tile that a line is to take. `wish` is the height that the road would like to have, and `least` the lowest that it may.
 * @typedef {{ column: number, row: number, old?: RoadTile, end: boolean, wet: boolean, wish: number, least: number }} Site
 */

/** @typedef {{ before?: Course, tile?: RoadTile, cost: number }} Course The cheapest tiles up to some border, last first. */

/** The most tiles that one call lays. */
const maxLine = 1024;
/** How many metres above water a road stays, and a bridge. */
const roadFreeboard = 0.3, bridgeFreeboard = 1.8;

/**
 * The tiles of a line of road, or nothing if it is blocked.
 * @param {Survey} survey
 * @param {Vec2} from
 * @param {Vec2} to
 * @param {string} name
 */
export function planLine(survey, from, to, name) {
  const east = Math.abs(to[0] - from[0]), south = Math.abs(to[1] - from[1]), count = east + south + 1;
  if (![...from, ...to].every(Number.isInteger) || (east && south) || count > maxLine) {
    throw new RangeError(`a road is laid along one row or one column, for at most ${maxLine} tiles`);
  }
  const towards = sides.indexOf(south ? "south" : "east"), column = Math.min(from[0], to[0]), row = Math.min(from[1], to[1]);
  const sites = Array.from({ length: count }, (_, i) => siteAt(survey, column + i * steps[towards][0], row + i * steps[towards][1], i === 0 || i === count - 1));
  /** @type {[number, number, RoadTile][]} */
  const line = [];
  for (let course = cheapest(survey, sites, name, towards); course?.tile; course = course.before) {
    const site = sites[count - 1 - line.length];
    line.push([site.column, site.row, course.tile]);
  }
  return line.length ? line : undefined;
}

/** A tile is wet if its middle is, or two of its corners. @type {(survey: Survey, column: number, row: number, end: boolean) => Site} */
function siteAt({ grid, land, flat }, column, row, end) {
  const site = { column, row, old: grid.get(column, row), end, wet: false, wish: 0, least: -Infinity };
  if (!land) return site;
  const natural = (/** @type {number[]} */ [east, south]) => land.natural((column + east) * grid.tile, (row + south) * grid.tile);
  const water = land.liquid.height, middle = natural([0.5, 0.5]);
  const wet = middle < water || [[0, 0], [1, 0], [0, 1], [1, 1]].filter((corner) => natural(corner) < water).length > 1;
  if (flat) return { ...site, wet };
  const least = water + (wet ? bridgeFreeboard : roadFreeboard);
  return { ...site, wet, least, wish: Math.max(middle, least) };
}

/**
 * Finds the level of each border that keeps the road nearest to the ground, by Viterbi's method.
 * @type {(survey: Survey, sites: Site[], name: string, towards: number) => Course | undefined}
 */
function cheapest(survey, sites, name, towards) {
  const { rise } = survey.grid;
  const levels = sites.flatMap(({ wish, old }) => [Math.floor(wish / rise), Math.ceil(wish / rise), ...(old ? [old.level ?? 0, (old.level ?? 0) + 1] : [])]);
  const low = Math.min(...levels);
  /** By the level at which they end. @type {(Course | undefined)[]} */
  let courses = Array(Math.max(...levels) - low + 1).fill({ cost: 0 });
  for (const site of sites) {
    const earlier = courses;
    courses = earlier.map((_, exit) => leastOf([exit - 1, exit, exit + 1].map((entry) => {
      const before = earlier[entry], tile = before && fit(survey, site, name, towards, [low + entry, low + exit]);
      // It costs its metres of cut or fill. A slope counts for a whole rise more, since no road can join it.
      const cost = Math.abs((2 * low + entry + exit) * rise * 0.5 - site.wish) + (entry === exit ? 0 : rise);
      return tile && { before, tile, cost: before.cost + cost };
    })));
  }
  return leastOf(courses);
}

/** @param {(Course | undefined)[]} courses */
const leastOf = (courses) => courses.reduce((best, each) => (each && (!best || each.cost < best.cost) ? each : best));

/**
 * The tile that takes a road through a site from one level to another, if any can.
 * @type {(survey: Survey, site: Site, name: string, towards: number, levels: Vec2) => RoadTile | undefined}
 */
function fit(survey, site, name, towards, [entry, exit]) {
  const { old, end, wet, least } = site, level = Math.min(entry, exit);
  if (old) {
    const meets = borderOf(old, opposite(towards)).level === entry && borderOf(old, towards).level === exit;
    return meets ? over(survey, site, old, name, towards) : undefined;
  }
  if (level * survey.grid.rise < least) return undefined;
  if (wet) return entry === exit && !end ? { class: name, level, form: "bridge", towards: sides[towards] } : undefined;
  if (entry === exit) return { class: name, level };
  return end || survey.flat ? undefined : { class: name, level, form: "slope", towards: sides[exit > entry ? towards : opposite(towards)] };
}

/**
 * What an old tile becomes when a line meets it. A junction keeps the wider class.
 * @type {(survey: Survey, site: Site, old: RoadTile, name: string, towards: number) => RoadTile | undefined}
 */
function over({ classes, arm }, { column, row, end }, old, name, towards) {
  const met = borderOf(old, towards).class, [ahead, right, behind, left] = steps.map((_, quarters) => arm(column, row, (towards + quarters) % 4));
  if (!met) return undefined;
  if (!classes.alike(met, name)) {
    return !end && right && left && !ahead && !behind ? { class: name, level: old.level, form: "crossing", towards: sides[towards], crosses: met } : undefined;
  }
  if (met === old.crosses) return { ...old, crosses: name };
  return isStraight(old) || (!right && !left) || classes.narrower(met, name) === met ? { ...old, class: name } : old;
}
