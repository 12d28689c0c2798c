// The tools that add things to a level. Each turns a click into changes.

/** @import { Change, Pointer } from "./edit.js" */
/** @import { Entry } from "./entry.js" */
/** @import { World } from "./world.js" */
import { joinAt } from "./junction.js";
import { encloses, flat, minus, raised, turned } from "./plane.js";
import { alongFields } from "./stand.js";

/**
 * @typedef {object} Click
 * @property {World} world With what the tool has added so far.
 * @property {Pointer} pointer
 * @property {string[]} chosen
 * @property {string[]} [path] The entry that earlier clicks began.
 */

/** @typedef {{ path: string[], changes: Change[] }} Step */

/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {string} help
 * @property {(root: Entry) => unknown} offered
 * @property {{ sorts?: string[], options?: (root: Entry) => string[], usual?: string[], pictured?: boolean, many?: boolean }} [choice]
 * @property {(chosen: string[]) => number} [least] How many clicks it needs, if it goes on until it is finished.
 * @property {"points" | "roads"} [snaps]
 * @property {boolean} [stays] It adds another at each click.
 * @property {(click: Click) => Step | undefined} add
 */

const toFinish = "Click the last point again, or press Enter, to finish.";
const hasField = (/** @type {string} */ name) => (/** @type {Entry} */ root) => root.field(name);
const isWritten = (/** @type {string[]} */ ...path) => (/** @type {Entry} */ root) => root.get(...path).exists;
const lastWord = (/** @type {string} */ use) => use.slice(use.lastIndexOf("/") + 1);
const oneOrAll = (/** @type {string[]} */ names) => (names.length === 1 ? names[0] : names);
const isRun = (/** @type {string} */ shape) => shape === "ridge" || shape === "river";

/** What each landform starts as. @type {Record<string, object>} */
const landforms = {
  hill: { radius: 40, height: 10 }, basin: { radius: 30, depth: 5, fill: "water" }, ridge: { width: 50, height: 12 },
  river: { width: 12 }, volcano: { radius: 70, height: 40 },
};

/**
 * @param {Entry} section
 * @param {string} name
 * @param {unknown} value
 * @returns {Step}
 */
function added(section, name, value) {
  const entry = section.get(section.freshName(name));
  return { path: entry.path, changes: entry.set(value) };
}

/**
 * Starts an entry with one point in a list, or adds the next.
 * @param {Click} click
 * @param {{ section: string[], name: string, list: string, fields: (points: unknown[]) => object, point?: unknown }} run
 * @returns {Step}
 */
function extended({ world, pointer, path }, { section, name, list, fields, point = pointer.at }) {
  if (!path) return added(world.root.get(...section), name, fields([point]));
  const points = world.root.get(...path, list);
  return { path, changes: points.get(String(points.entries.length)).set(point) };
}

/** @param {Click} click */
const inArena = ({ world, pointer }) => minus(pointer.at, flat(world.originOf(world.root.get("arena", "plateaus"))));

/**
 * Whether roads lie on every side of a point.
 * @param {World} world
 * @param {Pointer} pointer
 */
function isEnclosed({ roads }, { free }) {
  const lines = roads.map(({ spans }) => spans.flat().map((point) => minus(flat(point), free)));
  return Array.from({ length: 72 }, (_, i) => 5 * i + 1).every((degrees) => lines.some((line) => line.slice(1).some((to, i) => {
    const [a, b] = [turned(line[i], degrees), turned(to, degrees)];
    return a[0] > 0 !== b[0] > 0 && a[1] + (a[0] / (a[0] - b[0])) * (b[1] - a[1]) > 0;
  })));
}

/**
 * A tool for a named point: a spawn or a marker.
 * @param {string} name
 * @param {string} section
 * @param {string} first
 * @returns {Tool}
 */
const spotTool = (name, section, first) => ({
  name, help: "Click where it goes. On a road it stands along that road.", offered: hasField(section),
  add: ({ world, pointer }) => added(world.root.get(section), first, (!pointer.alt && alongFields(world, pointer, 0)) || { at: pointer.at }),
});

/**
 * A tool for an outline: an area or a pad.
 * @param {string} name
 * @param {string} section
 * @returns {Tool}
 */
const outlineTool = (name, section) => ({
  name, help: `Click each corner. ${toFinish}`, offered: (root) => root.field(section) && root.get("terrain").exists, least: () => 3, snaps: "points",
  add: (click) => extended(click, { section: [section], name: name.toLowerCase(), list: "outline", fields: (outline) => ({ outline }) }),
});

/** @type {Tool[]} */
export const tools = [
  {
    name: "Road", help: `Click each point. A click on another road joins it. ${toFinish}`, offered: hasField("roads"),
    choice: { sorts: ["roads"], usual: ["street"] }, least: () => 2, snaps: "roads",
    add(click) {
      const [kind] = click.chosen, join = joinAt(click.pointer, click.world);
      const fields = (/** @type {unknown[]} */ through) => (kind === "street" ? { through } : { class: kind, through });
      const { path, changes } = extended(click, { section: ["roads"], name: kind, list: "through", fields, point: join?.name });
      return { path, changes: [...(join?.changes ?? []), ...changes] };
    },
  },
  {
    name: "Place", help: "Choose something, and click where it goes. Beside a road it faces that road, unless Alt is held.", offered: hasField("place"),
    choice: { sorts: ["buildings", "models"], usual: ["house"], pictured: true }, stays: true,
    add({ world, pointer, chosen: [use] }) {
      const along = !pointer.alt && alongFields(world, pointer, 10);
      return added(world.root.get("place"), lastWord(use), { use, ...(along || { at: pointer.at }) });
    },
  },
  {
    name: "Block", help: "Choose buildings. Click inside a loop of roads to fill it, or beside a road to line it.", offered: isWritten("roads"),
    choice: { sorts: ["buildings"], usual: ["terrace", "cottage"], pictured: true, many: true },
    add({ world, pointer, chosen }) {
      const near = world.nearestRoute(pointer.free, 40), isOnRoad = near && near.beyond < 0;
      const lined = near && { along: near.route.name, ...(!isOnRoad && { side: near.side }) };
      const where = !isOnRoad && isEnclosed(world, pointer) ? { around: pointer.at } : lined;
      return where && added(world.root.get("blocks"), "block", { ...where, fill: oneOrAll(chosen) });
    },
  },
  {
    name: "Props", help: "Choose models. Click a road to line it, an area to scatter them in it, or open ground to scatter them everywhere.", offered: hasField("props"),
    choice: { sorts: ["models"], usual: ["nature/oak"], pictured: true, many: true },
    add({ world, pointer, chosen }) {
      const road = world.nearestRoute(pointer.free, 1)?.route.name;
      const area = world.things.find((thing) => thing.entry.path[0] === "areas" && encloses(thing.lines().flat().map(flat), pointer.free));
      const where = road ? { along: road } : { ...(area && { in: area.entry.key }), spacing: area ? 8 : 20, avoid: ["roads", "buildings", "water"] };
      return added(world.root.get("props"), `${lastWord(chosen[0])}s`, { use: oneOrAll(chosen), ...where });
    },
  },
  {
    name: "Line", help: `Click each point of a fence, a wall or a hedge. ${toFinish}`, offered: hasField("lines"),
    choice: { sorts: ["lines"], usual: ["fence"] }, least: () => 2, snaps: "points",
    add: (click) => extended(click, { section: ["lines"], name: click.chosen[0], list: "through", fields: (through) => ({ use: click.chosen[0], through }) }),
  },
  spotTool("Spawn", "spawns", "player"),
  spotTool("Marker", "markers", "marker"),
  outlineTool("Area", "areas"),
  outlineTool("Pad", "pads"),
  {
    name: "Land", help: `Click the middle of a hill, a basin or a volcano, or each point of a ridge or a river. ${toFinish}`, offered: isWritten("terrain"),
    choice: { options: () => Object.keys(landforms), usual: ["hill"] }, least: ([shape]) => (isRun(shape) ? 2 : 0),
    add(click) {
      const [shape] = click.chosen, section = ["terrain", "features"];
      if (!isRun(shape)) return added(click.world.root.get(...section), shape, { shape, at: click.pointer.at, ...landforms[shape] });
      return extended(click, { section, name: shape, list: "through", fields: (through) => ({ shape, through, ...landforms[shape] }) });
    },
  },
  {
    name: "Node", help: "Click where the circuit should pass.", offered: isWritten("circuit", "route"),
    add({ world: { lap }, pointer }) {
      const index = lap.nearestSpan(pointer.free), change = index !== undefined && lap.insertAfter(index, pointer.at);
      return change ? { path: change.path, changes: [change] } : undefined;
    },
  },
  {
    name: "Plateau", help: "Click its middle. The + on each face then adds a ramp.", offered: isWritten("arena"),
    add(click) {
      const below = click.world.deck(...click.pointer.at);
      return added(click.world.root.get("arena", "plateaus"), "plateau", { at: inArena(click), size: below ? [14, 14] : [30, 24], height: below + 4 });
    },
  },
  {
    name: "Zone", help: "Click its middle.", offered: isWritten("arena"),
    add: (click) => added(click.world.root.get("arena", "zones"), "zone", { at: inArena(click), radius: 8 }),
  },
  ...["Team spawn", "Base"].map((name) => /** @type {Tool} */ ({
    name, help: "Choose the team, and click where it goes.", offered: isWritten("arena"), stays: name !== "Base",
    choice: { options: (root) => [...new Set([...root.get("arena", "teams").entries.map(({ key }) => key), "red", "blue", "green", "yellow"])] },
    add(click) {
      const team = click.world.root.get("arena", "teams", click.chosen[0]), spawns = team.get("spawns"), next = spawns.get(String(spawns.entries.length));
      const at = inArena(click), deck = click.world.deck(...click.pointer.at), point = deck ? raised(at, deck) : at;
      // A team with no spawn is a mistake, so a new one's base brings one.
      if (!team.exists) return { path: team.path, changes: team.set(name === "Base" ? { base: at, spawns: [point] } : { spawns: [point] }) };
      if (name === "Base") return { path: team.path, changes: team.get("base").set(at) };
      return { path: next.path, changes: spawns.exists ? next.set(point) : spawns.set([point]) };
    },
  })),
];
