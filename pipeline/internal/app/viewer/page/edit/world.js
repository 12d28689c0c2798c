// A level's document as things on the ground. It is made afresh for each move of a drag, and never changes.

/** @import { Bounds, Vec2, Vec3 } from "kiln-runtime/wire" */
/** @import { Ray } from "three" */
/** @import { Chain } from "./chain.js" */
/** @import { Survey, Thing } from "./edit.js" */
/** @import { Entry } from "./entry.js" */
import { Vector3 } from "three";
import { arenaOf, plateauOf, rampOf } from "./arena.js";
import { circuitOf, Lap, nodeOf } from "./circuit.js";
import { startsWith } from "./entry.js";
import { between, distance, flat, least, raised } from "./plane.js";
import { Route } from "./route.js";
import { pointOf, terrainOf, thingOf } from "./thing.js";

/**
 * The entries that have a place on the map, besides those of every section that lists things by name.
 * @type {Record<string, (entry: Entry, world: World) => Thing>}
 */
const table = {
  "points.*": pointOf,
  terrain: terrainOf,
  "terrain.features.*": thingOf,
  circuit: circuitOf,
  "circuit.route.*": nodeOf,
  "circuit.branches.*": thingOf,
  arena: arenaOf,
  "arena.plateaus.*": plateauOf,
  "arena.plateaus.*.ramps.*": rampOf,
  "arena.zones.*": thingOf,
  "arena.teams.*": thingOf,
  "arena.teams.*.spawns.*": thingOf,
};

/**
 * @param {Entry} entry
 * @param {string[]} pattern
 * @returns {Entry[]}
 */
function matching(entry, [step, ...rest]) {
  if (step === undefined) return entry.exists ? [entry] : [];
  return (step === "*" ? entry.entries : [entry.get(step)]).flatMap((inner) => matching(inner, rest));
}

/** The size of each thing that has been chosen to be placed, by its `use`. @type {Map<string, Bounds>} */
export const knownBoxes = new Map();

export class World {
  /** @type {Chain[]} */
  roads = [];
  /** The path that is selected, which decides the point of a road that gets a height handle. @type {string[]} */
  selected = [];
  #floor;
  #plateaus;

  /**
   * @param {Entry} root
   * @param {Survey} survey
   * @param {Map<string, Route>} [routes]
   */
  constructor(root, survey, routes = new Map(Object.entries(survey.routes).map(([name, stations]) => [name, new Route(name, stations)]))) {
    this.root = root;
    this.survey = survey;
    this.routes = routes;
    this.points = new Map(root.get("points").entries.map((point) => [point.key, point]));
    const arenaAt = root.get("arena", "at").numbers ?? [0, 0];
    this.#floor = raised(flat(arenaAt), arenaAt.length === 3 ? arenaAt[1] : this.ground(...flat(arenaAt)));
    this.#plateaus = root.get("arena", "plateaus").entries.map((entry) => (
      { at: entry.get("at").numbers ?? [0, 0], size: entry.get("size").numbers ?? [0, 0], height: entry.get("height").number ?? 0 }));
    this.lap = new Lap(this);
    const sections = root.form.fields.filter(({ form }) => form.sort === "names" && form.of[0].sort === "record");
    const makers = { ...Object.fromEntries(sections.map(({ name }) => [`${name}.*`, thingOf])), ...table };
    /** @type {Thing[]} */
    this.things = Object.entries(makers).flatMap(([pattern, make]) => matching(root, pattern.split(".")).map((entry) => make(entry, this)));
  }

  /**
   * The same level with another document.
   * @param {Entry} root
   * @returns {World}
   */
  with(root) {
    return root === this.root ? this : new World(root, this.survey, this.routes);
  }

  /**
   * The innermost thing that holds a path.
   * @param {string[]} path
   */
  thingAt(path) {
    return least(this.things, ({ entry }) => (startsWith(path, entry.path) ? -entry.path.length : Infinity));
  }

  /**
   * What an entry's positions are measured from.
   * @param {Entry} entry
   * @returns {Vec3}
   */
  originOf({ path }) {
    return path[0] === "arena" && path.length > 1 ? this.#floor : [0, 0, 0];
  }

  /** @param {Entry} entry */
  poseOf({ path }) {
    return this.survey.poses[path.join("/")];
  }

  /** @param {Entry} entry */
  boxOf(entry) {
    return entry.path[0] === "place" ? this.poseOf(entry)?.box ?? knownBoxes.get(entry.get("use").text ?? "") : undefined;
  }

  /**
   * @param {Vec2} point
   * @param {number} reach How far beyond its edge.
   */
  nearestRoute(point, reach) {
    return least([...this.routes.values()].map((route) => route.nearest(point)), ({ beyond }) => beyond, reach);
  }

  /**
   * The height of the terrain.
   * @param {number} x
   * @param {number} z
   */
  ground(x, z) {
    if (!this.survey.ground) return 0;
    const { origin, step, columns, heights } = this.survey.ground, rows = heights.length / columns;
    const across = Math.min(Math.max((x - origin[0]) / step, 0), columns - 1.001), down = Math.min(Math.max((z - origin[1]) / step, 0), rows - 1.001);
    const first = Math.floor(down) * columns + Math.floor(across);
    const [north, south] = [first, first + columns].map((i) => heights[i] + (heights[i + 1] - heights[i]) * (across % 1));
    return north + (south - north) * (down % 1);
  }

  /**
   * The height of an arena's plateau above its floor, or 0.
   * @param {number} x
   * @param {number} z
   */
  deck(x, z) {
    const own = [x - this.#floor[0], z - this.#floor[2]];
    const over = this.#plateaus.filter(({ at, size }) => own.every((metres, axis) => Math.abs(metres - at[axis]) <= size[axis] / 2));
    return Math.max(0, ...over.map(({ height }) => height));
  }

  /**
   * @param {number} x
   * @param {number} z
   */
  surface(x, z) {
    const deck = this.deck(x, z);
    return deck ? this.#floor[1] + deck : this.ground(x, z);
  }

  /**
   * Lays a line on the terrain.
   * @param {Vec2[]} line
   */
  draped(line) {
    const points = line.slice(0, 1);
    for (const [i, to] of line.slice(1).entries()) {
      const steps = Math.min(Math.ceil(distance(line[i], to) / 6), 24);
      for (let step = 1; step <= steps; step++) points.push(flat(between(raised(line[i], 0), raised(to, 0), step / steps)));
    }
    return points.map((point) => raised(point, this.ground(...point)));
  }

  /**
   * Where a ray first meets the surface, or a level at some height.
   * @param {Ray} ray
   * @param {number} [level]
   * @returns {Vec2 | undefined}
   */
  strike(ray, level) {
    const furthest = 8000, point = new Vector3();
    const clearance = (/** @type {number} */ along) => ray.at(along, point).y - (level ?? this.surface(point.x, point.z));
    const sign = Math.sign(clearance(0));
    let near = 0, far = 0;
    while (Math.sign(clearance(far)) === sign) {
      if (far > furthest) return undefined;
      near = far;
      far += Math.max(0.5 * Math.abs(clearance(far)), 0.5 + far / 500);
    }
    while (far - near > 0.001) {
      if (Math.sign(clearance((near + far) / 2)) === sign) near = (near + far) / 2;
      else far = (near + far) / 2;
    }
    return [point.x, point.z];
  }
}
