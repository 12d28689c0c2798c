/** @import { RoadGraph, Turn, TurnRef, Vec3 } from "../wire.js" */
import { between, lengthOf, Line } from "./line.js";
import { Heap } from "./order.js";
import { signalOf, walkSignalOf } from "./signal.js";
import { clamp, lerp, towards } from "./vector.js";

/** @typedef {{ lane: number, along: number, at: Vec3, turn: number }} LanePoint A place on a lane, and the way that traffic faces there. */
/** @typedef {{ lanes: number[], points: Vec3[], metres: number, seconds: number }} Route Seconds is the time at the speed limits, with no wait. */

/**
 * A leg enters a lane at some share of its length: by a turn, from the lane beside it, or as the route's start.
 * It is `first` until the route has taken a turn.
 * @typedef {{ before?: Leg, turn?: Turn, lane: number, share: number, cost: number, first: boolean }} Leg
 */

/** A change of lane takes so many metres where there is room. The search charges for one, so that no route weaves. */
const changeMetres = 25, changeSeconds = 0.5;

/** A level's roads as traffic sees them. Nodes, lanes and pavements are named by their index. */
export class Roads {
  /** @param {RoadGraph} graph */
  constructor(graph) {
    this.graph = { ...graph, nodes: graph.nodes ?? [], lanes: graph.lanes ?? [], pavements: graph.pavements ?? [] };
    this.nodes = this.graph.nodes;
    this.lanes = this.graph.lanes;
    this.pavements = this.graph.pavements;
    this.heads = graph.heads ?? [];
    /** Each lane's line, which has its length. */
    this.lines = this.lanes.map(({ points }) => new Line(points));
  }

  /** @param {TurnRef} ref */
  turn([lane, index]) {
    return /** @type {Turn[]} */ (this.lanes[lane].turns)[index];
  }

  /**
   * The place some way along a lane, held to its ends.
   * @param {number} lane
   * @param {number} distance
   * @returns {LanePoint}
   */
  on(lane, distance) {
    const along = clamp(distance, 0, this.lines[lane].length);
    return { lane, along, ...this.lines[lane].on(along) };
  }

  /**
   * The nearest place on any lane for some traffic. Height counts, so a car on a flyover is not put on the road beneath.
   * @param {Vec3} point
   * @param {string} [traffic]
   */
  nearest(point, traffic = "cars") {
    let best = { lane: -1, along: 0, gap: Infinity };
    for (const [lane, line] of this.lines.entries()) {
      if (this.lanes[lane].traffic !== traffic || line.beyond(point, best.gap)) continue;
      const near = line.nearest(point);
      if (near.gap < best.gap) best = { lane, ...near };
    }
    return best.lane < 0 ? undefined : this.on(best.lane, best.along);
  }

  /**
   * The lights at the end of a lane.
   * @param {number} lane
   * @param {number} seconds
   */
  signal(lane, seconds) {
    return signalOf(this.graph, lane, seconds);
  }

  /**
   * The lights of a crossing. Where it has none, people have the right of way.
   * @param {number} pavement
   * @param {number} seconds
   */
  walkSignal(pavement, seconds) {
    return walkSignalOf(this.graph, pavement, seconds);
  }

  /**
   * The quickest way between two places that keeps to the lanes' directions and turns, by Dijkstra's search.
   * @param {Pick<LanePoint, "lane" | "along">} from
   * @param {Pick<LanePoint, "lane" | "along">} to
   */
  route(from, to) {
    /** @type {Heap<Leg>} */
    const open = new Heap();
    const push = (/** @type {Leg} */ leg) => open.push(leg, leg.cost);
    const settled = new Set(), end = this.#share(to);
    push({ lane: from.lane, share: this.#share(from), cost: 0, first: true });
    for (let leg = open.pop(); leg; leg = open.pop()) {
      // A lane of the first stretch may be needed again from its start, after a loop.
      const entry = 2 * leg.lane + Number(leg.first);
      if (settled.has(entry)) continue;
      settled.add(entry);
      if (leg.lane === to.lane && leg.share <= end) return this.#trace(leg, end);
      const { beside = [], turns = [], speed } = this.lanes[leg.lane];
      for (const lane of beside) push({ before: leg, lane, share: leg.share, first: leg.first, cost: leg.cost + changeSeconds });
      for (const turn of turns) {
        const metres = this.lines[leg.lane].length * (1 - leg.share) + lengthOf(turn.points);
        push({ before: leg, turn, lane: turn.lane, share: 0, first: false, cost: leg.cost + metres / speed });
      }
    }
    return undefined;
  }

  /** Lanes that are side by side differ in length, but not in this. @param {Pick<LanePoint, "lane" | "along">} point */
  #share({ lane, along }) {
    return clamp(along / this.lines[lane].length, 0, 1);
  }

  /** @type {(last: Leg, end: number) => Route} */
  #trace(last, end) {
    const legs = [last];
    while (legs[0].before) legs.unshift(legs[0].before);
    /** @type {Vec3[]} */
    const all = [];
    let entered = legs[0], metres = 0, seconds = 0;
    for (const [i, leg] of legs.entries()) {
      const turn = legs[i + 1]?.turn;
      if (!turn && leg !== last) continue;
      const points = [...this.#stretch(entered, leg.lane, turn ? 1 : end), ...(turn?.points ?? [])];
      all.push(...points);
      metres += lengthOf(points);
      seconds += lengthOf(points) / this.lanes[leg.lane].speed;
      entered = legs[i + 1];
    }
    const points = all.filter((point, i) => i === 0 || between(point, all[i - 1]) >= 0.005);
    return { lanes: legs.map(({ lane }) => lane), points, metres, seconds };
  }

  /**
   * The line along one piece of road, from where a leg enters it to a share of the lane that leaves it.
   * @type {(entered: Leg, lane: number, end: number) => Vec3[]}
   */
  #stretch(entered, lane, end) {
    const from = this.lines[entered.lane], to = this.lines[lane], steps = from === to ? 1 : 6;
    const merged = from === to ? entered.share : Math.min(end, entered.share + changeMetres / to.length);
    const merging = Array.from({ length: steps + 1 }, (_, step) => {
      const t = step / steps, share = lerp(entered.share, merged, t);
      return towards(from.on(share * from.length).at, to.on(share * to.length).at, t * t * (3 - 2 * t));
    });
    const rest = to.points.filter((_, i) => to.along[i] / to.length > merged && to.along[i] / to.length < end);
    return [...merging, ...rest, to.on(end * to.length).at];
  }
}
