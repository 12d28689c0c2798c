// Tufts and pebbles round the camera, as one mesh. `kiln render` draws the same shapes.

/** @import { Content } from "../core/content.js" */
/** @import { Cell, Cover, Vec3 } from "../wire.js" */
/** @import { Engine, Triangles } from "./engine.js" */
import { mixed } from "../sky/hour.js";
import { smoothstep } from "../world/vector.js";
import { draw } from "./windows.js";

/** The mesh is made again once the camera has moved this many metres. */
const stride = 2;

/** How far into the ground a thing's foot reaches, whatever its size. */
const sunk = -0.02;

/** Triangles in the making, in arrays of a known size. */
class Strewing {
  #vertices = 0;
  #corners = 0;
  /** Where the thing in hand stands. @type {Vec3} */
  at = [0, 0, 0];

  /** @param {Record<"tufts" | "pebbles", number>} counts */
  constructor({ tufts, pebbles }) {
    const vertices = 18 * tufts + 7 * pebbles;
    /** @type {Triangles} */
    this.triangles = {
      positions: new Float32Array(3 * vertices), normals: new Float32Array(3 * vertices), colors: new Float32Array(4 * vertices).fill(1),
      uvs: [], indices: new Uint32Array(36 * tufts + 18 * pebbles),
    };
  }

  /** Adds a vertex that faces up, and gives its index. @type {(x: number, y: number, z: number, color: number[], light: number) => number} */
  #vertex(x, y, z, color, light) {
    const { positions, normals, colors } = this.triangles, i = this.#vertices++;
    positions[3 * i] = this.at[0] + x;
    positions[3 * i + 1] = this.at[1] + y;
    positions[3 * i + 2] = this.at[2] + z;
    normals[3 * i + 1] = 1;
    for (let channel = 0; channel < 3; channel++) colors[4 * i + channel] = color[channel] * light;
    return i;
  }

  /** @type {(a: number, b: number, c: number) => void} */
  #face(a, b, c) {
    const { indices } = this.triangles;
    indices[this.#corners++] = a;
    indices[this.#corners++] = b;
    indices[this.#corners++] = c;
  }

  /** Some blades that fan out from a point. They are lit as the ground is, from both sides. @type {(size: number, color: Vec3, seed: number) => void} */
  tufts(size, color, seed) {
    size *= 0.6 + 0.7 * draw(seed, 0);
    const pale = [1.75 * color[0], 1.5 * color[1], 1.1 * color[2]];
    for (let i = 0; i < 6; i++) {
      const turn = (Math.PI / 3) * i + 0.9 * draw(seed, 3 * i + 1), dx = size * Math.sin(turn), dz = size * Math.cos(turn);
      const lean = 0.08 + 0.14 * draw(seed, 3 * i + 2), height = size * (0.14 + 0.18 * draw(seed, 3 * i + 3));
      const a = this.#vertex(0.05 * dx - 0.03 * dz, sunk, 0.05 * dz + 0.03 * dx, color, 0.85);
      const b = this.#vertex(0.05 * dx + 0.03 * dz, sunk, 0.05 * dz - 0.03 * dx, color, 0.85);
      const tip = this.#vertex(lean * dx, height, lean * dz, pale, 1);
      this.#face(a, b, tip);
      this.#face(a, tip, b);
    }
  }

  /** A low, uneven cone, greyer than the ground. @type {(size: number, color: Vec3, seed: number) => void} */
  pebbles(size, color, seed) {
    size *= 0.4 + 0.9 * draw(seed, 0);
    const stone = mixed(color, [0.3, 0.3, 0.3], 0.55), light = 0.75 + 0.5 * draw(seed, 1), top = this.#vertex(0, 0.07 * size, 0, stone, light);
    for (let i = 0; i < 6; i++) {
      const turn = (Math.PI / 3) * (i + draw(seed, 2)), dx = Math.sin(turn), dz = Math.cos(turn), radius = size * (0.09 + 0.07 * draw(seed, 3 + i));
      const rim = this.#vertex(radius * dx, sunk, radius * dz, stone, 0.8 * light);
      this.triangles.normals.set([0.96 * dx, 0.29, 0.96 * dz], 3 * rim);
      this.#face(top, rim, top + 1 + ((i + 1) % 6));
    }
  }
}

/**
 * What lies within some reach of an eye. It shrinks away over the last third.
 * @param {Cover[]} covers
 * @param {Vec3} eye
 * @param {number} reach
 */
export function strew(covers, eye, reach) {
  const squared = (/** @type {Vec3} */ at) => (at[0] - eye[0]) ** 2 + (at[1] - eye[1]) ** 2 + (at[2] - eye[2]) ** 2;
  const counts = { tufts: 0, pebbles: 0 };
  // A kind from a later release is left out.
  const known = covers.filter(({ kind }) => Object.hasOwn(counts, kind));
  const near = known.map((cover) => ({ ...cover, points: cover.points.filter((at) => squared(at) < reach * reach) }));
  for (const { kind, points } of near) counts[kind] += points.length;
  const strewing = new Strewing(counts);
  for (const { kind, color, points } of near) {
    for (const at of points) {
      strewing.at = at;
      strewing[kind](1 - smoothstep((2 * reach) / 3, reach, Math.sqrt(squared(at))), color, Math.imul(100 * at[0], 0x27d4eb2f) ^ (100 * at[2]));
    }
  }
  return strewing.triangles;
}

/**
 * Fetches the cover of the cells near a camera, and keeps it drawn.
 * @template Node
 */
export class GroundCover {
  #engine;
  #parent;
  #onError;
  /** By the hash of the file. @type {Map<string, { covers: Cover[], loading: Promise<void> }>} */
  #files = new Map();
  /** @type {Node | undefined} */
  #mesh;
  /** @type {{ eye: Vec3, reach: number }} */
  #drawn = { eye: [0, 0, 0], reach: 0 };

  /**
   * @param {Engine<Node, unknown, never, never>} engine
   * @param {Node} parent
   * @param {(error: unknown, cell: Cell) => void} onError
   */
  constructor(engine, parent, onError) {
    this.#engine = engine;
    this.#parent = parent;
    this.#onError = onError;
  }

  /**
   * @param {Content} content
   * @param {Cell[]} cells
   * @param {Vec3} eye
   * @param {number} reach
   */
  update(content, cells, eye, reach) {
    const files = new Map(), distance = (/** @type {Cell} */ { bounds: { min, max } }) => Math.max(min[0] - eye[0], eye[0] - max[0], min[2] - eye[2], eye[2] - max[2], eye[1] - max[1], 0);
    for (const cell of cells) {
      if (cell.cover && distance(cell) < reach) files.set(cell.cover.sha256, this.#files.get(cell.cover.sha256) ?? this.#fetch(content, cell, cell.cover));
    }
    const lost = [...this.#files.keys()].some((hash) => !files.has(hash)), moved = Math.hypot(...eye.map((x, i) => x - this.#drawn.eye[i])) > stride;
    this.#files = files;
    if (!lost && !moved && reach === this.#drawn.reach) return;
    this.#drawn = { eye, reach };
    this.#draw();
  }

  async settled() {
    await Promise.all([...this.#files.values()].map((file) => file.loading));
  }

  dispose() {
    this.#files.clear();
    this.#draw();
  }

  /**
   * @param {Content} content
   * @param {Cell} cell
   * @param {NonNullable<Cell["cover"]>} ref
   */
  #fetch(content, cell, ref) {
    const loading = content.json(ref).then((covers) => {
      file.covers = covers;
      this.#draw();
    }, (error) => this.#onError(error, cell));
    const file = { covers: /** @type {Cover[]} */ ([]), loading };
    return file;
  }

  #draw() {
    const triangles = strew([...this.#files.values()].flatMap((file) => file.covers), this.#drawn.eye, this.#drawn.reach);
    if (this.#mesh) this.#engine.remove(this.#mesh);
    this.#mesh = triangles.indices.length ? this.#engine.mesh("cover", triangles, "ground") : undefined;
    if (this.#mesh) this.#engine.attach(this.#mesh, this.#parent);
  }
}
