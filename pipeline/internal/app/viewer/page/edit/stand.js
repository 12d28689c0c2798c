// Where an entry stands, and the handle that moves it: at a point, along a road, or at another's anchor.

/** @import { Vec2, Vec3 } from "kiln-runtime/wire" */
/** @import { Change, Handle, Pointer } from "./edit.js" */
/** @import { Entry } from "./entry.js" */
/** @import { World } from "./world.js" */
import { flat, heading, minus, raised, rounded, turned } from "./plane.js";

/**
 * @typedef {object} Stand
 * @property {Vec3} at
 * @property {number} turn
 * @property {number} facing The turn that the entry's own is added to.
 * @property {Handle} [grip]
 * @property {Entry} [position] The [x, z] or [x, y, z] that puts it there.
 * @property {Vec2} [ahead] The way that its road runs.
 */

/** The fields that can hold an entry's point. */
const positions = ["at", "around", "base"];

/**
 * Moves a written point, and leaves alone each number that stays, which may be a param.
 * @param {Entry} position
 * @param {Vec2} to
 * @returns {Change[]}
 */
export function moved(position, to) {
  const { numbers } = position, [x, z] = to.map((metres) => rounded(metres));
  if (!numbers) return position.set([x, z]);
  const wanted = numbers.length === 3 ? [x, numbers[1], z] : [x, z];
  if (position.tree?.from) return position.set(wanted);
  return wanted.flatMap((value, i) => (value === numbers[i] ? [] : position.get(String(i)).set(value)));
}

/**
 * Gives a point a height of its own, or takes that away.
 * @param {Entry} position
 * @param {number | undefined} y
 * @returns {Change[]}
 */
export function lifted(position, y) {
  const middle = position.get("1");
  if (position.numbers?.length === 3) return y === undefined ? middle.remove() : middle.set(rounded(y));
  return y === undefined ? [] : [{ do: "insert", path: middle.path, value: rounded(y) }];
}

/**
 * The fields that put something beside the road at the pointer, if one is near.
 * @param {World} world
 * @param {Pointer} pointer
 * @param {number} reach How far beyond the road's edge still counts.
 */
export function alongFields(world, pointer, reach) {
  const near = world.nearestRoute(pointer.free, reach);
  if (!near) return undefined;
  const at = Math.min(pointer.round(near.distance), Math.floor(near.route.length));
  return { along: near.route.name, at, ...(near.side === "left" && { side: "left" }) };
}

/**
 * @param {Entry} entry
 * @param {Entry} position
 * @param {World} world
 * @returns {Stand}
 */
function atPoint(entry, position, world) {
  const origin = world.originOf(entry), numbers = position.numbers ?? [0, 0], inTeam = entry.path[1] === "teams" && entry.path[3] === "spawns";
  const x = origin[0] + numbers[0], z = origin[2] + flat(numbers)[1];
  /** @type {Vec3} */
  const at = [x, numbers.length === 3 ? origin[1] + numbers[1] : world.surface(x, z), z];
  /** @param {Pointer} pointer */
  function drag(pointer) {
    const along = pointer.shift && entry.field("lane") && alongFields(world, pointer, 30);
    if (along) return [...Object.entries(along).flatMap(([name, value]) => entry.get(name).set(value)), ...entry.get("turn").remove()];
    const changes = moved(position, minus(pointer.at, flat(origin)));
    // A team's spawn says which plateau it is on.
    return inTeam ? [...changes, ...lifted(position, world.deck(...pointer.at) || undefined)] : changes;
  }
  const level = (numbers.length === 3 && !inTeam) || entry.path[1] === "plateaus";
  const turn = entry.get("turn").number ?? (inTeam ? heading(minus(flat(origin), flat(at))) : 0);
  return { at, turn, facing: 0, position, grip: { kind: "point", name: position.key, at, level, drag } };
}

/**
 * @param {Entry} entry
 * @param {number} distance
 * @param {World} world
 * @returns {Stand | undefined}
 */
function alongRoute(entry, distance, world) {
  const name = entry.get("along").text, route = world.routes.get(name ?? ""), pose = world.poseOf(entry);
  if (!route) return pose && atAnchor(entry, world);
  const sideOf = (/** @type {Entry} */ of) => (of.get("lane").exists ? "centre" : of.get("side").text ?? "right");
  const side = sideOf(entry), { frame, point, edge } = route.at(distance), sign = side === "left" ? 1 : -1;
  // Until it has been built, it is taken to face the road from the edge.
  let offset = /** @type {Vec2} */ (side === "centre" ? [0, 0] : [sign * (edge + (world.boxOf(entry)?.max[2] ?? 0)), 0]);
  let facing = side === "centre" ? 0 : -90 * sign, rise = 0;
  const laid = pose?.root.get(...entry.path), was = laid?.get("at").number;
  if (pose && laid?.get("along").text === name && laid && was !== undefined) {
    const then = route.at(was), flip = sideOf(laid) === side ? 0 : 180;
    offset = turned(then.frame.toOwn(flat(pose.at)), flip);
    facing = pose.turn - then.frame.turn - (laid.get("turn").number ?? 0) + flip;
    rise = pose.at[1] - then.point[1];
  }
  facing += frame.turn;
  const at = raised(frame.toMap(offset), point[1] + rise), turn = facing + (entry.get("turn").number ?? 0);

  /** @param {Pointer} pointer */
  function drag(pointer) {
    if (pointer.shift || !route) return freed(entry, pointer, turn);
    const near = route.nearest(pointer.free), slid = pointer.round(distance + near.distance - route.nearest(flat(at)).distance);
    const crosses = side !== "centre" && near.side !== side && near.gap > 1;
    return [...entry.get("at").set(Math.min(Math.max(slid, 0), Math.floor(route.length))), ...(crosses ? entry.get("side").set(near.side) : [])];
  }
  return { at, turn, facing, ahead: turned([0, 1], frame.turn), grip: { kind: "point", name: `along ${name}`, at, drag } };
}

/**
 * Takes an entry off its road or its anchor, and keeps the way that it faces.
 * @param {Entry} entry
 * @param {Pointer} pointer
 * @param {number} turn
 */
function freed(entry, pointer, turn) {
  const degrees = rounded(heading(turned([0, 1], turn)), 1);
  return [
    ...entry.get("at").set(pointer.at),
    ...["along", "side", "offset", "lane"].flatMap((name) => entry.get(name).remove()),
    ...(degrees ? entry.get("turn").set(degrees) : entry.get("turn").remove()),
  ];
}

/**
 * @param {Entry} entry
 * @param {World} world
 * @returns {Stand | undefined}
 */
function atAnchor(entry, world) {
  const pose = world.poseOf(entry);
  if (!pose) return undefined;
  const facing = pose.turn - (pose.root.get(...entry.path, "turn").number ?? 0), turn = facing + (entry.get("turn").number ?? 0);
  return { at: pose.at, turn, facing, grip: { kind: "point", name: `at ${entry.get("at").text}`, at: pose.at, drag: (pointer) => freed(entry, pointer, turn) } };
}

/**
 * @param {Entry} entry
 * @param {World} world
 * @returns {Stand | undefined}
 */
export function standOf(entry, world) {
  const position = positions.map((name) => entry.get(name)).find(({ numbers }) => numbers), at = entry.get("at");
  if (position) return atPoint(entry, position, world);
  if (at.number !== undefined && entry.get("along").exists) return alongRoute(entry, at.number, world);
  if (at.exists) return atAnchor(entry, world);
  // A circle or a rectangle with no `at` lies round the origin.
  if (entry.field("at") && (entry.get("size").exists || entry.get("radius").exists)) return atPoint(entry, at, world);
  return undefined;
}
