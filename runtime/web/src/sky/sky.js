/** @import { Level, Light as Lamp, Vec3 } from "../wire.js" */
/** @import { Light } from "./hour.js" */
import { linearOf } from "../color.js";
import { lightAt } from "./hour.js";
import { smoothstep } from "../world/vector.js";

/**
 * @template Node
 * @typedef {{ object: Node, data: Level, hour: number | undefined, lights: Lamp[] }} LitLevel
 */

/**
 * @template Node
 * @typedef {object} SkyOptions
 * @property {LitLevel<Node>} [level] Gives its sky, its fog and its lamps, and has its windows lit.
 * @property {number} [hour] From 0 to 24. The default is 14.
 * @property {number} [lamps] How many of the nearest lamps pool light. The default is 24.
 * @property {number} [shadows] How far ahead shadows fall, in metres. The default is 120, and 0 is none.
 * @property {boolean} [fog] false leaves the air clear.
 */

/** @typedef {{ at: Vec3, color: number[], range: number }} Pool A lamp as it shines now, in its level's frame. */

/**
 * What a sky needs of an engine. It calls `frame` before each picture, with a point ahead of the camera.
 * @template Node
 * @typedef {object} Stage
 * @property {(light: Light, fog?: { near: number, far: number }) => void} light
 * @property {(pools: Pool[], root: Node) => void} pool
 * @property {(root: Node) => Vec3} ahead A point a little ahead of the camera, in the frame of a root.
 * @property {() => void} dispose
 */

/** The air of a level that has no fog of its own. */
const haze = { near: 60, far: 1600 };

/**
 * The sky, the sun, the fog and the lamps of a scene. Its fields may be changed at any time.
 * @template Node
 */
export class Sky {
  #stage;
  #lamps;
  /** What the stage was last lit for. @type {unknown[]} */
  #shown = [];
  #dark = 0;

  /**
   * @param {SkyOptions<Node>} options
   * @param {(sky: Sky<Node>, lamps: number) => Stage<Node>} stage
   */
  constructor({ level, hour = 14, lamps = 24, shadows = 120, fog = true }, stage) {
    this.level = level;
    this.hour = hour;
    this.shadows = shadows;
    this.fog = fog;
    this.#lamps = lamps;
    if (level) level.hour = hour;
    this.#stage = stage(this, lamps);
  }

  /** The engine calls this before each picture. */
  frame() {
    const { level } = this, environment = level?.data.environment;
    // A minute is too little to see, and lets a game set the hour every frame.
    const state = [Math.floor(this.hour * 60), level, environment, this.fog];
    if (state.some((value, i) => value !== this.#shown[i])) {
      const light = lightAt(this.hour, environment);
      this.#stage.light(light, this.fog ? (environment?.fog ?? haze) : undefined);
      this.#dark = light.dark;
      this.#shown = state;
      if (level) level.hour = this.hour;
    }
    if (level) this.#stage.pool(this.#dark > 0 ? nearestPools(level.lights, this.#stage.ahead(level.object), this.#lamps, this.#dark) : [], level.object);
  }

  dispose() {
    this.#stage.dispose();
  }
}

/**
 * The lamps whose pools look largest from a point. The last of them fade, so that none pops as the camera moves.
 * @param {Lamp[]} lamps
 * @param {Vec3} from
 * @param {number} count
 * @param {number} dark
 * @returns {Pool[]}
 */
export function nearestPools(lamps, [x, y, z], count, dark) {
  const ranked = lamps.map((lamp) => ({ lamp, rank: Math.hypot(lamp.at[0] - x, lamp.at[1] - y, lamp.at[2] - z) / lamp.range })).sort((a, b) => a.rank - b.rank);
  const limit = ranked[count]?.rank;
  return ranked.slice(0, count).map(({ lamp: { at, color, range }, rank }) => {
    const strength = dark * (limit ? 1 - smoothstep(0.8 * limit, limit, rank) : 1);
    return { at, range, color: linearOf(color).map((channel) => channel * strength) };
  });
}
