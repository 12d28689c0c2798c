/** @import { Content } from "../core/content.js" */
/** @import { Form } from "../core/stream.js" */
/** @import { Layer } from "../district/layer.js" */
/** @import { Template } from "../district/stock.js" */
/** @import { InstancingEngine } from "../instancing/instancer.js" */
/** @import { Model, Variant, Vec3 } from "../wire.js" */
/** @import { Choice } from "./prefab.js" */
/** @import { Paint } from "./ranges.js" */
/** @import { Schedule } from "./windows.js" */
import { clusterTriangles } from "../district/cluster.js";
import { passes, strike } from "../district/ray.js";
import { blockOf, Sites } from "../district/sites.js";
import { Stock } from "../district/stock.js";
import { enclose, noBounds, View } from "../instancing/view.js";
import { scaled } from "../world/vector.js";
import { turned } from "./merge.js";
import { choose } from "./prefab.js";
import { checkPaint } from "./ranges.js";
import { checkSiting } from "./siting.js";
import { isLit, Windowed } from "./windows.js";

/** @typedef {Choice & { at: Vec3, turn?: number, scale?: number, paint?: Paint }} Siting Turn is in degrees, anticlockwise from above. */

/**
 * @template Node
 * @typedef {object} DistrictOptions
 * @property {number} [cell] The side of the squares by which buildings are culled, 64 m by default.
 * @property {number} [near] The metres within which buildings take their near form, 120 by default.
 * @property {number} [far] The metres beyond which they are not drawn. By default there is no limit.
 * @property {Schedule} [schedule]
 * @property {(mesh: Node) => void} [onMesh] Called for each new mesh, to set its shadows for instance.
 */

/**
 * @template Node
 * @typedef {{ name: string, template: Template<Node>, site: number, at: Vec3, turn: number, scale: number, radius: number, lit: number[], square: Square<Node>, form?: Form }} Building
 */

/**
 * `hour` is the one that its windows show.
 * @template Node
 * @typedef {{ key: string, buildings: Building<Node>[], centre: Vec3, radius: number, detail: number, hour?: number }} Square
 */

/** A square is not drawn, or drawn all in far forms, or close enough for each of its buildings to choose. */
const unseen = 0, distant = 1, close = 2;
/** Squares are given their detail this many metres early, so that the far ones need not be listed again in each frame. */
const margin = 48;
/** As the hour creeps on, an update decides this many windows at most, and leaves the rest to the next. */
const windowsPerUpdate = 4000;
const windowsPerCluster = clusterTriangles / 2;
/** @type {number[]} */
const unlit = [];

/** @param {string} name */
const seedOf = (name) => [...name].reduce((hash, letter) => Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193), 0x811c9dc5);

/**
 * Buildings and models that come and go at run time. Each shape is kept once, and each material is one draw call.
 * @template Node, Hit
 * @template [Camera=never]
 */
export class District extends Windowed {
  #engine;
  #options;
  #stock;
  #sites = new Sites();
  /** A siting stands here until its building has loaded, so that a slow `add` cannot undo a later one. @type {Map<string, Siting>} */
  #loading = new Map();
  /** @type {Map<string, Building<Node>>} */
  #buildings = new Map();
  /** @type {Map<string, Square<Node>>} */
  #squares = new Map();
  /** Whether the lists of the distant squares are out of date, and those of the close ones. */
  #stale = { distant: false, close: false };

  /**
   * @param {InstancingEngine<Node, Camera, Hit>} engine
   * @param {Content} content
   * @param {DistrictOptions<Node>} options
   */
  constructor(engine, content, options) {
    super(() => {});
    this.#engine = engine;
    this.#options = options;
    this.object = engine.root("district");
    /** The distances at which buildings swap. They may be changed at any time. */
    this.reach = { near: options.near ?? 120, far: options.far ?? Infinity };
    this.#stock = new Stock(engine, content, {
      sites: this.#sites.table,
      cast: (layer, from, way) => this.#cast(layer, from, way),
      onMesh: (mesh, lit) => {
        engine.attach(mesh, this.object);
        if (!lit) options.onMesh?.(mesh);
      },
    });
  }

  /**
   * Adds a building or a model, in place of any of the same name. It shows after the next `update`.
   * @param {string} name
   * @param {string | Model} id An asset, or the description of a model that another asset holds.
   * @param {Siting} siting
   * @returns {Promise<Model | Variant>} Its colliders, anchors and data, in its own frame.
   */
  async add(name, id, siting) {
    checkSiting(name, siting);
    const call = { ...siting }, { turn = 0, scale = 1, paint = {} } = call, /** @type {Vec3} */ at = [...call.at];
    this.#loading.set(name, call);
    const data = typeof id === "string" ? choose(id, await this.#stock.describe(id), call) : id;
    checkPaint(data, paint);
    const template = await this.#stock.template(data, call.progress);
    if (this.#loading.get(name) !== call) return data;
    this.remove(name);
    const square = this.#squareAt(at), site = this.#sites.add({ at, turn, scale }, seedOf(name), template.paints, paint);
    const building = { name, template, site, at, turn, scale, radius: scale * template.radius, lit: unlit, square };
    square.buildings.push(building);
    square.radius = Math.max(square.radius, building.radius + Math.hypot(...at.map((value, axis) => value - square.centre[axis])));
    this.#light(building, square.hour);
    this.#buildings.set(name, building);
    this.#touch(square);
    return data;
  }

  /** @param {string} name */
  remove(name) {
    this.#loading.delete(name);
    const building = this.#buildings.get(name);
    if (!building) return;
    const { buildings, key } = building.square;
    buildings.splice(buildings.indexOf(building), 1);
    if (!buildings.length) this.#squares.delete(key);
    this.#sites.remove(building.site, building.template.paints.length);
    this.#buildings.delete(name);
    this.#touch(building.square);
  }

  /**
   * Call it every frame.
   * @param {Camera} [camera] Without one, every building is drawn in its near form.
   */
  update(camera) {
    const view = camera && View.of(this.#engine, camera, this.object), hour = this.steppedHour, stale = this.#stale;
    const squares = [...this.#squares.values()];
    if (squares.some((square) => square.detail < this.#detailOf(square, view, 0) || square.detail > this.#detailOf(square, view, 3 * margin))) {
      for (const square of squares) square.detail = this.#detailOf(square, view, margin);
      stale.distant = true;
    }
    let allowance = windowsPerUpdate;
    for (const square of squares) {
      if (square.detail === close) for (const building of square.buildings) this.#swap(building, view);
      // A jump in time shows at once.
      if (square.detail === unseen || square.hour === hour || (allowance < 0 && Math.abs(Number(square.hour) - Number(hour)) < 0.5)) continue;
      for (const building of square.buildings) allowance -= this.#light(building, hour);
      square.hour = hour;
      this.#touch(square);
    }
    if (stale.distant || stale.close) this.#draw(squares, view ? view.eye : [0, 0, 0]);
    this.#stale = { distant: false, close: false };
  }

  /**
   * The name of what a ray has struck.
   * @param {Hit} hit
   */
  pick(hit) {
    const { mesh, instance } = this.#engine.struck(hit);
    if (![...this.#stock.layers.values()].some((layer) => layer.mesh === mesh)) return undefined;
    return [...this.#buildings.values()].find(({ site }) => site === instance)?.name;
  }

  dispose() {
    for (const map of [this.#loading, this.#buildings, this.#squares]) map.clear();
    this.#stock.dispose();
    this.#engine.remove(this.object);
  }

  /** @param {Square<Node>} square */
  #touch({ detail }) {
    this.#stale[detail === close ? "close" : "distant"] = true;
  }

  /**
   * @param {Square<Node>} square
   * @param {View | undefined} view
   * @param {number} early
   */
  #detailOf({ centre, radius }, view, early) {
    const gap = view ? view.distanceTo(centre, radius + early) - radius - early : -Infinity;
    if (gap >= this.reach.far) return unseen;
    return gap < this.reach.near ? close : distant;
  }

  /**
   * @param {Building<Node>} building
   * @param {View} [view]
   */
  #swap(building, view) {
    const distance = view ? view.distanceTo(building.at, building.radius) : 0;
    // A building keeps its near form a little further out than it took it, so that it cannot flicker.
    const near = distance < this.reach.near * (building.form === "near" ? 1 : 0.95);
    const form = distance >= this.reach.far ? undefined : near ? "near" : "far";
    this.#stale.close ||= form !== building.form;
    building.form = form;
  }

  /**
   * @param {Square<Node>[]} squares
   * @param {Vec3} eye
   */
  #draw(squares, eye) {
    const layers = [...this.#stock.layers.values()], bounds = noBounds();
    for (const layer of layers) layer.start(!this.#stale.distant);
    if (this.#stale.distant) {
      for (const { detail, buildings } of squares) if (detail === distant) for (const building of buildings) this.#list(building, "far");
      for (const layer of layers) layer.keep();
    }
    for (const { detail, buildings, centre, radius } of squares) {
      if (detail !== unseen) enclose(bounds, centre, radius);
      if (detail === close) for (const building of buildings) if (building.form) this.#list(building, building.form);
    }
    for (const layer of layers) layer.show([blockOf(eye[0]), 0, blockOf(eye[2])], bounds);
  }

  /**
   * @param {Building<Node>} building
   * @param {Form} form
   */
  #list({ template, site, lit }, form) {
    const { parts, glow } = form === "near" ? template.near : template.far;
    for (const { layer, clusters } of parts) layer.add(site, clusters);
    this.#stock.glow.addLit(site, glow, lit);
  }

  /**
   * Decides which of a building's windows are lit, and says how many it looked at.
   * @param {Building<Node>} building
   * @param {number | undefined} hour
   */
  #light(building, hour) {
    const { name, at, turn, scale, template: { windows } } = building, { schedule } = this.#options;
    building.lit = unlit;
    if (hour === undefined) return 0;
    const own = seedOf(name), lit = Array(Math.ceil(windows.length / windowsPerCluster)).fill(0);
    windows.forEach((window, i) => {
      const seed = (window.seed ^ own) >>> 0;
      const on = schedule
        ? schedule({ ...window, seed, placement: name, centre: turned(scaled(window.centre, scale), turn, at), normal: turned(window.normal, turn) }, hour)
        : isLit({ class: window.class, seed }, hour);
      if (on) lit[Math.floor(i / windowsPerCluster)] |= 1 << (i % windowsPerCluster);
    });
    if (lit.some(Boolean)) building.lit = lit;
    return windows.length;
  }

  /** @param {Vec3} at */
  #squareAt([x, y, z]) {
    const { cell = 64 } = this.#options, column = Math.floor(x / cell), row = Math.floor(z / cell), key = `${column} ${row}`;
    const square = this.#squares.get(key) ?? { key, buildings: [], centre: [(column + 0.5) * cell, y, (row + 0.5) * cell], radius: 0, detail: unseen, hour: this.steppedHour };
    this.#squares.set(key, square);
    return square;
  }

  /**
   * @param {Layer<Node>} layer
   * @param {Vec3} from
   * @param {Vec3} way
   */
  #cast(layer, from, way) {
    const squares = [...this.#squares.values()].filter(({ centre, radius }) => passes(from, way, centre, radius));
    return squares.flatMap((square) => square.buildings).flatMap((building) => {
      const part = building.template.near.parts.find((each) => each.layer === layer);
      return (part && passes(from, way, building.at, building.radius) && strike(layer, part.clusters, building, from, way)) || [];
    });
  }
}
