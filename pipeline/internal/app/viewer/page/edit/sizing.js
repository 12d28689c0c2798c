// The handles for turn, radius, size, width and height. An entry gets each for which it has the field.

/** @import { Vec2, Vec3 } from "kiln-runtime/wire" */
/** @import { Handle } from "./edit.js" */
/** @import { Entry } from "./entry.js" */
/** @import { Frame } from "./plane.js" */
/** @import { Stand } from "./stand.js" */
/** @import { World } from "./world.js" */
import { distance, flat, frameAt, heading, minus, plus, raised, rounded, turned } from "./plane.js";
import { lifted, moved } from "./stand.js";

/**
 * Sets a number, held to the limits that the schema gives it.
 * @param {Entry} entry
 * @param {number} value
 */
export function setWithin(entry, value) {
  const { min = entry.form.positive ? 0.5 : -Infinity, max = Infinity } = entry.form;
  return entry.set(rounded(Math.min(Math.max(value, min), max)));
}

/**
 * A number as it is written, or else its default.
 * @param {Entry} entry
 * @param {string} name
 */
export const numberOf = (entry, name) => entry.get(name).number ?? (Number(entry.field(name)?.default) || undefined);

/**
 * @param {Entry} entry
 * @param {Stand} stand
 * @param {number} reach
 * @returns {Handle[]}
 */
export function turnHandles(entry, { at, turn, facing }, reach) {
  if (!entry.field("turn") || entry.get("radius").exists) return [];
  const field = entry.get("turn"), defaultsToZero = entry.path[0] !== "arena";
  return [{
    kind: "turn", name: "turn", level: true, at: raised(frameAt(flat(at), turn).toMap([0, reach]), at[1]),
    drag({ free, alt }) {
      const degrees = rounded(heading(turned(minus(free, flat(at)), -facing)), alt ? 1 : 15);
      return degrees === 0 && defaultsToZero && !field.tree?.from ? field.remove() : field.set(degrees === -180 ? 180 : degrees);
    },
  }];
}

/**
 * @param {Entry} entry
 * @param {Stand} stand
 * @param {World} world
 * @returns {Handle[]}
 */
export function radiusHandles(entry, { at }, world) {
  return ["radius", "crater"].flatMap((name) => {
    const radius = numberOf(entry, name), edge = plus(flat(at), [radius ?? 0, 0]);
    if (!radius) return [];
    return [{ kind: "size", name, at: raised(edge, world.surface(...edge)), drag: ({ free, round }) => setWithin(entry.get(name), round(distance(free, flat(at)))) }];
  });
}

/**
 * Corners of a rectangle. The opposite corner stays, unless the entry has no point of its own to move.
 * @param {Entry} entry
 * @param {Stand} stand
 * @returns {Handle[]}
 */
export function cornerHandles(entry, { at, turn, position }) {
  const size = entry.get("size"), { numbers } = size, frame = frameAt(flat(at), turn);
  if (!numbers) return [];
  const [width, depth] = flat(numbers), lengths = [size.get("0"), size.get(String(numbers.length - 1))];
  const centre = entry.path.length > 1 ? position?.numbers : undefined;
  return [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([sx, sz]) => ({
    kind: "size", name: "size", level: true, at: raised(frame.toMap([(sx * width) / 2, (sz * depth) / 2]), at[1]),
    drag({ free, round }) {
      const [x, z] = frame.toOwn(free), reached = centre ? [sx * x + width / 2, sz * z + depth / 2] : [2 * sx * x, 2 * sz * z];
      const [wide, deep] = reached.map((length) => Math.max(round(length), 1));
      const shift = turned([(sx * (wide - width)) / 2, (sz * (deep - depth)) / 2], turn);
      return [...setWithin(lengths[0], wide), ...setWithin(lengths[1], deep), ...(centre && position ? moved(position, plus(flat(centre), shift)) : [])];
    },
  }));
}

/**
 * One at each edge of something that runs along a frame.
 * @param {Entry} field
 * @param {number} width
 * @param {Frame} frame
 * @param {number} y
 * @returns {Handle[]}
 */
export function widthHandles(field, width, frame, y) {
  return [-1, 1].map((side) => ({
    kind: "size", name: "width", level: true, at: raised(frame.toMap([(side * width) / 2, 0]), y),
    drag: ({ free, round }) => setWithin(field, round(2 * Math.abs(frame.toOwn(free)[0]))),
  }));
}

/**
 * Raises an entry's `height`, lowers its `depth`, or failing those lifts its point off the ground.
 * @param {Entry} entry
 * @param {Vec3} at
 * @param {Entry | undefined} position
 * @param {World} world
 * @returns {Handle[]}
 */
export function heightHandles(entry, at, position, world) {
  const height = entry.get("height"), depth = entry.get("depth"), step = (/** @type {number} */ metres, /** @type {boolean} */ fine) => rounded(metres, fine ? 0.1 : 0.5);
  /** @type {(name: string, drag: Handle["drag"]) => Handle[]} */
  const handle = (name, drag) => [{ kind: "height", name, at, above: 36, drag }];
  // A height that may be negative is measured from zero, and is the ground's unless it is given.
  const now = height.number ?? (entry.field("height") && !height.exists && !height.form.positive ? at[1] : undefined);
  if (now !== undefined) return handle("height", ({ rise, alt }) => setWithin(height, step(now + rise, alt)));
  if (depth.number !== undefined) return handle("depth", ({ rise, alt }) => setWithin(depth, step((depth.number ?? 0) - rise, alt)));
  const takesHeight = position?.numbers && JSON.stringify([position.form.name, position.form.of.map(({ name }) => name)]).includes("[x, y, z]");
  if (!position || !takesHeight || entry.path[0] === "arena") return [];
  return handle("height", ({ rise, alt }) => liftTo(position, step(at[1] + rise, alt), world.surface(at[0], at[2])));
}

/**
 * A point that is let down on to the ground goes back to following it.
 * @param {Entry} position
 * @param {number} y
 * @param {number} ground
 */
export const liftTo = (position, y, ground) => lifted(position, Math.abs(y - ground) < 0.25 ? undefined : y);

/**
 * @param {Vec2} centre
 * @param {number} radius
 */
export const circle = (centre, radius) => Array.from({ length: 49 }, (_, i) => plus(centre, turned([radius, 0], i * 7.5)));
