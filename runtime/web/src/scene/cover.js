// Tufts and pebbles round the camera, as one mesh. `kiln render` draws the same shapes.

/** @import { Content } from "../core/content.js" */
/** @import { Cell, Cover, Vec3 } from "../wire.js" */
/** @import { Engine } from "./engine.js" */
import { mixed, smoothstep } from "../sky/hour.js";
import { draw } from "./windows.js";

/** The mesh is made again once the camera has moved this many metres. */
const stride = 2;

const up = [0, 1, 0];

/** Triangles in the making. */
class Strewing {
  /** @type {Record<"positions" | "normals" | "colors" | "indices", number[]>} */
  lists = { positions: [], normals: [], colors: [], indices: [] };

  /** Adds a vertex, and gives its index. @type {(at: number[], normal: number[], color: number[], light?: number) => number} */
  #vertex(at, normal, [r, g, b], light = 1) {
    this.lists.normals.push(...normal);
    this.lists.colors.push(r * light, g * light, b * light, 1);
    return this.lists.positions.push(...at) / 3 - 1;
  }

  /** Some blades that fan out from a point. They are lit as the ground is, from both sides. @type {(at: Vec3, size: number, color: Vec3, seed: number) => void} */
  tufts([x, y, z], size, color, seed) {
    size *= 0.6 + 0.7 * draw(seed, 0);
    for (let i = 0; i < 6; i++) {
      const turn = (Math.PI / 3) * i + 0.9 * draw(seed, 3 * i + 1), dx = size * Math.sin(turn), dz = size * Math.cos(turn);
      const lean = 0.08 + 0.14 * draw(seed, 3 * i + 2), height = size * (0.14 + 0.18 * draw(seed, 3 * i + 3));
      const [a, b] = [-0.03, 0.03].map((side) => this.#vertex([x + 0.05 * dx + side * dz, y - 0.02, z + 0.05 * dz - side * dx], up, color, 0.85));
      const tip = this.#vertex([x + lean * dx, y + height, z + lean * dz], up, [1.75 * color[0], 1.5 * color[1], 1.1 * color[2]]);
      this.lists.indices.push(a, b, tip, a, tip, b);
    }
  }

  /** A low, uneven cone, greyer than the ground. @type {(at: Vec3, size: number, color: Vec3, seed: number) => void} */
  pebbles([x, y, z], size, color, seed) {
    size *= 0.4 + 0.9 * draw(seed, 0);
    const stone = mixed(color, [0.3, 0.3, 0.3], 0.55), light = 0.75 + 0.5 * draw(seed, 1), top = this.#vertex([x, y + 0.07 * size, z], up, stone, light);
    for (let i = 0; i < 6; i++) {
      const turn = (Math.PI / 3) * (i + draw(seed, 2)), dx = Math.sin(turn), dz = Math.cos(turn), radius = size * (0.09 + 0.07 * draw(seed, 3 + i));
      this.#vertex([x + radius * dx, y - 0.02, z + radius * dz], [0.96 * dx, 0.29, 0.96 * dz], stone, 0.8 * light);
      this.lists.indices.push(top, top + 1 + i, top + 1 + ((i + 1) % 6));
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
  const strewing = new Strewing(), { positions, normals, colors, indices } = strewing.lists;
  // A kind from a later release is left out.
  for (const { kind, color, points } of covers.filter((cover) => ["tufts", "pebbles"].includes(cover.kind))) {
    for (const at of points) {
      const size = 1 - smoothstep((2 * reach) / 3, reach, Math.hypot(at[0] - eye[0], at[1] - eye[1], at[2] - eye[2]));
      if (size > 0) strewing[kind](at, size, color, Math.imul(100 * at[0], 0x27d4eb2f) ^ (100 * at[2]));
    }
  }
  return { positions: new Float32Array(positions), normals: new Float32Array(normals), colors: new Float32Array(colors), uvs: [], indices: new Uint32Array(indices) };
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
