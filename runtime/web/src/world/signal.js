/** @import { RoadGraph } from "../wire.js" */

/** @typedef {{ signal: "none" | "green" | "amber" | "red", remaining: number }} Signal Remaining is the seconds until it changes. */

/**
 * The lights at the end of a lane. Every plan starts at time zero and repeats, so games that share a clock share their lights.
 * @param {RoadGraph} graph
 * @param {number} lane
 * @param {number} seconds
 */
export function signalOf({ nodes, lanes }, lane, seconds) {
  const plan = nodes[lanes[lane].to].signals ?? [];
  return shown(plan, seconds, (phase) => plan[phase].lanes.includes(lane));
}

/**
 * The lights of a crossing, by its index among the pavements.
 * @param {RoadGraph} graph
 * @param {number} pavement
 * @param {number} seconds
 */
export function walkSignalOf({ nodes, pavements }, pavement, seconds) {
  const { node = -1, phases = [] } = pavements[pavement];
  return shown(nodes[node]?.signals ?? [], seconds, (phase) => phases.includes(phase));
}

/**
 * What a plan shows to whoever may go in some of its phases.
 * @param {{ green: number, amber: number, red: number }[]} plan
 * @param {number} seconds
 * @param {(phase: number) => boolean} goes
 * @returns {Signal}
 */
function shown(plan, seconds, goes) {
  const cycle = plan.reduce((sum, { green, amber, red }) => sum + (green + amber + red), 0);
  let start = 0, remaining = Infinity;
  for (const [i, { green, amber, red }] of plan.entries()) {
    const into = (((seconds - start) % cycle) + cycle) % cycle;
    start += green + amber + red;
    if (!goes(i)) continue;
    if (into < green) return { signal: "green", remaining: green - into };
    if (into < green + amber) return { signal: "amber", remaining: green + amber - into };
    remaining = Math.min(remaining, cycle - into);
  }
  return { signal: remaining < Infinity ? "red" : "none", remaining };
}
