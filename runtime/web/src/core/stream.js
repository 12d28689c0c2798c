/** @import { Bounds, Cell, Vec3 } from "../wire.js" */

/** @typedef {"near" | "far"} Form */
/** @typedef {number | ((cell: { at: [number, number], bounds: Bounds }) => number)} Threshold */

/**
 * @typedef {object} Reach
 * @property {Threshold} [near] Cells within so many metres are near. By default 120, plus twice the cell's height.
 * @property {Threshold} [far] Cells beyond so many metres are dropped. By default 600, plus four times the cell's height.
 * @property {number} [hysteresis] A cell keeps its form until it is this share further off than the threshold. 0.15 by default.
 */

/**
 * @template View
 * @typedef {object} Handlers
 * @property {(cell: Cell, form: Form, signal: AbortSignal) => Promise<View>} load Prepares a cell, out of sight.
 * @property {(view: View) => void} [show] Called just before the view that it replaces is freed, so that no gap shows.
 * @property {(view: View) => void} free
 * @property {(error: unknown, cell: Cell) => void} [onError] By default the error goes to the console.
 */

/**
 * @template View
 * @typedef {object} Tracked
 * @property {Cell} cell
 * @property {number} distance
 * @property {Form} [form] The form that the cell should have.
 * @property {string} [wanted] The hashes of that form.
 * @property {{ key: string, view: View }} [shown]
 * @property {{ key: string, stop: AbortController }} [loading]
 * @property {{ error: unknown, until: number }} [failure]
 */

const loadsAtOnce = 8;
/** Milliseconds before a cell that failed, retries and all, is asked for again. */
const rest = 5000;

/**
 * How far a point is from a box.
 * @param {Bounds} bounds
 * @param {Vec3} point
 */
export function distanceTo({ min, max }, [x, y, z]) {
  const dx = Math.max(min[0] - x, x - max[0], 0), dy = Math.max(min[1] - y, y - max[1], 0), dz = Math.max(min[2] - z, z - max[2], 0);
  return Math.sqrt(dx * dx + dy * dy + dz * dz);
}

/**
 * The form that a cell should have at a distance, given the one that it has.
 * @param {{ at: [number, number], bounds: Bounds }} cell
 * @param {number} distance
 * @param {Form | undefined} form
 * @param {Reach} reach
 * @returns {Form | undefined}
 */
export function formAt(cell, distance, form, reach) {
  const height = cell.bounds.max[1] - cell.bounds.min[1];
  const { near = 120 + 2 * height, far = 600 + 4 * height, hysteresis = 0.15 } = reach;
  const within = (/** @type {Threshold} */ threshold, /** @type {boolean} */ held) =>
    distance <= (typeof threshold === "number" ? threshold : threshold(cell)) * (held ? 1 + hysteresis : 1);
  if (!within(far, form !== undefined)) return undefined;
  return within(near, form === "near") ? "near" : "far";
}

/**
 * Keeps the cells round some points loaded, nearest first. It knows nothing of any engine.
 * @template View
 */
export class CellStream {
  #handlers;
  /** @type {Tracked<View>[]} */
  #tracked = [];
  /** @type {Tracked<View>[]} */
  #queue = [];
  /** @type {Set<Promise<void>>} */
  #loads = new Set();
  /** @type {Vec3[]} */
  #points = [];

  /**
   * @param {Cell[]} cells
   * @param {Handlers<View>} handlers
   * @param {Reach} [reach]
   */
  constructor(cells, handlers, reach = {}) {
    this.#handlers = handlers;
    /** May be changed at any time. */
    this.reach = reach;
    this.replace(cells);
  }

  /** What is shown now. */
  get views() {
    return this.#tracked.flatMap(({ shown }) => (shown ? [shown.view] : []));
  }

  /**
   * Call it every frame.
   * @param {...Vec3} points In the level's metres. Each cell goes by the nearest.
   */
  update(...points) {
    this.#points = points;
    this.#queue = [];
    for (const t of this.#tracked) {
      const { cell } = t;
      t.distance = points.reduce((least, point) => Math.min(least, distanceTo(cell.bounds, point)), Infinity);
      const form = formAt(cell, t.distance, t.form, this.reach);
      if (form !== t.form || !t.wanted) {
        t.form = form;
        t.wanted = form && ((form === "far" && cell.far) || cell.mesh)?.sha256 + cell.data.sha256;
      }
      if (t.loading?.key !== t.wanted) this.#cancel(t);
      if (!form) this.#drop(t);
      else if (t.shown?.key === t.wanted) t.failure = undefined;
      else if (!t.loading && !(t.failure && Date.now() < t.failure.until)) this.#queue.push(t);
    }
    this.#queue.sort((a, b) => b.distance - a.distance);
    this.#pump();
  }

  /** Waits until every cell has the form that the last update asked for. It rejects if one has failed. */
  async settled() {
    while (this.#loads.size) await Promise.all(this.#loads);
    const failure = this.#tracked.find((t) => t.failure)?.failure;
    if (failure) throw failure.error;
  }

  /**
   * Moves to another build of the level. Unchanged cells stay, and a changed one until its successor is ready.
   * @param {Cell[]} cells
   */
  replace(cells) {
    const old = new Map(this.#tracked.map((t) => [String(t.cell.at), t]));
    this.#tracked = cells.map((cell) => {
      const t = old.get(String(cell.at)) ?? { distance: 0 };
      old.delete(String(cell.at));
      return Object.assign(t, { cell, wanted: undefined, failure: undefined });
    });
    for (const t of old.values()) this.#drop(t);
    if (this.#points.length) this.update(...this.#points);
  }

  /** Cancels every load and frees every cell. */
  dispose() {
    this.replace([]);
  }

  /** @param {Tracked<View>} t */
  #cancel(t) {
    t.loading?.stop.abort();
    t.loading = undefined;
  }

  /** @param {Tracked<View>} t */
  #drop(t) {
    this.#cancel(t);
    if (t.shown) this.#handlers.free(t.shown.view);
    t.shown = t.failure = undefined;
  }

  #pump() {
    for (let t; this.#loads.size < loadsAtOnce && (t = this.#queue.pop());) {
      const load = this.#load(t).finally(() => {
        this.#loads.delete(load);
        this.#pump();
      });
      this.#loads.add(load);
    }
  }

  /** @param {Tracked<View>} t */
  async #load(t) {
    const { cell, wanted: key = "" } = t, stop = new AbortController();
    const { load, show, free, onError = console.error } = this.#handlers;
    t.loading = { key, stop };
    try {
      const view = await load(cell, t.form === "far" && cell.far ? "far" : "near", stop.signal);
      if (stop.signal.aborted) return free(view);
      t.loading = undefined;
      show?.(view);
      this.#drop(t);
      t.shown = { key, view };
    } catch (error) {
      if (stop.signal.aborted) return;
      t.loading = undefined;
      t.failure = { error, until: Date.now() + rest };
      onError(error, cell);
    }
  }
}
