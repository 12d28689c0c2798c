/** @import { Land, LandModel, Scatter, Spread, Vec2, Vec3 } from "../wire.js" */
/** @import { Field } from "./relief.js" */
import { drawAmong, heading, keyAt, keyOf, sinCos, unitOf } from "../world/exact.js";
import { clamp, hypot, lerp } from "../world/vector.js";
import { rounded } from "./keys.js";
import { woodlandOf } from "./relief.js";

/** @typedef {{ name: string, use: string, model: number, at: Vec3, turn: number, scale: number }} Prop `model` is an index into the land's models. */
/** @typedef {{ scatter: number, column: number, row: number, key: bigint, x: number, z: number }} Spot Where a square of a scatter would have its prop. */

/** The square metres by which two feet may overlap. */
const graze = 0.05;

/** @type {(from: Vec2, a: Vec2, b: Vec2) => number} */
const leftOf = ([x, z], a, b) => (b[0] - x) * (a[1] - z) + (b[1] - z) * -(a[0] - x);

/** @param {Vec2[]} ring */
const areaOf = (ring) => ring.slice(2).reduce((area, corner, i) => area + leftOf(ring[0], ring[i + 1], corner) / 2, 0);

/** The part of a ring that lies in a convex one. @type {(ring: Vec2[], to: Vec2[]) => Vec2[]} */
function clipped(ring, to) {
  return to.reduce((kept, a, i) => kept.flatMap((p, k) => {
    const b = to[(i + 1) % to.length], q = kept[(k + 1) % kept.length], inP = leftOf(a, b, p), inQ = leftOf(a, b, q);
    const share = inP / (inP - inQ), /** @type {Vec2} */ crossing = [lerp(p[0], q[0], share), lerp(p[1], q[1], share)];
    return [...(inP >= 0 ? [p] : []), ...(inP >= 0 === inQ >= 0 ? [] : [crossing])];
  }), ring);
}

/** The corners of what stands on the ground, anticlockwise from above. @type {(model: LandModel, prop: Prop) => Vec2[]} */
function footOf({ foot }, { at, turn, scale }) {
  const [west, north] = foot[0].map((value) => value * scale), [sin, cos] = sinCos(turn);
  const east = Math.max(foot[1][0] * scale, west + 0.01), south = Math.max(foot[1][1] * scale, north + 0.01);
  return [[west, north], [west, south], [east, south], [east, north]].map(([x, z]) => [x * cos + z * sin + at[0], z * cos + -x * sin + at[2]]);
}

/** The props of a land's natural ground. */
export class Scatters {
  #models;
  #natural;
  #sea;
  #key;
  #scatters;

  /**
   * @param {Land} data
   * @param {Field} natural
   * @param {number} sea
   */
  constructor({ key, scatters = [], models = [] }, natural, sea) {
    this.#key = BigInt(key);
    this.#models = models;
    this.#natural = natural;
    this.#sea = sea;
    const reachOf = (/** @type {LandModel} */ { foot: [low, high] }) => hypot(Math.max(-low[0], high[0]), Math.max(-low[1], high[1]));
    this.#scatters = scatters.map((scatter) => ({
      ...scatter,
      key: keyOf(keyOf(this.#key, "scatter"), scatter.name),
      woodland: scatter.clumps ? woodlandOf(this.#key, scatter.clumps) : () => 1,
      reach: Math.max(...scatter.uses.flatMap((use) => use.models.map((index) => reachOf(models[index])))) * scatter.scale.ends[1] + 0.02,
    }));
  }

  /** Their heights are left at 0. @type {(from: Vec2, to: Vec2) => Prop[]} */
  within(from, to) {
    return this.#scatters.flatMap((_, scatter) => [...this.#spots(scatter, from, to)].flatMap((spot) => this.#propAt(spot)?.prop ?? []));
  }

  /** @type {(scatter: number, from: Vec2, to: Vec2) => Generator<Spot>} */
  *#spots(scatter, from, to) {
    const { spacing, key: own } = this.#scatters[scatter];
    for (let row = Math.floor(from[1] / spacing); row <= Math.floor(to[1] / spacing); row++) {
      for (let column = Math.floor(from[0] / spacing); column <= Math.floor(to[0] / spacing); column++) {
        const key = keyAt(keyAt(own, column), row);
        const strewn = (/** @type {number} */ square, /** @type {string} */ axis) => rounded((square + lerp(0.2, 0.8, unitOf(keyOf(key, axis)))) * spacing, 100);
        const x = strewn(column, "x"), z = strewn(row, "z");
        if (x >= from[0] && x < to[0] && z >= from[1] && z < to[1]) yield { scatter, column, row, key, x, z };
      }
    }
  }

  /** @type {(spot: Spot) => { prop: Prop, foot: Vec2[] } | undefined} */
  #propAt(spot) {
    const scatter = this.#scatters[spot.scatter], { x, z } = spot;
    if (unitOf(spot.key) > scatter.woodland(x, z) || !this.#suits(scatter, x, z)) return undefined;
    const name = `${scatter.name}/${spot.column}_${spot.row}`, key = keyOf(keyOf(this.#key, "props"), name);
    if (unitOf(keyOf(key, "chance")) >= scatter.chance) return undefined;
    const { models } = scatter.uses[drawAmong(key, scatter.uses)], variants = models.map((_, i) => ({ name: String(i), weight: 1 }));
    const index = models[drawAmong(keyOf(keyOf(keyOf(this.#key, "placement"), name), "variant"), variants)], model = this.#models[index];
    const drawn = (/** @type {Spread} */ { name: draw, ends: [low, high] }) => clamp(rounded(lerp(low, high, unitOf(keyOf(keyOf(this.#key, name), draw))), 1e6), low, high);
    /** @type {Prop} */
    const prop = { name, use: model.use, model: index, at: [x, 0, z], turn: scatter.turn ? drawn(scatter.turn) : Number(keyOf(key, "turn") % 360n), scale: drawn(scatter.scale) };
    const foot = footOf(model, prop);
    if (scatter.dry && foot.some((corner) => this.#natural(...corner) < this.#sea)) return undefined;
    return model.solid && this.#crowded(spot, foot) ? undefined : { prop, foot };
  }

  /** @type {(scatter: Scatter, x: number, z: number) => boolean} */
  #suits({ above = -Infinity, below = Infinity, flatter }, x, z) {
    const height = this.#natural(x, z);
    if (height < above || height > below) return false;
    return flatter === undefined || heading(hypot(this.#natural(x + 1, z) - height, this.#natural(x, z + 1) - height), 1) <= flatter;
  }

  /** Whether a foot stands on that of a prop of an earlier scatter. @type {(spot: Spot, foot: Vec2[]) => boolean} */
  #crowded({ scatter, x, z }, foot) {
    for (let earlier = 0; earlier < scatter; earlier++) {
      const reach = this.#scatters[earlier].reach + this.#scatters[scatter].reach;
      for (const near of this.#spots(earlier, [x - reach, z - reach], [x + reach, z + reach])) {
        const other = this.#propAt(near);
        if (other && this.#models[other.prop.model].solid && areaOf(clipped(other.foot, foot)) > Math.min(graze, areaOf(foot) / 8, areaOf(other.foot) / 8)) return true;
      }
    }
    return false;
  }
}
