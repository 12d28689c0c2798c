// People who walk from door to door, and wait at each crossing for their light and for the cars that are on it.
/** @import { Copy } from "kiln-runtime/three" */
/** @import { Anchor } from "kiln-runtime/wire" */
/** @import { World } from "kiln-runtime/world" */
/** @import { Cars, Traffic } from "./traffic.js" */
import { Line } from "kiln-runtime/world";
import { any } from "./traffic.js";

/** @typedef {{ copy: Copy, door: Anchor, pace: number, along: number, line?: Line, crossing?: number }} Walker Without a line, one is indoors. */

const shirts = ["#cf4438", "#427cc0", "#f1c644", "#4a9a62", "#f5f5f1", "#7d5ca6", "#e9873a"], skins = ["#eab493", "#c68a62", "#8a5a3c", "#5c3a28"];

export class People {
  /** How many walks have ended at a door. */
  arrivals = 0;
  /** Those who wait for a path. One is searched for at a time. @type {Walker[]} */
  #indoors;
  #searching = false;

  /**
   * @param {Cars} crowd
   * @param {World} world
   * @param {Traffic} traffic
   * @param {Anchor[]} doors
   * @param {number} count
   */
  constructor(crowd, world, traffic, doors, count) {
    this.world = world;
    this.traffic = traffic;
    this.doors = doors;
    this.crossings = [...world.roads.pavements.entries()].filter(([, { kind }]) => kind === "crossing").map(([index, { points }]) => ({ index, line: new Line(points) }));
    /** @type {Walker[]} */
    this.walkers = Array.from({ length: doors.length && count }, () => ({
      copy: crowd.add({ scale: 0, paint: { shirt: any(shirts), skin: any(skins) } }), door: any(doors), pace: 1.1 + 0.5 * Math.random(), along: 0,
    }));
    this.#indoors = [...this.walkers];
  }

  /** @param {number} seconds */
  step(seconds) {
    if (!this.#searching) this.#sendOut();
    const driven = new Set(this.traffic.held.flatMap((ref) => this.world.roads.turn(ref).crossings ?? []));
    for (const walker of this.walkers) {
      const { line, copy } = walker;
      if (!line) continue;
      const crossing = this.#crossingAt(line.on(walker.along + 0.5).at), isNew = crossing !== undefined && crossing !== walker.crossing;
      const waits = isNew && (driven.has(crossing) || ["red", "amber"].includes(this.world.roads.walkSignal(crossing, this.traffic.seconds).signal));
      walker.crossing = waits ? undefined : crossing;
      if (!waits) walker.along += walker.pace * seconds;
      Object.assign(copy, line.on(walker.along), { clip: waits ? "idle" : "walk", time: copy.time + (seconds * walker.pace) / 1.4 });
      if (walker.along < line.length) continue;
      Object.assign(walker, { line: undefined, crossing: undefined });
      copy.scale = 0;
      this.arrivals++;
      this.#indoors.push(walker);
    }
    this.traffic.walked = this.walkers.flatMap(({ crossing }) => crossing ?? []);
  }

  /**
   * The crossing that a point is on, unless it is on the pavement at either end.
   * @param {Anchor["at"]} point
   */
  #crossingAt(point) {
    return this.crossings.find(({ line }) => {
      if (line.beyond(point, 2)) return false;
      const { along, gap } = line.nearest(point), inset = line.points.length > 2 ? line.along[1] + 0.6 : 0.6;
      return gap < 2 && along > inset && along < line.length - inset;
    })?.index;
  }

  async #sendOut() {
    const walker = this.#indoors.shift();
    if (!walker) return;
    this.#searching = true;
    const { at: [x, , z] } = walker.door, door = any(this.doors.filter(({ at }) => Math.hypot(at[0] - x, at[2] - z) < 90));
    const path = door === walker.door ? undefined : await this.world.path(walker.door.at, door.at);
    this.#searching = false;
    if (path) {
      Object.assign(walker, { door, line: new Line(path), along: 0 });
      Object.assign(walker.copy, { at: path[0], scale: 1 });
    } else {
      walker.door = any(this.doors);
      this.#indoors.push(walker);
    }
  }
}
