/** @import { RoadGraph, Turn, TurnRef, Vec3 } from "../wire.js" */
/** @import { LaidPiece } from "./grid.js" */
import { lengthOf } from "../world/line.js";
import { opposite } from "./tile.js";

/** @typedef {RoadGraph["lanes"][number]} Lane */
/** @typedef {{ patch: Patch, index: number, lane: Lane, next?: Fragment, follows?: boolean }} Fragment A patch's part of a lane. */

/** So many of a piece's nodes are the middles of its sides. */
const borders = 4;
/** The least clear part of a lane. */
const carLength = 4.8;

/** @param {number} metres */
const millimetres = (metres) => Math.floor(metres * 1000 + 0.5) / 1000;

/** A laid piece, and where its nodes, lanes and pavements went in the whole graph. */
class Patch {
  /** @type {number[]} */
  lanes = [];
  firstNode = 0;
  firstPavement = 0;

  /** @param {LaidPiece} laid */
  constructor({ piece, at, turn }) {
    this.graph = piece.graph;
    this.at = at;
    this.quarters = turn / 90;
  }

  /** @type {(point: Vec3) => Vec3} */
  place = ([x, y, z]) => {
    for (let i = 0; i < this.quarters; i++) [x, z] = [z, -x];
    return [millimetres(x + this.at[0]), millimetres(y + this.at[1]), millimetres(z + this.at[2])];
  };

  /** @param {number[]} own */
  lanesOf(own) {
    return own.map((lane) => this.lanes[lane]);
  }

  /** Names where a lane crosses a border, and the side of the next tile by which it enters. @type {(lane: Lane, leaving: boolean) => string} */
  gateway(lane, leaving) {
    const border = leaving ? lane.to : lane.from, side = (border + 4 - this.quarters) % 4;
    return `${this.place(this.graph.nodes[border].at)} ${lane.class} ${lane.number} ${leaving ? opposite(side) : side}`;
  }

  /** @type {(own: Turn) => Turn} */
  turn({ lane, kind, points, conflicts = [], yields = [], crossings = [] }) {
    /** @type {(ref: TurnRef) => TurnRef} */
    const ref = ([other, turn]) => [this.lanes[other], turn];
    return {
      lane: this.lanes[lane], kind, points: points.map(this.place), conflicts: conflicts.map(ref), yields: yields.map(ref),
      crossings: crossings.map((pavement) => this.firstPavement + pavement),
    };
  }
}

/**
 * The fragments of each lane, in order. A ring with no junction has no first, and is cut anywhere.
 * @param {Patch[]} patches
 */
function chainsOf(patches) {
  /** @type {Fragment[]} */
  const all = patches.flatMap((patch) => patch.graph.lanes.map((lane, index) => ({ patch, index, lane })));
  const entering = new Map(all.filter(({ lane }) => lane.from < borders).map((each) => [each.patch.gateway(each.lane, false), each]));
  for (const fragment of all.filter(({ lane }) => lane.to < borders)) {
    fragment.next = entering.get(fragment.patch.gateway(fragment.lane, true));
    if (fragment.next) fragment.next.follows = true;
  }
  const chains = [];
  for (const first of [...all.filter(({ follows }) => !follows), ...all]) {
    const chain = [];
    for (let /** @type {Fragment | undefined} */ at = first; at && at.patch.lanes[at.index] === undefined; at = at.next) {
      at.patch.lanes[at.index] = chains.length;
      chain.push(at);
    }
    if (chain.length) chains.push(chain);
  }
  return chains;
}

/** Joins the graphs of pieces into one. */
class Stitcher {
  /** The node on each border at which some lane stops. @type {Map<string, number>} */
  #cuts = new Map();

  /** @param {RoadGraph["drive"]} drive */
  constructor(drive) {
    /** @type {Required<RoadGraph>} */
    this.graph = { drive, nodes: [], lanes: [], pavements: [], heads: [] };
  }

  /** Adds all of a piece but its lanes. @param {Patch} patch */
  addPatch(patch) {
    const { nodes, pavements, heads } = this.graph, { place } = patch;
    patch.firstNode = nodes.length;
    patch.firstPavement = pavements.length;
    for (const { at, control, signals } of patch.graph.nodes.slice(borders)) {
      this.#addNode(place(at), { control, signals: signals?.map((phase) => ({ ...phase, lanes: patch.lanesOf(phase.lanes) })) });
    }
    for (const own of patch.graph.pavements) {
      const crossing = own.node === undefined ? {} : { node: this.#nodeOf(patch, own.node), lanes: patch.lanesOf(own.lanes ?? []) };
      pavements.push({ ...own, ...crossing, points: own.points.map(place) });
    }
    for (const { node, lanes, at, turn, lamps } of patch.graph.heads ?? []) {
      heads.push({
        node: this.#nodeOf(patch, node), lanes: patch.lanesOf(lanes), at: place(at), turn: (turn + 90 * patch.quarters + 360) % 360,
        lamps: lamps.map((lamp) => ({ ...lamp, at: place(lamp.at) })),
      });
    }
  }

  /** @param {Fragment[]} chain */
  addLane(chain) {
    const [first] = chain, last = chain[chain.length - 1], { lanes } = this.graph;
    const points = [first.patch.place(first.lane.points[0]), ...chain.flatMap(({ patch, lane }) => lane.points.slice(1).map(patch.place))];
    /** @type {Turn[]} */
    const turns = last.next ? [{ lane: lanes.length, kind: "straight", points: [points[0], points[0]] }] : (last.lane.turns ?? []).map((turn) => last.patch.turn(turn));
    const start = Math.max(0, first.lane.clear?.[0] ?? Infinity);
    const end = millimetres(lengthOf(points) - Math.max(0, lengthOf(last.lane.points) - (last.lane.clear?.[1] ?? -Infinity)));
    lanes.push({
      ...first.lane, from: this.#nodeOf(first.patch, first.lane.from), to: this.#nodeOf(last.patch, last.lane.to), points, turns,
      beside: first.patch.lanesOf(first.lane.beside ?? []), clear: end - start >= carLength ? [start, end] : undefined,
    });
  }

  /** @type {(at: Vec3, more?: Partial<RoadGraph["nodes"][number]>) => number} */
  #addNode(at, more) {
    return this.graph.nodes.push({ name: `${Math.floor(at[0])}, ${Math.floor(at[2])}`, at, ...more }) - 1;
  }

  /** @type {(patch: Patch, own: number) => number} */
  #nodeOf(patch, own) {
    if (own >= borders) return patch.firstNode + own - borders;
    const at = patch.place(patch.graph.nodes[own].at), node = this.#cuts.get(at.join()) ?? this.#addNode(at);
    this.#cuts.set(at.join(), node);
    return node;
  }
}

/** One graph of some laid pieces. @type {(laid: LaidPiece[], drive: RoadGraph["drive"]) => RoadGraph} */
export function stitch(laid, drive) {
  const patches = laid.map((each) => new Patch(each)), chains = chainsOf(patches), stitcher = new Stitcher(drive);
  for (const patch of patches) stitcher.addPatch(patch);
  for (const chain of chains) stitcher.addLane(chain);
  return stitcher.graph;
}
