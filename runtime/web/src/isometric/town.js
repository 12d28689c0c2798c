/** @import Phaser from "phaser" */
/** @import { RoadGrid } from "../grid.js" */
/** @import { Land } from "../land/land.js" */
/** @import { Siting } from "../scene/district.js" */
/** @import { Isometric, IsometricVariant, Vec2, Vec3 } from "../wire.js" */
/** @import { Item, Stage } from "./figure.js" */
/** @import { Standing } from "./order.js" */
/** @import { Textures } from "./textures.js" */
import { channelsOf } from "../color.js";
import { ContentError } from "../core/download.js";
import { tileKey } from "../grid/tile.js";
import { checkSiting } from "../scene/siting.js";
import { depths, Figure, lightingAt } from "./figure.js";
import { Ground } from "./ground.js";
import { backToFront } from "./order.js";
import { frameOf, lookOf, toGround, toPixels } from "./view.js";

/**
 * @typedef {object} TownOptions
 * @property {RoadGrid} [roads] A grid whose pieces the town shows as they change.
 * @property {Land | string | ((x: number, z: number) => string)} [ground] A land, with its props; one material; or the material at a corner of the tiles.
 */

/** @typedef {Phaser.GameObjects.GameObject & Phaser.GameObjects.Components.Transform & Phaser.GameObjects.Components.Depth} OwnObject */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box In pixels from the world's origin. */

/** The scene's origin follows the camera once that is this many pixels from it, since Phaser places things in 32 bits. */
const farFromOrigin = 1 << 15;
/** The most tiles that one view may hold. */
const maxTiles = 1 << 16;
/** A land's props keep this many metres from a lot. */
const propMargin = 1.5;

/** Whether a point is within some metres of an item's lot. @type {(at: Vec3, item: Item, reach: number) => boolean} */
function nearLot([x, , z], { at, frame: { lot }, scale = 1 }, reach) {
  return Math.abs(x - at[0]) < (lot[0] * scale) / 2 + reach && Math.abs(z - at[2]) < (lot[1] * scale) / 2 + reach;
}

/** An isometric town in a Phaser scene. It keeps images only for what the camera sees. */
export class Town {
  /** @type {Stage} */
  #stage;
  #ground;
  /** @type {Map<string, Item & { building: boolean }>} */
  #things = new Map();
  #grid;
  /** The ground and the road of each tile in view, and the props that a building may yet clear. @type {Map<string, { fixed: Item[], props: Item[] }>} */
  #tiles = new Map();
  /** @type {Map<Item, Figure>} */
  #shown = new Map();
  /** @type {Map<OwnObject, { at: Vec3, lot: Vec2 }>} */
  #own = new Map();
  /** The figures that stand, from the back. @type {Figure[]} */
  #order = [];
  /** @type {Box | undefined} */
  #box;
  /** The world's pixel that is the scene's origin. @type {Vec2} */
  #origin = [0, 0];
  #hour = 12;
  #lighting = lightingAt(this.#hour);
  #stale = { list: true, order: true };
  /** @type {(column: number, row: number) => void} */
  #roadChanged = (column, row) => {
    if (this.#tiles.delete(tileKey(column, row))) this.#stale.list = true;
  };

  /**
   * @param {Phaser.Scene} scene
   * @param {Isometric} index
   * @param {Textures} textures
   * @param {TownOptions} options
   */
  constructor(scene, index, textures, { ground, roads }) {
    if (roads && roads.tile !== index.metres) throw new RangeError(`the roads have tiles of ${roads.tile} m, and the isometric set of ${index.metres} m`);
    this.#ground = ground === undefined ? undefined : new Ground(index, ground);
    this.#grid = roads;
    roads?.watchers.add(this.#roadChanged);
    /** The set's JSON. */
    this.index = index;
    /** The layer that holds every image. */
    this.object = scene.add.layer();
    // Textures belong to the game, and would outlive the scene.
    this.object.once("destroy", () => this.#free());
    this.#stage = { scene, layer: this.object, textures, index };
  }

  /**
   * Adds a building or a prop, in place of any of the same name. It shows after the next `update`.
   * @param {string} name
   * @param {string} id
   * @param {Siting} siting
   * @returns {IsometricVariant} Its lot and its data.
   */
  add(name, id, siting) {
    const { variant, frame, finished } = lookOf(this.index, id, siting), { at, scale = 1, paint = {} } = siting;
    checkSiting(name, siting);
    const groups = (variant.frames[0].layers ?? []).flatMap((layer) => (layer.startsWith("paint.") ? layer.slice("paint.".length) : []));
    for (const [group, color] of Object.entries(paint)) {
      if (!groups.includes(group)) throw new RangeError(`${id} has no paint group "${group}"; it has ${groups.join(", ") || "none"}`);
      channelsOf(color);
    }
    const old = this.#things.get(name);
    if (old?.frame === frame && JSON.stringify([old.at, old.scale, old.paint]) === JSON.stringify([at, scale, paint])) return variant;
    const lights = finished ? variant.lights : [];
    this.#things.set(name, { name, frame, at: [...at], scale, paint: { ...paint }, lights, building: id.startsWith("building/") });
    this.#stale.list = true;
    return variant;
  }

  /** @param {string} name */
  remove(name) {
    if (this.#things.delete(name)) this.#stale.list = true;
  }

  /**
   * Stands one of the game's own objects in the town, which then sets its position and its depth. Call it again to move it.
   * It leaves the town when it is destroyed.
   * @param {OwnObject} object
   * @param {Vec3} at
   * @param {Vec2} [lot] The ground that it takes along X and Z.
   */
  stand(object, at, lot = [1, 1]) {
    if (!this.#own.has(object)) {
      this.object.add(object);
      object.once("destroy", () => this.#own.delete(object));
    }
    this.#own.set(object, { at: [...at], lot });
    this.#stale.order = true;
  }

  /** The time of day, which darkens the town and lights its windows and lamps. It is noon at first. */
  get hour() {
    return this.#hour;
  }

  set hour(hour) {
    if (!Number.isFinite(hour)) throw new RangeError(`the hour must be a number, not ${hour}`);
    const was = this.#lighting;
    this.#hour = hour;
    this.#lighting = lightingAt(hour);
    if (was.tint === this.#lighting.tint && was.dark === this.#lighting.dark) return;
    for (const figure of this.#shown.values()) figure.light(this.#lighting);
  }

  /** What multiplies each image at this hour, for the game's own to match. */
  get tint() {
    return this.#lighting.tint;
  }

  /** The point of the scene at which a point of the world is drawn. @type {(at: Vec3) => Vec2} */
  toScene = (at) => {
    const [x, y] = toPixels(this.index, at);
    return [x - this.#origin[0], y - this.#origin[1]];
  };

  /** The x and z of the ground at a point of the scene, such as a pointer's `worldX` and `worldY`. @type {(x: number, y: number) => Vec2} */
  toGround(x, y) {
    return toGround(this.index, [x + this.#origin[0], y + this.#origin[1]]);
  }

  /**
   * The material of the ground at each corner of a tile, from the north-west and clockwise.
   * @param {number} column
   * @param {number} row
   */
  corners(column, row) {
    return this.#ground?.corners(column, row) ?? [];
  }

  /**
   * The name of the foremost building or prop of `add` that is drawn at a point of the scene.
   * @param {number} x
   * @param {number} y
   */
  pick(x, y) {
    return this.#order.findLast((figure) => figure.item.name !== undefined && figure.covers(x, y))?.item.name;
  }

  /**
   * Centres a camera on a point of the ground. Far out it moves the scene's origin too, so ask `toScene` again after it.
   * @param {Phaser.Cameras.Scene2D.Camera} camera
   * @param {Vec2} at Its x and z.
   */
  lookAt(camera, [x, z]) {
    if (Math.hypot(...this.toScene([x, 0, z])) > farFromOrigin) {
      const [right, down] = toPixels(this.index, [x, 0, z]);
      this.#origin = [Math.round(right), Math.round(down)];
      for (const figure of this.#shown.values()) figure.position(this.toScene);
      this.#stale.order = true;
    }
    camera.centerOn(...this.toScene([x, 0, z]));
  }

  /** Call it every frame, once the camera has moved. @param {Phaser.Cameras.Scene2D.Camera} camera */
  update(camera) {
    const box = this.#boxOf(camera);
    if (this.#stale.list || JSON.stringify(box) !== JSON.stringify(this.#box)) this.#show(this.#list(box));
    if (this.#stale.order) this.#sort();
    this.#box = box;
    this.#stale = { list: false, order: false };
  }

  /** Frees the images and the textures, and destroys the objects that stand in the town. The end of the scene does the same. */
  dispose() {
    this.object.destroy();
  }

  #free() {
    this.#grid?.watchers.delete(this.#roadChanged);
    this.#show(new Set());
    for (const object of [...this.#own.keys()]) object.destroy();
    this.#stage.textures.dispose();
    this.#order = [];
  }

  /**
   * What a camera sees, out to whole tiles so that a small pan changes nothing.
   * @param {Phaser.Cameras.Scene2D.Camera} camera
   * @returns {Box}
   */
  #boxOf({ scrollX, scrollY, width, height, zoomX, zoomY }) {
    const step = this.index.size / 2, x = this.#origin[0] + scrollX + width / 2, y = this.#origin[1] + scrollY + height / 2;
    const down = (/** @type {number} */ pixels) => Math.floor(pixels / step) * step;
    const across = width / zoomX / 2, up = height / zoomY / 2;
    return { left: down(x - across), top: down(y - up), right: down(x + across) + step, bottom: down(y + up) + step };
  }

  /** The tiles whose ground, props or lamps may show in a box. @type {(box: Box) => Vec2[]} */
  #tilesIn({ left, top, right, bottom }) {
    const { size } = this.index, tiles = [];
    if (!(((right - left) * (bottom - top)) / (size * size / 4) <= maxTiles)) throw new RangeError(`the camera sees over ${maxTiles} tiles; zoom it in`);
    // A tile's middle is (column − row) halves of its width across, and (column + row + 1) quarters down.
    for (let sum = (4 * top) / size - 3; sum <= (4 * bottom) / size + 4; sum++) {
      for (let difference = (2 * left) / size - 2; difference <= (2 * right) / size + 2; difference++) {
        if ((sum + difference) % 2 === 0) tiles.push(/** @type {Vec2} */ ([(sum + difference) / 2, (sum - difference) / 2]));
      }
    }
    return tiles;
  }

  /** Whether a thing's picture comes near a box: near enough to light it, or to clear a prop that would show in it. @type {(item: Item, box: Box) => boolean} */
  #reaches({ at, scale = 1, frame: { pivot, width, height } }, box) {
    const margin = 2 * this.index.size, [x, y] = toPixels(this.index, at);
    const left = x - pivot[0] * scale, top = y - pivot[1] * scale;
    return left < box.right + margin && left + width * scale > box.left - margin && top < box.bottom + margin && top + height * scale > box.top - margin;
  }

  /** Everything to show in a box. @param {Box} box */
  #list(box) {
    const things = [...this.#things.values()].filter((thing) => this.#reaches(thing, box));
    const buildings = things.filter((thing) => thing.building), known = this.#tiles;
    /** @type {Set<Item>} */
    const items = new Set(things);
    this.#tiles = new Map();
    for (const [column, row] of this.#tilesIn(box)) {
      const key = tileKey(column, row), tile = known.get(key) ?? this.#tileAt(column, row);
      this.#tiles.set(key, tile);
      for (const item of tile.fixed) items.add(item);
      if (!tile.props.length) continue;
      const built = buildings.filter((building) => nearLot(tile.fixed[0].at, building, this.index.metres / 2 + propMargin));
      for (const prop of tile.props) if (!built.some((building) => nearLot(prop.at, building, propMargin))) items.add(prop);
    }
    return items;
  }

  /** @type {(column: number, row: number) => { fixed: Item[], props: Item[] }} */
  #tileAt(column, row) {
    const { tiles = [], props = [] } = this.#ground?.at(column, row) ?? {}, laid = this.#grid?.pieceAt(column, row);
    if (!laid) return { fixed: tiles, props };
    const { roads = {}, metres } = this.index, { name } = laid.piece;
    if (!Object.hasOwn(roads, name)) throw new ContentError("missing", `the isometric set has no road ${name}; it draws the level pieces of its own roadset`);
    const { frames, standing, lights } = roads[name], /** @type {Vec3} */ at = [(column + 0.5) * metres, 0, (row + 0.5) * metres];
    const road = { frame: frameOf(frames, laid.turn), at, depth: depths.road, lights };
    return { fixed: [...tiles, road, ...(standing ? [{ frame: frameOf(standing, laid.turn), at }] : [])], props: [] };
  }

  /** New figures come before old ones go, so that a painted car keeps its texture as it moves. @param {Set<Item>} items */
  #show(items) {
    for (const item of items) {
      if (this.#shown.has(item)) continue;
      const figure = new Figure(this.#stage, item);
      figure.position(this.toScene);
      figure.light(this.#lighting);
      this.#shown.set(item, figure);
    }
    for (const [item, figure] of this.#shown) {
      if (items.has(item)) continue;
      figure.destroy();
      this.#shown.delete(item);
    }
    this.#stale.order = true;
  }

  #sort() {
    const figures = [...this.#shown.values()], roads = figures.filter((figure) => figure.item.depth === depths.road);
    // The end of a kerb or of a bridge's deck must go under the next tile.
    roads.sort((a, b) => a.at[0] + a.at[2] - (b.at[0] + b.at[2])).forEach((road, place) => road.setDepth(depths.road + place / (2 * roads.length)));
    /** @type {(Standing & { setDepth(depth: number): unknown })[]} */
    const standing = figures.filter((figure) => figure.item.depth === undefined);
    for (const [object, { at, lot }] of this.#own) {
      const [x, y] = this.toScene(at), [half] = toPixels(this.index, [lot[0] / 2, 0, -lot[1] / 2]);
      object.setPosition(x, y);
      standing.push({ at, lot, span: [x - half, x + half], setDepth: (depth) => object.setDepth(depth) });
    }
    const order = backToFront(standing);
    order.forEach((each, place) => each.setDepth(depths.standing + place));
    this.#order = order.filter((each) => each instanceof Figure);
  }
}
