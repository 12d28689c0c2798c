/** @import { Cancellable, Content } from "../core/content.js" */
/** @import { Form, Reach } from "../core/stream.js" */
/** @import { Cell, CellData, Drawn, Level, Placement, Ref } from "../wire.js" */
/** @import { Engine, Glb } from "./engine.js" */
/** @import { Storeys } from "./ranges.js" */
/** @import { Schedule } from "./windows.js" */
import { CellStream } from "../core/stream.js";
import { GroundCover } from "./cover.js";
import { Mask, storeyTest } from "./ranges.js";
import { Signals } from "./signals.js";
import { Glow, Windowed } from "./windows.js";

/**
 * @template Node
 * @typedef {object} LevelHooks
 * @property {number} [cover] How far from the camera tufts and pebbles are drawn, in metres. The default is 36, and 0 is none.
 * @property {Schedule} [schedule] Replaces the hours that windows keep.
 * @property {(object: Node, cell: Cell, form: Form) => void} [onCell] Called as a cell appears, to set its shadows for instance.
 * @property {(error: unknown, cell: Cell) => void} [onError] By default the error goes to the console.
 */

/**
 * @template Node
 * @typedef {Reach & LevelHooks<Node> & Cancellable} LevelOptions
 */

/**
 * A cell's data is as large as its mesh, so it is fetched only once something needs it.
 * @template Node
 * @typedef {{ cell: Cell, form: Form, glb: Glb<Node, unknown>, mask: Mask, glow: Glow<Node>, data?: CellData, fetching?: Promise<CellData>, freed?: boolean }} View
 */

/**
 * @template Node
 * @typedef {{ ref: Ref, ready: Promise<void>, signals?: Signals<Node> }} Roads
 */

/**
 * @param {Drawn} drawn
 * @param {Form} form
 */
function partsOf(drawn, form) {
  return form === "far" ? { ranges: drawn.far_ranges ?? [], slots: drawn.far_slots ?? [] } : { ranges: drawn.ranges ?? [], slots: drawn.slots ?? [] };
}

/**
 * A level that streams round a camera.
 * @template Node, Camera, Hit
 */
export class StreamedLevel extends Windowed {
  #engine;
  #content;
  #options;
  #cover;
  /** The cells that have cover. @type {Cell[]} */
  #covered;
  /** @type {CellStream<View<Node>>} */
  #stream;
  /** @type {Map<string, (storey: number) => boolean>} */
  #hidden = new Map();
  /** The road graph is fetched only once there is a time to light its signals by. @type {Roads<Node> | undefined} */
  #roads;
  /** The seconds that light the traffic signals. All are dark while it is undefined. @type {number | undefined} */
  time;

  /**
   * @param {Engine<Node, unknown, Camera, Hit>} engine
   * @param {Content} content
   * @param {Level} data
   * @param {LevelOptions<Node>} options
   */
  constructor(engine, content, data, options) {
    super(() => this.#stream.views.forEach((view) => this.#refresh(view, false)));
    this.#engine = engine;
    this.#content = content;
    this.#options = options;
    /** The level's JSON: its bounds, spawns, markers and so on. */
    this.data = data;
    /** The node that holds the cells. It may be moved, turned and scaled. */
    this.object = engine.root(data.name);
    /** The distances at which cells swap. They may be changed at any time. @type {Reach} */
    this.reach = { near: options.near, far: options.far, hysteresis: options.hysteresis };
    this.#covered = data.cells.filter((cell) => cell.cover);
    this.#cover = new GroundCover(engine, this.object, options.onError ?? console.error);
    this.#stream = new CellStream(data.cells.filter((cell) => cell.mesh), {
      load: (cell, form, signal) => this.#load(cell, form, signal),
      show: (view) => {
        engine.attach(view.glb.root, this.object);
        options.onCell?.(view.glb.root, view.cell, view.form);
        this.#refresh(view, true);
      },
      free: (view) => {
        view.freed = true;
        view.glow.dispose();
        view.glb.dispose();
      },
      onError: options.onError,
    }, this.reach);
  }

  /** The cells that are shown now. */
  get cells() {
    return this.#stream.views.map(({ cell, form, glb }) => ({ cell, form, object: glb.root }));
  }

  /** The lamps of the cells that are shown now, once an hour is set. Those of what is hidden are left out. */
  get lights() {
    return this.#stream.views.flatMap((view) => view.data?.lights ?? []).filter((light) => !this.#hidden.get(light.placement ?? "")?.(0));
  }

  /**
   * Call it every frame.
   * @param {Camera} camera
   */
  update(camera) {
    const eye = this.#engine.eye(camera, this.object);
    this.#stream.update(eye);
    this.#lightSignals();
    this.#cover.update(this.#content, this.#covered, eye, this.#hidden.has("terrain") ? 0 : (this.#options.cover ?? 36));
  }

  /** Waits until all that was asked for is on show. It rejects if a cell could not be loaded. */
  async settled() {
    await this.#stream.settled();
    await Promise.all([this.#cover.settled(), ...this.#stream.views.map((view) => view.fetching)]);
    await this.#roads?.ready;
    this.#lightSignals();
  }

  /**
   * Hides a placement or some of its storeys, now and whenever its cell is loaded.
   * @param {string} name A placement, or a section of the level such as "terrain".
   * @param {Storeys} [storeys]
   */
  hide(name, storeys) {
    this.#hidden.set(name, storeyTest(storeys));
    this.#refreshHolders(name);
  }

  /** @param {string} name */
  show(name) {
    if (this.#hidden.delete(name)) this.#refreshHolders(name);
  }

  /**
   * The placement that a ray has struck or, failing that, the section of the level.
   * @param {Hit} hit
   * @returns {Promise<Placement | Drawn | undefined>}
   */
  async pick(hit) {
    const { mesh, triangle, instance } = this.#engine.struck(hit);
    for (const view of this.#stream.views) {
      const window = view.glow.windowAt(mesh, triangle);
      const node = [...view.glb.primitives].find(([, primitive]) => primitive.mesh === mesh)?.[0];
      if (!window && node === undefined) continue;
      const { placements = [], pieces = [] } = await this.#dataOf(view);
      return [...placements, ...pieces].find((drawn) => {
        if (window) return drawn.name === window.placement;
        const { ranges, slots } = partsOf(drawn, view.form);
        return ranges.some((r) => r.node === node && r.first <= 3 * triangle && 3 * triangle < r.first + r.count)
          || slots.some((slot) => slot.node === node && slot.instance === instance);
      });
    }
    return undefined;
  }

  /**
   * Moves to another build, and loads only the cells that differ.
   * @param {Content} content
   * @param {Cancellable} [options]
   */
  async replace(content, options) {
    const data = await content.describe(`level/${this.data.name}`, options);
    this.#content = content;
    this.data = data;
    this.#covered = data.cells.filter((cell) => cell.cover);
    this.#stream.replace(data.cells.filter((cell) => cell.mesh));
  }

  dispose() {
    this.#stream.dispose();
    this.#roads?.signals?.dispose();
    this.#cover.dispose();
    this.#engine.remove(this.object);
  }

  #lightSignals() {
    const ref = this.data.roads, size = this.data.cell_size;
    if (this.#roads && this.#roads.ref.sha256 !== ref?.sha256) {
      this.#roads.signals?.dispose();
      this.#roads = undefined;
    }
    if (ref && this.time !== undefined && !this.#roads) {
      /** @type {Roads<Node>} */
      const roads = { ref, ready: this.#content.json(ref).then((graph) => void (roads.signals = new Signals(this.#engine, this.object, graph))) };
      roads.ready.catch(console.error);
      this.#roads = roads;
    }
    if (!this.#roads?.signals) return;
    // A far cell has no posts.
    const posted = new Set(this.#stream.views.filter(({ form }) => form === "near").map(({ cell }) => cell.at.join()));
    this.#roads.signals.light(this.time, ({ at: [x, , z] }) => posted.has(`${Math.floor(x / size)},${Math.floor(z / size)}`));
  }

  get #needsData() {
    return this.#hidden.size > 0 || this.hour !== undefined;
  }

  /**
   * @param {Cell} cell
   * @param {Form} form
   * @param {AbortSignal} signal
   * @returns {Promise<View<Node>>}
   */
  async #load(cell, form, signal) {
    const content = this.#content, { textures = [] } = this.data;
    const ref = /** @type {NonNullable<Cell["mesh"]>} */ (form === "far" ? cell.far : cell.mesh);
    const [bytes, data] = await Promise.all([content.bytes(ref, { signal }), this.#needsData ? content.json(cell.data, { signal }) : undefined]);
    const glb = await this.#engine.parse(bytes, content, textures);
    // One file may serve as both forms, and is then the near one.
    const drawn = ref.sha256 === cell.mesh?.sha256 ? "near" : form;
    return { cell, form: drawn, glb, data, mask: new Mask(glb), glow: new Glow(this.#engine, glb.root) };
  }

  /** @param {View<Node>} view */
  async #dataOf(view) {
    if (view.data) return view.data;
    view.fetching ??= this.#content.json(view.cell.data).then((data) => {
      view.data = data;
      this.#refresh(view, true);
      return data;
    }).finally(() => (view.fetching = undefined));
    return view.fetching;
  }

  /** @param {string} name */
  #refreshHolders(name) {
    const named = (/** @type {Drawn} */ drawn) => drawn.name === name;
    for (const view of this.#stream.views) {
      if (!view.data || view.data.placements?.some(named) || view.data.pieces?.some(named)) this.#refresh(view, true);
    }
  }

  /**
   * Brings a cell's windows up to date, and its triangles if asked.
   * @param {View<Node>} view
   * @param {boolean} triangles
   */
  #refresh(view, triangles) {
    if (view.freed) return;
    if (!view.data) {
      if (this.#needsData && !view.fetching) this.#dataOf(view).catch((error) => (this.#options.onError ?? console.error)(error, view.cell));
      return;
    }
    const { placements = [], pieces = [], windows = [] } = view.data;
    const hides = (/** @type {string | undefined} */ name, /** @type {number} */ storey) => this.#hidden.get(name ?? "")?.(storey);
    if (triangles) {
      const hidden = [...placements, ...pieces].filter(({ name }) => this.#hidden.has(name));
      view.mask.set(
        hidden.flatMap((drawn) => partsOf(drawn, view.form).ranges.filter((range) => hides(drawn.name, range.storey))),
        hidden.flatMap((drawn) => (hides(drawn.name, 0) ? partsOf(drawn, view.form).slots : [])),
      );
    }
    view.glow.light(windows.filter((w) => !hides(w.placement, w.storey)), view.form, this.steppedHour, this.#options.schedule);
  }
}
