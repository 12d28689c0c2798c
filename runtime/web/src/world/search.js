// A* over the edges of the navigation mesh.
/** @import { Navigation, Vec2, Vec3 } from "../wire.js" */
/** @import { Gate } from "./gate.js" */
/** @import { Entry, Place, Spot, Tile } from "./tile.js" */
import { between, gateOf, pointGate, refracted, seenFrom } from "./gate.js";
import { Heap } from "./order.js";
import { clamp, distance } from "./vector.js";

/**
 * The last bend of a way, with the cost of getting there, and the nodes between whose gates' ends it sees on.
 * @typedef {{ bend: Vec3, cost: number, left?: Node, right?: Node }} Funnel
 */
/** @typedef {{ gate: Gate, funnel: Funnel, before?: Node, edge: number, cost: number }} Node */

/** These stand for the edge, where a triangle is entered from above or below, and at the goal. */
const byLink = 3, atGoal = 4;

/** The least gain for which an edge is entered again. It also keeps a way from circling a point for ever. */
const worthwhile = 0.01;

/**
 * Narrows the funnel that a node took over to its gate. Where one side hides all of that, the way bends round it,
 * and the gates since are narrowed to again.
 * @type {(node: Node, perMetre: number) => Funnel}
 */
function narrowed(node, perMetre) {
  let { bend, cost, left, right } = node.funnel;
  const pending = [node];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const leftmost = left?.gate.left ?? bend, rightmost = right?.gate.right ?? bend;
    const { narrowsLeft, narrowsRight, pastLeft, pastRight } = seenFrom(bend, leftmost, rightmost, next.gate);
    if (pastLeft || pastRight) {
      const corner = pastLeft ? leftmost : rightmost;
      for (let since = next; since !== (pastLeft ? left : right); since = /** @type {Node} */ (since.before)) pending.push(since);
      cost += distance(bend, corner) * perMetre;
      bend = corner;
      left = right = undefined;
      continue;
    }
    if (narrowsRight) right = next;
    if (narrowsLeft) left = next;
  }
  return { bend, cost, left, right };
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
    /** The least estimate so far of a way that enters each triangle by each edge. @type {Map<Place, number[]>} */
    const best = new Map();
    const estimatesOf = (/** @type {Place} */ place) => best.get(place) ?? [Infinity, Infinity, Infinity, Infinity, Infinity];
    const estimateOf = (/** @type {Node} */ node) => node.cost + distance(node.gate.at, goal.at) * cheapest;
    const push = (/** @type {Node} */ node) => {
      const estimates = estimatesOf(node.gate.place), estimate = estimateOf(node);
      if (!(estimate < estimates[node.edge] - worthwhile)) return;
      estimates[node.edge] = estimate;
      best.set(node.gate.place, estimates);
      open.push(node, estimate);
    };
    push({ gate: pointGate(start), funnel: { bend: start.at, cost: 0 }, edge: byLink, cost: 0 });
    for (let node = open.pop(); node; node = open.pop()) {
      if (node.gate.ends) return gatesTo(node);
      if (estimateOf(node) <= estimatesOf(node.gate.place)[node.edge]) await this.#expand(node, goal, push);
    }
    return [];
  }

  /** @type {(node: Node, goal: Spot, push: (node: Node) => void) => Promise<void>} */
  async #expand(node, goal, push) {
    const { place } = node.gate, perMetre = this.costs.areas[place.area];
    /** @type {(gate: Gate, edge: number) => Node} */
    const walk = (gate, edge) => {
      const next = { gate, funnel: node.funnel, before: node, edge, cost: 0 };
      const funnel = narrowed(next, perMetre), beyond = this.costs.areas[gate.place.area];
      gate.at = beyond === perMetre ? between(gate, funnel.bend, goal.at) : refracted(gate, funnel.bend, goal.at, beyond / perMetre);
      next.cost = funnel.cost + distance(funnel.bend, gate.at) * perMetre;
      next.funnel = beyond === perMetre ? funnel : { bend: gate.at, cost: next.cost };
      return next;
    };
    if (place === goal.place) push(walk({ ...pointGate(goal), ends: true }, atGoal));
    for (let edge = 0; edge < 3; edge++) {
      const beyond = edge !== node.edge && (place.across[edge] ?? (await this.abroad(place, edge)));
      if (beyond) push(walk(gateOf(place, edge, beyond.place), beyond.edge));
    }
    for (const { kind, from, to } of place.links) {
      const landing = await this.locate(to);
      const foot = walk({ ...pointGate({ place, at: from }), ends: true, link: kind }, byLink);
      const cost = foot.cost + distance(from, to) * this.costs.link;
      if (landing) push({ gate: pointGate(landing), funnel: { bend: landing.at, cost }, before: foot, edge: byLink, cost });
    }
  }
}

/** @param {Node} last */
function gatesTo(last) {
  const gates = [];
  for (let node = /** @type {Node | undefined} */ (last); node; node = node.before) gates.push(node.gate);
  return gates.reverse();
}
