/** @import Phaser from "phaser" */
/** @import { Paint } from "../scene/ranges.js" */
/** @import { Isometric, IsometricFrame, Light, Vec2, Vec3 } from "../wire.js" */
/** @import { Textures } from "./textures.js" */
import { channelsOf, toSRGB } from "../color.js";
import { turned } from "../scene/merge.js";
import { lightAt } from "../sky/hour.js";
import { toPixels } from "./view.js";

/**
 * A frame at a place. One that lies flat has a `depth`, and the rest are sorted. `lights` are in its own frame.
 * @typedef {{ frame: IsometricFrame, at: Vec3, depth?: number, scale?: number, paint?: Paint, lights?: Light[], name?: string }} Item
 */

/** @typedef {{ tint: number, dark: number }} Lighting What multiplies each image, and how brightly lamps shine. */
/** @typedef {{ scene: Phaser.Scene, layer: Phaser.GameObjects.Layer, textures: Textures, index: Isometric }} Stage */

/** Each material of the ground has its place in the list as its depth, below these. */
export const depths = { road: 100, shadow: 101, pool: 102, standing: 103 };
/** Phaser's number for the blend mode that adds. */
const adding = 1;

/** @param {number[]} channels From 0 to 255. */
const packed = ([red, green, blue]) => (red << 16) | (green << 8) | blue;

/** The light that falls on level ground. @param {number} hour */
function groundLight(hour) {
  const { sun, skylight, toSun } = lightAt(hour);
  return skylight.map((light, i) => light + sun[i] * toSun[1]);
}

/**
 * @param {number} hour
 * @returns {Lighting}
 */
export function lightingAt(hour) {
  const noon = groundLight(12), levels = groundLight(hour).map((light, i) => Math.round(255 * toSRGB(Math.min(1, light / noon[i]))));
  return { tint: packed(levels), dark: lightAt(hour).dark };
}

/** The images of an item that is on show. */
export class Figure {
  #stage;
  #key;
  #image;
  #shadow;
  #lights;
  #pools;

  /**
   * @param {Stage} stage
   * @param {Item} item
   */
  constructor(stage, item) {
    const { textures } = stage, { frame, scale = 1, paint = {}, lights = [] } = item;
    this.#stage = stage;
    this.item = item;
    this.at = item.at;
    this.lot = /** @type {Vec2} */ (frame.lot.map((side) => side * scale));
    /** @type {Vec2} */
    this.span = [0, 0];
    this.#key = textures.painted(frame, paint);
    this.#image = this.#layer(this.#key).setDepth(item.depth ?? depths.standing);
    if (frame.layers?.includes("shadow")) this.#shadow = this.#layer(textures.plain(frame, "shadow")).setDepth(depths.shadow);
    if (frame.layers?.includes("lights")) this.#lights = this.#layer(textures.plain(frame, "lights")).setDepth(this.#image.depth + 0.5);
    this.#pools = lights.map((light) => this.#pool(light));
  }

  /** @param {(at: Vec3) => Vec2} toScene */
  position(toScene) {
    const [x, y] = toScene(this.at), { frame, scale = 1 } = this.item;
    for (const image of [this.#image, this.#shadow, this.#lights]) image?.setPosition(x, y);
    for (const { image, at } of this.#pools) image.setPosition(...toScene(at));
    this.span = [x - frame.pivot[0] * scale, x + (frame.width - frame.pivot[0]) * scale];
  }

  /** Its lit windows go just above it, so that whatever hides the one hides the other. @param {number} depth */
  setDepth(depth) {
    this.#image.setDepth(depth);
    this.#lights?.setDepth(depth + 0.5);
  }

  /** @param {Lighting} lighting */
  light({ tint, dark }) {
    this.#image.setTint(tint);
    this.#shadow?.setAlpha(1 - 0.6 * dark);
    this.#lights?.setAlpha(dark);
    for (const { image } of this.#pools) image.setAlpha(0.45 * dark);
  }

  /**
   * Whether it shows at a point of the scene.
   * @param {number} x
   * @param {number} y
   */
  covers(x, y) {
    const { frame, scale = 1 } = this.item;
    const column = Math.floor((x - this.#image.x) / scale + frame.pivot[0]), row = Math.floor((y - this.#image.y) / scale + frame.pivot[1]);
    if (column < 0 || row < 0 || column >= frame.width || row >= frame.height) return false;
    return this.#stage.textures.pixels({ ...frame, x: frame.x + column, y: frame.y + row, width: 1, height: 1 }).data[3] > 127;
  }

  destroy() {
    for (const image of [this.#image, this.#shadow, this.#lights, ...this.#pools.map((pool) => pool.image)]) image?.destroy();
    this.#stage.textures.release(this.#key);
  }

  /** @type {(key: string, frame?: string) => Phaser.GameObjects.Image} */
  #add(key, frame) {
    const image = this.#stage.scene.make.image({ key, frame }, false);
    this.#stage.layer.add(image);
    return image;
  }

  /** @param {string} key */
  #layer(key) {
    const { frame, scale = 1 } = this.item;
    return this.#add(key, frame.name).setDisplayOrigin(...frame.pivot).setScale(scale);
  }

  /** @param {Light} light */
  #pool({ at: [x, , z], color, range }) {
    const { frame, scale = 1 } = this.item, { textures, index } = this.#stage, [width] = toPixels(index, [range * scale, 0, -range * scale]);
    const image = this.#add(textures.pool).setDisplaySize(width, width / 2).setTint(packed(channelsOf(color))).setBlendMode(adding).setDepth(depths.pool);
    return { image, at: turned(/** @type {Vec3} */ ([x * scale, 0, z * scale]), frame.turn, this.at) };
  }
}
