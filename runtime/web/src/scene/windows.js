/** @import { Window } from "../wire.js" */
/** @import { Engine, Triangles } from "./engine.js" */

/**
 * When the windows of a class are lit. Each window draws its own hours from the spans, and stays dark
 * unless it is among the `share`. Hours run on past 24.
 * @type {Record<string, { share: number, on: number[], off: number[] }[]>}
 */
const habits = {
  home: [{ share: 0.75, on: [17.5, 20.5], off: [21.5, 25.5] }, { share: 0.45, on: [5, 6.5], off: [6.75, 7.5] }, { share: 0.06, on: [19, 23], off: [28, 31] }],
  office: [{ share: 0.85, on: [17, 18], off: [18.5, 22.5] }, { share: 0.4, on: [5.5, 7], off: [7, 7.5] }, { share: 0.12, on: [17, 18], off: [30, 31] }],
  shop: [{ share: 0.95, on: [17, 18], off: [20.5, 23.5] }, { share: 0.25, on: [17, 18], off: [30, 31] }],
  hall: [{ share: 0.9, on: [17.5, 18.5], off: [22, 24] }, { share: 0.15, on: [17.5, 18.5], off: [30, 31] }],
  industry: [{ share: 0.6, on: [17, 18], off: [21.5, 22.5] }, { share: 0.35, on: [17, 22], off: [30, 31] }],
};

/** The linear colours of lit rooms: mostly warm, and now and then a screen. */
export const rooms = [[1, 0.62, 0.22], [1, 0.7, 0.3], [1, 0.52, 0.16], [1, 0.78, 0.45], [1, 0.66, 0.26], [1, 0.74, 0.36], [0.62, 0.78, 0.9]];

/**
 * The nth number of a seed, from 0 up to 1.
 * @param {number} seed
 * @param {number} n
 */
export function draw(seed, n) {
  let x = seed + Math.imul(n + 1, 0x9e3779b9);
  x = Math.imul(x ^ (x >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return ((x ^ (x >>> 16)) >>> 0) / 2 ** 32;
}

/**
 * Whether a window is lit at an hour. A class with no habits of its own keeps those of a home.
 * @param {Pick<Window, "class" | "seed">} window
 * @param {number} hour
 */
export function isLit({ class: name, seed }, hour) {
  return (Object.hasOwn(habits, name) ? habits[name] : habits.home).some(({ share, on, off }, i) => {
    if (draw(seed, 3 * i + 2) >= share) return false;
    const from = on[0] + (on[1] - on[0]) * draw(seed, 3 * i + 3), to = off[0] + (off[1] - off[0]) * draw(seed, 3 * i + 4);
    return (((hour - from) % 24) + 24) % 24 < to - from;
  });
}

/** @typedef {(window: Window, hour: number) => boolean} Schedule */

/** Something whose windows light up by the hour. */
export class Windowed {
  #relight;
  /** @type {number | undefined} */
  #hour;

  /** @param {() => void} relight */
  constructor(relight) {
    this.#relight = relight;
  }

  /** The hour that lights the windows, from 0 to 24. None is lit while it is undefined. */
  get hour() {
    return this.#hour;
  }

  set hour(hour) {
    const before = this.steppedHour;
    this.#hour = hour;
    if (this.steppedHour !== before) this.#relight();
  }

  /** Hours move in steps of five minutes, so that a game may set one every frame. */
  get steppedHour() {
    return this.#hour && Math.floor(this.#hour * 12) / 12;
  }
}

/**
 * How far light stands out from its window, in metres. A far form has flat walls where the near one has
 * recesses, and light must clear them.
 */
export const lifts = { near: 0.004, far: 0.4 };

/**
 * One quad for each window, brightest at its head.
 * @param {Window[]} windows
 * @param {number} lift
 * @returns {Triangles}
 */
export function quads(windows, lift) {
  const n = windows.length;
  const t = { positions: new Float32Array(12 * n), normals: new Float32Array(12 * n), colors: new Float32Array(16 * n), uvs: [], indices: new Uint32Array(6 * n) };
  windows.forEach(({ centre: [x, y, z], size: [width, height], normal, seed }, i) => {
    const [nx, , nz] = normal, [r, g, b] = rooms[Math.floor(draw(seed, 0) * rooms.length)], strength = 0.55 + 0.45 * draw(seed, 1);
    for (let corner = 0; corner < 4; corner++) {
      const across = (corner & 1) - 0.5, up = (corner >> 1) - 0.5, light = strength * (up > 0 ? 1 : 0.65), vertex = 4 * i + corner;
      t.positions.set([x + nx * lift + nz * across * width, y + up * height, z + nz * lift - nx * across * width], 3 * vertex);
      t.normals.set(normal, 3 * vertex);
      t.colors.set([r * light, g * light, b * light, 1], 4 * vertex);
    }
    t.indices.set([0, 1, 2, 2, 1, 3].map((corner) => 4 * i + corner), 6 * i);
  });
  return t;
}

/**
 * The lit windows of a cell or a building, as one mesh.
 * @template Node
 */
export class Glow {
  #engine;
  #parent;
  /** @type {Window[]} */
  #lit = [];
  /** @type {Node | undefined} */
  #mesh;

  /**
   * @param {Engine<Node, unknown, never, never>} engine
   * @param {Node} parent
   */
  constructor(engine, parent) {
    this.#engine = engine;
    this.#parent = parent;
  }

  /**
   * @param {Window[]} windows
   * @param {"near" | "far"} form
   * @param {number | undefined} hour
   * @param {Schedule} [schedule]
   */
  light(windows, form, hour, schedule = isLit) {
    const lit = hour === undefined ? [] : windows.filter((window) => schedule(window, hour));
    if (lit.length === this.#lit.length && lit.every((window, i) => window === this.#lit[i])) return;
    this.dispose();
    this.#lit = lit;
    if (!lit.length) return;
    this.#mesh = this.#engine.mesh("windows", quads(lit, lifts[form]));
    this.#engine.attach(this.#mesh, this.#parent);
  }

  /**
   * The window that a triangle of a mesh lights, if the mesh is this one.
   * @param {Node | undefined} mesh
   * @param {number} triangle
   */
  windowAt(mesh, triangle) {
    return mesh === this.#mesh ? this.#lit[triangle >> 1] : undefined;
  }

  dispose() {
    if (this.#mesh) this.#engine.remove(this.#mesh);
    this.#mesh = undefined;
    this.#lit = [];
  }
}
