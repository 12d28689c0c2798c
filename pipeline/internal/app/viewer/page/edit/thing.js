// What any entry of a level gets from the names of its fields. A section that keeps to those names needs no code here.

/** @import { Bounds, Vec2, Vec3 } from "kiln-runtime/wire" */
/** @import { Change, Handle, Thing } from "./edit.js" */
/** @import { Entry } from "./entry.js" */
/** @import { Stand } from "./stand.js" */
/** @import { World } from "./world.js" */
import { Chain } from "./chain.js";
import { dropPoint } from "./junction.js";
import { flat, frameAt, heading, minus, raised, rectangle, turned } from "./plane.js";
import { circle, cornerHandles, heightHandles, numberOf, radiusHandles, turnHandles, widthHandles } from "./sizing.js";
import { standOf } from "./stand.js";

/** @type {Vec2[]} */
const arrowhead = [[0, 2], [1, -1], [0, -0.3], [-1, -1], [0, 2]];

/**
 * The room that an entry takes, in its own frame.
 * @param {Entry} entry
 * @param {World} world
 * @returns {Bounds | undefined}
 */
function boxOf(entry, world) {
  const size = entry.get("size").numbers;
  if (!size) return world.boxOf(entry);
  const [x, z] = flat(size), sunk = entry.path[1] === "plateaus" ? entry.get("height").number ?? 0 : 0;
  return { min: [-x / 2, -sunk, -z / 2], max: [x / 2, size.length === 3 ? size[1] : 0, z / 2] };
}

/**
 * @param {Entry} entry
 * @param {Stand} stand
 * @param {Bounds | undefined} box
 * @param {World} world
 * @returns {Vec3[][]}
 */
function standLines(entry, { at, turn }, box, world) {
  const frame = frameAt(flat(at), turn), radii = ["radius", "crater"].flatMap((name) => numberOf(entry, name) ?? []);
  const circles = radii.map((radius) => circle(flat(at), radius).map((point) => raised(point, world.surface(...point))));
  if (!box) {
    const arrow = entry.field("turn") && !radii.length && !entry.field("outline") ? arrowhead.map((point) => raised(frame.toMap(point), at[1])) : [];
    return [...circles, arrow];
  }
  const ring = rectangle(flat(box.min), flat(box.max)).map(frame.toMap);
  if (box.min[1] === box.max[1]) return [world.draped(ring)];
  const [foot, top] = [box.min[1], box.max[1]].map((y) => ring.map((point) => raised(point, at[1] + y)));
  return [foot, top, ...foot.slice(1).map((corner, i) => [corner, top[i + 1]])];
}

/**
 * What lines a road with no place of its own, such as a block or a fence, is drawn on the road.
 * @param {Entry} entry
 * @param {World} world
 */
function routesOf(entry, world) {
  return entry.get("along").names.flatMap((name) => (name === "all" ? [...world.routes.values()] : world.routes.get(name) ?? []));
}

/**
 * @param {Entry} entry
 * @param {World} world
 * @returns {Handle[]}
 */
function stretchHandles(entry, world) {
  const [route, another] = routesOf(entry, world);
  if (!route || another) return [];
  return Object.entries({ from: 0, to: route.length }).flatMap(([name, usual]) => {
    const field = entry.get(name);
    if (!entry.field(name) || (field.exists && field.number === undefined)) return [];
    const { point } = route.at(field.number ?? usual);
    return [{ kind: "size", name, at: point, drag: ({ free, round }) => field.set(Math.min(round(route.nearest(free).distance), Math.floor(route.length))) }];
  });
}

/**
 * @param {Entry} entry
 * @param {Chain} chain
 * @param {World} world
 * @returns {Handle[]}
 */
function chainHandles(entry, chain, world) {
  const [first, second] = chain.vertices, width = entry.get("width");
  const frame = second && frameAt(flat(first.at), heading(minus(flat(second.at), flat(first.at))));
  const chosen = chain.vertices.find(({ item }) => String(item.path) === String(world.selected));
  return [
    ...chain.adders,
    ...(frame && width.number ? widthHandles(width, width.number, frame, first.at[1]) : []),
    ...(first ? heightHandles(entry, (chosen ?? first).at, chosen?.position, world) : []),
  ];
}

/**
 * @param {Entry} entry
 * @param {World} world
 * @returns {Thing}
 */
export function thingOf(entry, world) {
  const stand = standOf(entry, world), box = boxOf(entry, world);
  const chain = Chain.of(entry, frameAt(stand ? flat(stand.at) : [0, 0], entry.field("outline") ? entry.get("turn").number : 0), world);
  const routes = stand || chain ? [] : routesOf(entry, world), step = box ? Math.ceil(box.max[0] - box.min[0]) + 2 : 8;
  const [asideX, asideZ] = stand?.ahead ?? (chain ? [1, 1] : turned([1, 0], stand?.turn ?? 0));
  if (chain?.isRoad) world.roads.push(chain);
  return {
    entry,
    body: stand?.grip ?? chain?.body,
    aside: [asideX * step, asideZ * step],
    solid: Boolean(box && box.min[1] !== box.max[1]) || routes.length > 0,
    grips: [...(stand?.grip ? [stand.grip] : []), ...(chain?.grips ?? [])],
    lines: () => [...(stand ? standLines(entry, stand, box, world) : []), ...(chain ? [chain.spans.flat()] : []), ...routes.map(({ points }) => points)],
    handles: (pixel) => [
      ...(stand ? turnHandles(entry, stand, (box?.max[2] ?? 0) + 30 * pixel(stand.at)) : []),
      ...(stand ? [...radiusHandles(entry, stand, world), ...cornerHandles(entry, stand)] : []),
      ...(stand && !chain ? heightHandles(entry, stand.at, stand.position, world) : []),
      ...(chain ? chainHandles(entry, chain, world) : []),
      ...(routes.length ? stretchHandles(entry, world) : []),
    ],
  };
}

/**
 * A named point snaps to others, and joins the road that it is dropped on.
 * @param {Entry} entry
 * @param {World} world
 * @returns {Thing}
 */
export function pointOf(entry, world) {
  const thing = thingOf(entry, world), { body } = thing;
  if (!body) return thing;
  /** @type {Handle} */
  const grip = { ...body, kind: "vertex", point: entry.get("at"), snaps: "roads", drag: (pointer) => dropPoint(entry, pointer, world, body.drag(pointer)) };
  return { ...thing, grips: [grip] };
}

/**
 * The terrain is measured from its north-west corner.
 * @param {Entry} entry
 * @param {World} world
 * @returns {Thing}
 */
export function terrainOf(entry, world) {
  const size = entry.get("size"), low = flat(entry.get("origin").numbers ?? [0, 0]), [wide, deep] = size.numbers ?? [0, 0];
  const high = frameAt(low).toMap([wide, deep]);
  /** @type {(from: Vec2, to: Vec2) => Change[]} */
  const span = (from, to) => minus(to, from).flatMap((length, axis) => size.get(String(axis)).set(Math.max(length, 8)));
  return {
    entry, grips: [], solid: true,
    lines: () => [world.draped(rectangle(low, high))],
    handles: () => [
      { kind: "size", name: "size", at: raised(high, world.ground(...high)), drag: ({ at }) => span(low, at) },
      { kind: "size", name: "origin", at: raised(low, world.ground(...low)), drag: ({ at }) => [...span(at, high), ...entry.get("origin").set(at)] },
    ],
  };
}
