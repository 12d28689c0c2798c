/** @import { Content } from "../core/content.js" */
/** @import { Model, Variant, Vec3, Window } from "../wire.js" */
/** @import { Engine, Glb, Triangles } from "./engine.js" */
/** @import { Choice } from "./prefab.js" */
/** @import { Paint } from "./ranges.js" */
/** @import { Schedule } from "./windows.js" */
import { merge, place, turned } from "./merge.js";
import { choose, shapeOf } from "./prefab.js";
import { checkPaint, repainted } from "./ranges.js";
import { Glow, Windowed } from "./windows.js";

/** @typedef {Choice & { at: Vec3, turn?: number, paint?: Paint }} Siting Turn is in degrees, anticlockwise from above. */

/**
 * @template Node
 * @typedef {object} DistrictOptions
 * @property {number} [cell] The side of a batch in metres, 64 by default. A change merges only its own batch again.
 * @property {Schedule} [schedule]
 * @property {(mesh: Node) => void} [onMesh] Called for each new batch, to set its shadows for instance.
 */

/**
 * @template Node
 * @typedef {{ parts: { look: string, like: Node, triangles: Triangles }[], windows: Window[] }} Member
 */

/**
 * @template Node
 * @typedef {{ members: Map<string, Member<Node>>, meshes: Map<Node, { name: string, end: number }[]>, glow: Glow<Node> }} Batch
 */

/** @param {string} name */
const seedOf = (name) => [...name].reduce((hash, letter) => Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193), 0x811c9dc5);

/**
 * Buildings and models that come and go at run time, merged into one mesh for each surface of each cell.
 * @template Node, Hit
 */
export class District extends Windowed {
  #engine;
  #content;
  #options;
  /** @type {Map<string, Promise<any>>} */
  #loaded = new Map();
  /** @type {Glb<Node, unknown>[]} */
  #originals = [];
  /** @type {Map<string, Batch<Node>>} */
  #batches = new Map();
  /** @type {Set<Batch<Node>>} */
  #stale = new Set();
  /** The latest call to `add` for each name, so that a slow one cannot undo a later one. @type {Map<string, Siting>} */
  #wanted = new Map();

  /**
   * @param {Engine<Node, unknown, never, Hit>} engine
   * @param {Content} content
   * @param {DistrictOptions<Node>} options
   */
  constructor(engine, content, options) {
    super(() => this.#batches.forEach((batch) => this.#light(batch)));
    this.#engine = engine;
    this.#content = content;
    this.#options = options;
    this.object = engine.root("district");
  }

  /**
   * Adds a building or a model, in place of any of the same name. It shows after the next `update`.
   * @param {string} name
   * @param {string} id
   * @param {Siting} siting
   * @returns {Promise<Model | Variant>} Its colliders, anchors and data, in its own frame.
   */
  async add(name, id, siting) {
    const call = { ...siting }, { at, turn = 0, paint = {} } = call;
    this.#wanted.set(name, call);
    const data = choose(id, await this.#once(id, () => this.#content.describe(id)), call);
    checkPaint(data, paint);
    const { ref, ranges, windows } = shapeOf(data, "near", call.progress);
    const originals = await this.#once(ref.sha256, async () => {
      const glb = await this.#engine.parse(await this.#content.bytes(ref), this.#content, []);
      this.#originals.push(glb);
      return [...glb.primitives].map(([node, primitive]) => ({ node, look: primitive.look, like: primitive.mesh, triangles: primitive.triangles() }));
    });
    if (this.#wanted.get(name) !== call) return data;
    this.#lift(name);
    const batch = this.#batchAt(at), seed = seedOf(name);
    batch.members.set(name, {
      parts: originals.map(({ node, look, like, triangles }) => {
        const colors = repainted(triangles, ranges.filter((range) => range.node === node), paint);
        return { look, like, triangles: place({ ...triangles, colors }, at, turn) };
      }),
      windows: windows.map((w) => ({ ...w, placement: name, centre: turned(w.centre, turn, at), normal: turned(w.normal, turn), seed: (w.seed ^ seed) >>> 0 })),
    });
    this.#stale.add(batch);
    return data;
  }

  /** @param {string} name */
  remove(name) {
    this.#wanted.delete(name);
    this.#lift(name);
  }

  /** Merges the batches that have changed. Call it every frame. */
  update() {
    for (const batch of this.#stale) {
      for (const mesh of batch.meshes.keys()) this.#engine.remove(mesh);
      batch.meshes.clear();
      const parts = [...batch.members].flatMap(([name, member]) => member.parts.map((part) => ({ ...part, name })));
      for (const look of new Set(parts.map((part) => part.look))) {
        const alike = parts.filter((part) => part.look === look);
        const mesh = this.#engine.mesh("batch", merge(alike.map((part) => part.triangles)), alike[0].like);
        let end = 0;
        batch.meshes.set(mesh, alike.map(({ name, triangles }) => ({ name, end: (end += triangles.indices.length / 3) })));
        this.#engine.attach(mesh, this.object);
        this.#options.onMesh?.(mesh);
      }
      this.#light(batch);
    }
    this.#stale.clear();
  }

  /**
   * The name of what a ray has struck.
   * @param {Hit} hit
   */
  pick(hit) {
    const { mesh, triangle } = this.#engine.struck(hit);
    for (const { meshes, glow } of this.#batches.values()) {
      const name = glow.windowAt(mesh, triangle)?.placement ?? (mesh && meshes.get(mesh)?.find(({ end }) => triangle < end)?.name);
      if (name) return name;
    }
    return undefined;
  }

  dispose() {
    for (const name of [...this.#wanted.keys()]) this.remove(name);
    this.update();
    for (const glb of this.#originals.splice(0)) glb.dispose();
    this.#engine.remove(this.object);
  }

  /**
   * @template T
   * @param {string} key
   * @param {() => Promise<T>} load
   * @returns {Promise<T>}
   */
  #once(key, load) {
    const loading = this.#loaded.get(key) ?? load();
    this.#loaded.set(key, loading);
    loading.catch(() => this.#loaded.delete(key));
    return loading;
  }

  /** @param {Vec3} at */
  #batchAt([x, , z]) {
    const { cell = 64 } = this.#options, key = `${Math.floor(x / cell)} ${Math.floor(z / cell)}`;
    const batch = this.#batches.get(key) ?? { members: new Map(), meshes: new Map(), glow: new Glow(this.#engine, this.object) };
    this.#batches.set(key, batch);
    return batch;
  }

  /** @param {string} name */
  #lift(name) {
    for (const batch of this.#batches.values()) if (batch.members.delete(name)) this.#stale.add(batch);
  }

  /** @param {Batch<Node>} batch */
  #light({ members, glow }) {
    glow.light([...members.values()].flatMap((member) => member.windows), "near", this.steppedHour, this.#options.schedule);
  }
}
