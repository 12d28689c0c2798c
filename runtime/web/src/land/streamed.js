/** @import { Cancellable, Content } from "../core/content.js" */
/** @import { InstancingEngine } from "../instancing/instancer.js" */
/** @import { Glb, Triangles } from "../scene/engine.js" */
/** @import { Vec3 } from "../wire.js" */
/** @import { Square, meshChunk } from "./chunk.js" */
/** @import { Pad } from "./pads.js" */
/** @import { Prop } from "./scatters.js" */
import { District } from "../scene/district.js";
import { chunkSteps } from "./chunk.js";
import { Land } from "./land.js";
import { bankReach } from "./pads.js";

/**
 * @template Node
 * @typedef {object} LandHooks
 * @property {number} [far] The metres out to which the ground is drawn, 2,000 by default.
 * @property {number} [props] The same for its props, 400 by default.
 * @property {(mesh: Node, part: "ground" | "liquid" | "props") => void} [onMesh] Called for each new mesh, to set its shadows for instance.
 */

/**
 * @template Node
 * @typedef {LandHooks<Node> & Cancellable} LandOptions
 */

/**
 * A square of ground or of props. It is `fresh` while what it has made, or is making, holds for the pads.
 * @template Node
 * @typedef {Square & { job: "ground" | "props", gap: number, fresh?: boolean, made?: ReturnType<typeof meshChunk>, meshes?: Node[], names?: string[] }} Piece
 */

const propMetres = 64;
/** So many pieces wait at the worker. With one, it would make no more than a piece a frame. */
const backlog = 24;

/** @type {(square: Square, pad: Pad, margin: number) => boolean} */
const touches = ({ x, z, size }, { min, max }, margin) => min[0] - margin < x + size && max[0] + margin > x && min[1] - margin < z + size && max[1] + margin > z;
/** @type {(square: Square, pad: Pad) => boolean} */
const isShapedBy = (square, pad) => touches(square, pad, bankReach + (2 * square.size) / chunkSteps);
/** @type {(a: Square, b: Square) => boolean} */
const overlap = (a, { x, z, size }) => touches(a, { min: [x, z], max: [x + size, z + size], height: 0 }, 0);

/**
 * A land that streams round a camera, in chunks that double in size with their distance.
 * @template Node, Camera, Hit
 * @extends {Land}
 */
export class StreamedLand extends Land {
  #engine;
  #onMesh;
  #swatches;
  #worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  /** @type {Map<string, Piece<Node>>} */
  #pieces = new Map();
  /** The nearest first. @type {Piece<Node>[]} */
  #wanted = [];
  /** The pieces that are being made. @type {Map<Piece<Node>, Promise<void>>} */
  #working = new Map();
  /** Who waits for the worker, which answers in order. @type {{ resolve(made: any): void, reject(error: Error): void }[]} */
  #waiting = [];
  /** The eye and the reach that the wanted pieces were chosen for. */
  #chosenFor = "";

  /**
   * @template N, C, H
   * @param {InstancingEngine<N, C, H>} engine
   * @param {Content} content
   * @param {`land/${string}`} id
   * @param {LandOptions<N>} options
   */
  static async load(engine, content, id, options) {
    const data = await content.describe(id, options);
    return new StreamedLand(engine, content, data, await engine.parse(await content.bytes(data.swatches.mesh, options), content, []), options);
  }

  /**
   * @param {InstancingEngine<Node, Camera, Hit>} engine
   * @param {Content} content
   * @param {Land["data"]} data
   * @param {Glb<Node, unknown>} swatches
   * @param {LandOptions<Node>} options
   */
  constructor(engine, content, data, swatches, { far = 2000, props = 400, onMesh }) {
    super(data);
    this.#engine = engine;
    this.#swatches = swatches;
    this.#onMesh = onMesh;
    this.object = engine.root(data.name);
    /** The distances to which it is drawn. They may be changed at any time. */
    this.reach = { far, props };
    /** It holds the props, under their names. */
    this.district = new District(engine, content, { near: 80, onMesh: (mesh) => onMesh?.(mesh, "props") });
    engine.nest(this.district.object, this.object);
    this.#worker.onmessage = (message) => this.#waiting.shift()?.resolve(message.data);
    this.#worker.onerror = ({ message }) => {
      for (const { reject } of this.#waiting.splice(0)) reject(new Error(`the land's worker failed: ${message ?? "its script could not be loaded"}`));
    };
    this.#worker.postMessage(data);
    this.watchers.add((pad) => {
      for (const piece of this.#pieces.values()) piece.fresh &&= !isShapedBy(piece, pad);
    });
  }

  /**
   * Call it every frame.
   * @param {Camera} camera
   */
  update(camera) {
    const eye = this.#engine.eye(camera, this.object), chosenFor = JSON.stringify([eye.map((metres) => Math.round(metres / 16)), this.reach]);
    if (chosenFor !== this.#chosenFor) this.#choose(eye);
    this.#chosenFor = chosenFor;
    this.#start();
    this.district.update(camera);
  }

  /** Waits until all that was asked for is made. It shows after the next `update`. */
  async settled() {
    for (this.#start(); this.#working.size;) await Promise.all(this.#working.values());
  }

  dispose() {
    this.#wanted = [];
    this.#worker.terminate();
    for (const { resolve } of this.#waiting.splice(0)) resolve(undefined);
    for (const piece of this.#pieces.values()) this.#clear(piece);
    this.district.dispose();
    this.#swatches.dispose();
    this.#engine.remove(this.object);
  }

  /** @param {Vec3} eye */
  #choose([eyeX, eyeY, eyeZ]) {
    const finest = chunkSteps * this.data.step, above = eyeY - this.natural(eyeX, eyeZ), { far, props } = this.reach;
    /** @type {Piece<Node>[]} */
    const wanted = [];
    /** @type {(job: "ground" | "props", x: number, z: number, size: number, reach: number) => void} */
    const visit = (job, x, z, size, reach) => {
      const gap = Math.hypot(Math.max(x - eyeX, eyeX - x - size, 0), Math.max(z - eyeZ, eyeZ - z - size, 0));
      if (gap > reach) return;
      if (job === "ground" && size > finest && Math.hypot(gap, above) < 1.2 * size) {
        for (let quarter = 0; quarter < 4; quarter++) visit(job, x + ((quarter & 1) * size) / 2, z + ((quarter >> 1) * size) / 2, size / 2, reach);
        return;
      }
      const key = `${job} ${x} ${z} ${size}`, piece = Object.assign(this.#pieces.get(key) ?? { job, x, z, size }, { gap });
      this.#pieces.set(key, piece);
      wanted.push(piece);
    };
    /** @type {(job: "ground" | "props", size: number, reach: number) => void} */
    const cover = (job, size, reach) => {
      const first = (/** @type {number} */ middle) => Math.floor((middle - reach) / size) * size;
      for (let x = first(eyeX); x < eyeX + reach; x += size) for (let z = first(eyeZ); z < eyeZ + reach; z += size) visit(job, x, z, size, reach);
    };
    cover("ground", finest * 2 ** Math.max(Math.ceil(Math.log2(far / finest)), 0), far);
    if (this.data.scatters && above < 2 * props) cover("props", propMetres, props);
    this.#wanted = wanted.sort((a, b) => Number(a.job === "props") - Number(b.job === "props") || a.gap - b.gap);
    this.#swap();
  }

  #start() {
    for (const piece of this.#wanted) {
      if (this.#working.size >= backlog) return;
      if (piece.fresh || this.#working.has(piece)) continue;
      const work = this.#make(piece).finally(() => this.#working.delete(piece)).then(() => this.#start());
      this.#working.set(piece, work);
      work.catch(console.error);
    }
  }

  /** @param {Piece<Node>} piece */
  async #make(piece) {
    const { job, x, z, size } = piece;
    piece.fresh = true;
    this.#worker.postMessage({ job, square: { x, z, size }, pads: [...this.pads.all].filter(([, pad]) => isShapedBy(piece, pad)) });
    const made = await new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
    // The land has been disposed of.
    if (!made) return;
    if (job === "ground") piece.made = made;
    else await this.#plant(piece, made);
    // It may have been dropped while it was being made.
    if (this.#pieces.get(`${job} ${x} ${z} ${size}`) !== piece) this.#clear(piece);
    this.#swap();
  }

  /** @type {(piece: Piece<Node>, props: Prop[]) => Promise<void>} */
  async #plant(piece, props) {
    const { models = [] } = this.data, names = props.map(({ name }) => name), before = piece.names ?? [];
    piece.names = [...before, ...names];
    await Promise.all(props.map(({ name, model, at, turn, scale }) => this.district.add(name, models[model], { at, turn, scale })));
    for (const name of before) if (!names.includes(name)) this.district.remove(name);
    piece.names = names;
  }

  /** Takes a chunk away only once all that replaces it is made, so that the ground never has a hole. */
  #swap() {
    const wanted = new Set(this.#wanted), ground = this.#wanted.filter(({ job }) => job === "ground"), lingering = [];
    for (const [key, piece] of this.#pieces) {
      if (wanted.has(piece)) continue;
      if (piece.meshes && ground.some((other) => !other.made && !other.meshes && overlap(other, piece))) {
        lingering.push(piece);
      } else {
        this.#clear(piece);
        this.#pieces.delete(key);
      }
    }
    for (const piece of ground) if (piece.made && !lingering.some((old) => overlap(old, piece))) this.#show(piece, piece.made);
  }

  /** @type {(piece: Piece<Node>, made: ReturnType<typeof meshChunk>) => void} */
  #show(piece, { triangles, lowest }) {
    this.#clear(piece);
    piece.made = undefined;
    piece.meshes = [this.#mesh("ground", piece, triangles, this.#swatch(1).mesh)];
    const { height, material } = this.liquid, { size } = piece;
    if (lowest >= height) return;
    const swatch = this.#swatch(material === "water" ? 2 : 3), color = [...swatch.triangles().colors.subarray(0, 4)];
    const corners = [[0, 0], [0, size], [size, size], [size, 0]];
    piece.meshes.push(this.#mesh("liquid", piece, {
      positions: Float32Array.from(corners.flatMap(([x, z]) => [x, height, z])), normals: Float32Array.from(corners.flatMap(() => [0, 1, 0])),
      colors: Float32Array.from(corners.flatMap(() => color)), uvs: [], indices: Uint32Array.of(0, 1, 2, 0, 2, 3),
    }, swatch.mesh));
  }

  /** @param {number} storey */
  #swatch(storey) {
    const range = this.data.swatches.ranges?.find((each) => each.storey === storey);
    return /** @type {import("../scene/engine.js").Primitive<Node>} */ (this.#swatches.primitives.get(range?.node ?? 0));
  }

  /** @type {(part: "ground" | "liquid", square: Square, triangles: Triangles, like: Node) => Node} */
  #mesh(part, { x, z }, triangles, like) {
    const mesh = this.#engine.mesh(part, triangles, like);
    this.#engine.move(mesh, [x, 0, z]);
    this.#engine.attach(mesh, this.object);
    this.#onMesh?.(mesh, part);
    return mesh;
  }

  /** @param {Piece<Node>} piece */
  #clear({ meshes = [], names = [] }) {
    for (const mesh of meshes) this.#engine.remove(mesh);
    for (const name of names) this.district.remove(name);
  }
}
