// A* over the edges of the navigation mesh.
/** @import { Navigation, Vec2, Vec3 } from "../wire.js" */
/** @import { Entry, Place, Spot, Tile } from "./tile.js" */
import { Heap } from "./order.js";
import { shareNearest, side } from "./tile.js";
import { clamp, distance, towards } from "./vector.js";

/**
 * Where a way enters a triangle: between two points of an edge, or at one point. One that `ends` is the last of a
 * stretch, and has a `link` if one leads on from it.
 * @typedef {Spot & { left: Vec3, right: Vec3, ends?: boolean, link?: string }} Gate
 */
/** @typedef {{ gate: Gate, before?: Node, edge: number, cost: number }} Node */

/** These stand for the edge, where a triangle is entered from above or below, and at the goal. */
const byLink = 3, atGoal = 4;

/** Keeps a way off the very ends of an edge, where several triangles meet. */
const shave = 0.005;

/** @type {(spot: Spot) => Gate} */
const pointGate = ({ place, at }) => ({ place, at, left: at, right: at });

/** Leads out of a triangle by one of its edges. @type {(from: Place, edge: number, beyond: Place) => Gate} */
export function gateOf({ corners }, edge, beyond) {
  const right = corners[edge], left = corners[(edge + 1) % 3], share = shave / distance(left, right);
  return { place: beyond, at: left, left: towards(left, right, share), right: towards(right, left, share) };
}

/** The point of a gate by which the way from one point to another is shortest. @type {(gate: Gate, from: Vec3, to: Vec3) => Vec3} */
function between({ left, right }, from, to) {
  const near = Math.abs(side(right, left, from)), far = Math.abs(side(right, left, to));
  const crossing = towards(from, to, clamp(near / (near + far), 0, 1));
  return towards(right, left, shareNearest(right, left, crossing));
}

export class Search {
  #navigation;
  #cellSize;
  #fetch;
  /** The search holds its own tiles, so that forgetting one cannot swap it. @type {Map<string, Tile | undefined>} */
  #held = new Map();

  /**
   * @param {Navigation} navigation
   * @param {number} cellSize
   * @param {(at: Vec2) => Promise<Tile> | undefined} fetch
   * @param {{ areas: number[], link: number }} costs
   */
  constructor(navigation, cellSize, fetch, costs) {
    this.#navigation = navigation;
    this.#cellSize = cellSize;
    this.#fetch = fetch;
    this.costs = costs;
  }

  /** @param {Vec2} at */
  async #tile(at) {
    const key = String(at);
    if (!this.#held.has(key)) this.#held.set(key, await this.#fetch(at));
    return this.#held.get(key);
  }

  /** The place on the mesh for a point that is within a metre of where a walker could stand. @param {Vec3} point */
  async locate(point) {
    const reach = 1 + this.#navigation.radius;
    const cell = (/** @type {number} */ at) => Math.floor(clamp(at / this.#cellSize, -1e9, 1e9));
    /** @type {{ spot?: Spot, miss: number }} */
    let best = { miss: Infinity };
    for (let z = cell(point[2] - reach); z <= cell(point[2] + reach); z++) {
      for (let x = cell(point[0] - reach); x <= cell(point[0] + reach); x++) {
        const near = (await this.#tile([x, z]))?.locate(point, reach);
        if (near && near.miss < best.miss) best = near;
      }
    }
    return best.spot;
  }

  /**
   * What lies in another tile beyond an edge. Beyond a wall lies nothing.
   * @type {(place: Place, edge: number) => Promise<Entry | undefined> | undefined}
   */
  abroad({ tile, grid }, edge) {
    const steps = this.#navigation.side, from = [...grid[edge]], to = [...grid[(edge + 1) % 3]];
    for (const axis of [0, 2]) {
      const line = from[axis];
      if (line !== to[axis] || (line !== 0 && line !== steps)) continue;
      /** @type {Vec2} */
      const at = [...tile.at];
      at[axis / 2] += line ? 1 : -1;
      from[axis] = to[axis] = steps - line;
      return this.#tile(at).then((next) => next?.rim.get(`${to} ${from}`));
    }
    return undefined;
  }

  /**
   * The gates of a cheap way, or none.
   * @param {Spot} start
   * @param {Spot} goal
   */
  async run(start, goal) {
    const cheapest = Math.min(...this.costs.areas, this.costs.link);
    /** @type {Heap<Node>} */
    const open = new Heap();
    /** The least cost so far of entering each triangle by each edge. @type {Map<Place, number[]>} */
    const best = new Map();
    const costsOf = (/** @type {Place} */ place) => best.get(place) ?? [Infinity, Infinity, Infinity, Infinity, Infinity];
    const push = (/** @type {Node} */ node) => {
      const costs = costsOf(node.gate.place);
      if (!(node.cost < costs[node.edge])) return;
      costs[node.edge] = node.cost;
      best.set(node.gate.place, costs);
      open.push(node, node.cost + distance(node.gate.at, goal.at) * cheapest);
    };
    push({ gate: pointGate(start), edge: byLink, cost: 0 });
    for (let node = open.pop(); node; node = open.pop()) {
      if (node.gate.ends) return gatesTo(node);
      if (node.cost <= costsOf(node.gate.place)[node.edge]) await this.#expand(node, goal, push);
    }
    return [];
  }

  /** @type {(node: Node, goal: Spot, push: (node: Node) => void) => Promise<void>} */
  async #expand(node, goal, push) {
    const { place, at } = node.gate;
    /** @type {(gate: Gate, edge: number) => Node} */
    const walk = (gate, edge) => ({ gate, before: node, edge, cost: node.cost + distance(at, gate.at) * this.costs.areas[place.area] });
    if (place === goal.place) push(walk({ ...pointGate(goal), ends: true }, atGoal));
    for (let edge = 0; edge < 3; edge++) {
      const beyond = edge !== node.edge && (place.across[edge] ?? (await this.abroad(place, edge)));
      if (!beyond) continue;
      const gate = gateOf(place, edge, beyond.place);
      gate.at = between(gate, at, goal.at);
      push(walk(gate, beyond.edge));
    }
    for (const { kind, from, to } of place.links) {
      const landing = await this.locate(to);
      const foot = walk({ ...pointGate({ place, at: from }), ends: true, link: kind }, byLink);
      if (landing) push({ gate: pointGate(landing), before: foot, edge: byLink, cost: foot.cost + distance(from, to) * this.costs.link });
    }
  }
}

/** @param {Node} last */
function gatesTo(last) {
  const gates = [];
  for (let node = /** @type {Node | undefined} */ (last); node; node = node.before) gates.push(node.gate);
  return gates.reverse();
}
