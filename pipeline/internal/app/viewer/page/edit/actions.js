// What the keyboard and the panel's buttons do to whatever is selected in a level.

/** @import { Vec2 } from "kiln-runtime/wire" */
/** @import { Change, Handle } from "./edit.js" */
/** @import { Entry } from "./entry.js" */
/** @import { World } from "./world.js" */
import { patched } from "./entry.js";
import { pointsOnlyOf, withoutPoint } from "./junction.js";
import { flat, plus, rounded } from "./plane.js";

/**
 * Moves a handle with no pointer.
 * @param {Handle} handle
 * @param {Vec2} by
 */
export function nudged(handle, by) {
  const at = plus(flat(handle.at), by);
  return handle.drag({ at: [rounded(at[0]), rounded(at[1])], free: at, rise: 0, shift: false, alt: false, round: (metres) => rounded(metres, 0.5) });
}

/**
 * Removes some entries of one mapping or list, or that itself if they are all that it holds.
 * @param {Entry} parent
 * @param {Entry[]} entries
 */
const without = (parent, entries) => (entries.length && entries.length === parent.entries.length ? parent.remove() : entries.flatMap((entry) => entry.remove()));

/**
 * Deletes an entry, with what would be left meaning nothing: the points of a road alone, or a line of one point.
 * @param {Entry} entry
 * @param {World} world
 * @returns {Change[]}
 */
export function deletion(entry, world) {
  const { root } = world, { path } = entry, parent = root.get(...path.slice(0, -1));
  const fewest = { through: 2, outline: 3 }[parent.key] ?? 0;
  if (parent.entries.length <= fewest) return deletion(root.get(...path.slice(0, -2)), world);
  const own = without(parent, [entry]);
  if (path.length === 2 && path[0] === "points") return [...withoutPoint(entry, world), ...own];
  if (path.length === 2 && path[0] === "roads") return [...own, ...without(root.get("points"), pointsOnlyOf(entry, world))];
  return own;
}

/**
 * Copies an entry to one side. A road's copy gets points of its own.
 * @param {Entry} entry
 * @param {World} world
 */
export function duplication(entry, world) {
  const parent = world.root.get(...entry.path.slice(0, -1));
  const name = parent.tree?.kind === "list" ? String(Number(entry.key) + 1) : parent.freshName(entry.key), path = [...parent.path, name];
  /** @type {Change[]} */
  const changes = [{ do: "copy", path: entry.path, name }];
  for (const vertex of patched(world.root, changes).get(...path, "through").entries) {
    const numbers = world.points.get(vertex.text ?? "")?.get("at").numbers;
    if (numbers) changes.push(...vertex.set(numbers));
  }
  const copy = world.with(patched(world.root, changes)).thingAt(path), original = world.thingAt(entry.path);
  const handle = copy?.grips.find(({ selects }) => String(selects) === String(path)) ?? (String(copy?.entry.path) === String(path) ? copy?.body : undefined);
  const [x, z] = original?.aside ?? [8, 0];
  return { path, changes: [...changes, ...(handle ? nudged(handle, [Math.round(x), Math.round(z)]) : [])] };
}
