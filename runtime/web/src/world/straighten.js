// Turns the gates that a search found into a few points.
/** @import { Vec3 } from "../wire.js" */
/** @import { Gate } from "./gate.js" */
/** @import { Search } from "./search.js" */
/** @import { Place } from "./tile.js" */
import { gateOf, pointGate, seenFrom } from "./gate.js";
import { flat, shareNearest, side } from "./tile.js";
import { clamp, distance, length, same, sub, towards } from "./vector.js";

/** @typedef {{ at: Vec3, by: string }} Waypoint `by` is what leads on from it: ground, pavement, crossing, road, ladder or lift. */

const areas = ["ground", "pavement", "crossing", "road"];
const rounds = 3, lookAhead = 12;

/** Only a mesh that overlaps itself has a longer straight line than this. */
const mostGates = 1 << 16;

/** A point that lies this near the line between its neighbours, on the plan and in height, is left out. */
const strayAside = 0.02, strayUp = 0.05;

/**
 * Pulls a stretch tight. The search may have passed the wrong side of a point in open ground, so corners are then
 * cut wherever a straight line is clear and no dearer, and it is pulled again.
 * @param {Search} search
 * @param {Gate[]} stretch
 */
export async function straighten(search, stretch) {
  let gates = stretch, corners = pull(gates, search.costs.areas);
  for (let round = 0; round < rounds; round++) {
    gates = await cutCorners(search, gates, corners);
    corners = pull(gates, search.costs.areas);
  }
  return waypointsOf(gates);
}

/** The point of a gate that is nearest to the line through two others. @type {(gate: Gate, from: Vec3, to: Vec3) => Vec3} */
function meet(gate, from, to) {
  const right = side(from, to, gate.right), left = side(from, to, gate.left);
  return towards(gate.right, gate.left, clamp(right / (right - left), 0, 1));
}

/**
 * Moves each gate's point onto the shortest line through them all, and lists the gates at which it bends, with
 * the first and the last. This is the funnel algorithm of Lee and Preparata (1984). A gate at which the cost
 * changes keeps its point, or the line would be pulled off a pavement into the road.
 * @param {Gate[]} gates
 * @param {number[]} costs
 */
function pull(gates, costs) {
  const corners = [0];
  for (let apex = 0; apex < gates.length - 1;) {
    let last = apex + 1;
    while (last < gates.length - 1 && costs[gates[last].place.area] === costs[gates[apex].place.area]) last++;
    const { next, at } = nextCorner(gates, apex, last);
    for (let i = apex + 1; i < next; i++) gates[i].at = meet(gates[i], gates[apex].at, at);
    gates[next].at = at;
    corners.push(next);
    apex = next;
  }
  return corners;
}

/** @type {(gates: Gate[], apex: number, last: number) => { next: number, at: Vec3 }} */
function nextCorner(gates, apex, last) {
  const from = gates[apex].at;
  for (let i = apex + 2, left = apex + 1, right = apex + 1; i <= last; i++) {
    const gate = i === last ? pointGate(gates[i]) : gates[i];
    const leftmost = gates[left].left, rightmost = gates[right].right;
    const { narrowsLeft, narrowsRight, pastLeft, pastRight } = seenFrom(from, leftmost, rightmost, gate);
    if (pastLeft) return { next: left, at: leftmost };
    if (pastRight) return { next: right, at: rightmost };
    if (narrowsLeft) left = i;
    if (narrowsRight) right = i;
  }
  return { next: last, at: gates[last].at };
}

/** Goes from each corner straight to the furthest of the next few that it can. @type {(search: Search, gates: Gate[], corners: number[]) => Promise<Gate[]>} */
async function cutCorners(search, gates, corners) {
  const costOf = (/** @type {Gate[]} */ way) =>
    way.slice(1).reduce((cost, gate, i) => cost + distance(flat(way[i].at), flat(gate.at)) * search.costs.areas[way[i].place.area], 0);
  const cut = [gates[0]];
  for (let from = 0; from < corners.length - 1;) {
    let to = from + 1, way = gates.slice(corners[from], corners[to] + 1);
    for (let tried = from + 2; tried < corners.length && tried <= to + lookAhead; tried++) {
      const winding = gates.slice(corners[from], corners[tried] + 1), straight = await trace(search, winding);
      if (!straight || !(costOf(straight) <= costOf(winding))) continue;
      to = tried;
      way = straight;
    }
    cut.push(...way.slice(1));
    from = to;
  }
  return cut;
}

/**
 * The gates of the straight line between the ends of a way, unless that leaves the mesh or arrives by another triangle.
 * @type {(search: Search, way: Gate[]) => Promise<Gate[] | undefined>}
 */
async function trace(search, way) {
  const first = way[0], last = way[way.length - 1], line = [first];
  for (let here = first.place; line.length < mostGates;) {
    if (here === way[way.length - 2].place) return [...line, last];
    const edge = exitOf(here, first.at, last.at);
    const beyond = edge >= 0 && (here.across[edge] ?? (await search.abroad(here, edge)));
    if (!beyond) break;
    const next = gateOf(here, edge, beyond.place);
    if (same(next.left, first.right) && same(next.right, first.left)) break;
    next.at = meet(next, first.at, last.at);
    line.push(next);
    here = beyond.place;
  }
  return undefined;
}

/** The edge by which a line leaves a triangle, or -1 if it ends inside. @type {(place: Place, from: Vec3, to: Vec3) => number} */
function exitOf({ corners }, from, to) {
  return corners.findIndex((a, i) => {
    const b = corners[(i + 1) % 3];
    return side(a, b, to) < 0 && side(from, to, a) <= 0 && side(from, to, b) >= 0;
  });
}

/** Keeps the points at which a stretch bends, climbs or enters another area. @type {(gates: Gate[]) => Waypoint[]} */
function waypointsOf(gates) {
  const way = [], last = gates.length - 1;
  for (let from = 0; from < last;) {
    const { area } = gates[from].place;
    let to = from + 1;
    while (to < last && (gates[to].place.area === area || distance(gates[to].at, gates[to + 1].at) < strayAside)) to++;
    way.push(...bendsOf(gates.slice(from, to + 1)).map((at) => ({ at, by: areas[area] })));
    from = to;
  }
  return [...way, { at: gates[last].at, by: gates[last].link ?? areas[gates[last].place.area] }];
}

/** The algorithm of Douglas and Peucker (1973). It leaves out the last gate. @type {(gates: Gate[]) => Vec3[]} */
function bendsOf(gates) {
  const from = gates[0].at, to = gates[gates.length - 1].at;
  let worst = 0, most = 1;
  for (let i = 1; i < gates.length - 1; i++) {
    const off = sub(gates[i].at, towards(from, to, shareNearest(from, to, gates[i].at)));
    const stray = length([off[0] / strayAside, off[1] / strayUp, off[2] / strayAside]);
    if (stray <= most) continue;
    worst = i;
    most = stray;
  }
  return worst ? [...bendsOf(gates.slice(0, worst + 1)), ...bendsOf(gates.slice(worst))] : [from];
}
