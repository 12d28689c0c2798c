// Roads meet where they share a named point. These changes make such points, and tidy them away.

/** @import { Change, Pointer } from "./edit.js" */
/** @import { Entry } from "./entry.js" */
/** @import { World } from "./world.js" */

/**
 * Every place where a road runs through a named point.
 * @param {World} world
 * @param {string} name
 */
const usesOf = (world, name) => world.roads.flatMap(({ list }) => list.entries.filter(({ text }) => text === name));

/**
 * The named point at the pointer, with the changes that make it one if it is not yet.
 * @param {Pointer} pointer
 * @param {World} world
 * @param {string} [name] A point that exists, and is being dropped there.
 * @returns {{ name: string, changes: Change[] } | undefined}
 */
export function joinAt({ target }, world, name) {
  const { point, road, index } = target ?? {}, points = world.root.get("points");
  if (point?.path[0] === "points") return { name: point.path[1], changes: [] };
  if (!target || (point && point.path[0] !== "roads")) return undefined;
  const made = name ? [] : points.get(points.freshName("junction")).set(point?.numbers ?? target.at);
  name ??= points.freshName("junction");
  if (point) return { name, changes: [...made, ...point.set(name)] };
  return road && { name, changes: [...made, { do: "insert", path: [...road.path, "through", String(index)], value: name }] };
}

/**
 * Drops a named point on another, which takes its place, or on a road, which then runs through it.
 * @param {Entry} point
 * @param {Pointer} pointer
 * @param {World} world
 * @param {Change[]} move The changes that only move it there.
 */
export function dropPoint(point, pointer, world, move) {
  const join = joinAt(pointer, world, point.key);
  if (!join || join.name === point.key) return [...move, ...(join?.changes ?? [])];
  return [...usesOf(world, point.key).flatMap((use) => use.set(join.name)), ...point.remove()];
}

/**
 * Takes a named point out of the roads that run through it. A road that would be left with one point keeps the place.
 * @param {Entry} point
 * @param {World} world
 */
export function withoutPoint(point, world) {
  return world.roads.flatMap(({ list: { entries } }) => {
    const uses = entries.filter(({ text }) => text === point.key).reverse();
    return uses.flatMap((use) => (entries.length - uses.length < 2 ? use.set(point.get("at").numbers) : use.remove()));
  });
}

/**
 * The named points that only one road runs through.
 * @param {Entry} road
 * @param {World} world
 */
export function pointsOnlyOf(road, world) {
  const names = new Set(road.get("through").names);
  return [...world.points.values()].filter(({ key }) => names.has(key) && usesOf(world, key).every(({ path }) => path[1] === road.key));
}
