/** @import Phaser from "phaser" */
/** @import { Content } from "../core/content.js" */
/** @import { Pixels } from "../picture/pixels.js" */
/** @import { Paint } from "../scene/ranges.js" */
/** @import { Isometric, IsometricFrame } from "../wire.js" */
import { repaint } from "../picture/paint.js";
import { canvasOf, loadPixels } from "../picture/pixels.js";

/** Two towns of one set must not share keys, or disposing of one would blank the other. */
let opened = 0;

/** @param {Isometric} index */
function framesOf({ things = {}, ground = [], roads = {} }) {
  const variants = Object.values(things).flatMap((thing) => thing.variants), pieces = Object.values(roads);
  const holders = [...variants, ...variants.flatMap((variant) => variant.stages ?? []), ...ground, ...pieces];
  return [...holders.flatMap((holder) => holder.frames), ...pieces.flatMap((piece) => piece.standing ?? [])];
}

/** @type {(frame: IsometricFrame, layer?: string) => string} */
const roleOf = ({ page }, layer) => (layer ? `${layer}.page.${page}` : `page.${page}`);

/** A soft disc of white, for the light that a lamp throws on the ground. */
function poolPicture() {
  const side = 64, data = new Uint8ClampedArray(4 * side * side).fill(255);
  for (let i = 0; i < side * side; i++) {
    const out = Math.hypot((i % side) + 0.5 - side / 2, Math.floor(i / side) + 0.5 - side / 2) / (side / 2);
    data[4 * i + 3] = 255 * Math.max(0, 1 - out * out) ** 3;
  }
  return canvasOf({ width: side, height: side, data });
}

/** The pages of an isometric set as Phaser's textures, and a texture for each painted frame that is on show. */
export class Textures {
  #manager;
  #prefix;
  /** By role. @type {Map<string, HTMLCanvasElement>} */
  #pages = new Map();
  /** How many images show each painted texture. @type {Map<string, number>} */
  #users = new Map();

  /**
   * @param {Phaser.Textures.TextureManager} manager
   * @param {string} id
   */
  constructor(manager, id) {
    this.#manager = manager;
    this.#prefix = `${id}#${++opened}/`;
    this.pool = `${this.#prefix}pool`;
  }

  /**
   * Fetches the pages that some frame uses. A page of a layer that none of its frames has is left out.
   * @param {Content} content
   * @param {string} id
   * @param {Isometric} index
   */
  async load(content, id, index) {
    const uses = framesOf(index).flatMap((frame) => [undefined, ...(frame.layers ?? [])].map((layer) => ({ frame, role: roleOf(frame, layer) })));
    const roles = [...new Set(uses.map(({ role }) => role))];
    await Promise.all(roles.map(async (role) => this.#pages.set(role, canvasOf(await loadPixels(content, content.ref(id, role))))));
    this.#add(this.pool, poolPicture());
    for (const { frame: { name, x, y, width, height }, role } of uses) {
      if (role.startsWith("paint.")) continue;
      const key = this.#prefix + role;
      if (!this.#manager.exists(key)) this.#add(key, this.#page(role));
      this.#manager.get(key).add(name, 0, x, y, width, height);
    }
  }

  /**
   * The key of the texture that holds a frame's image, or another of its layers, under the frame's name.
   * @param {IsometricFrame} frame
   * @param {"shadow" | "lights"} [layer]
   */
  plain(frame, layer) {
    return this.#prefix + roleOf(frame, layer);
  }

  /**
   * The same for its image in some paint. Give the key back to `release`.
   * @param {IsometricFrame} frame
   * @param {Paint} paint
   */
  painted(frame, paint) {
    const coats = Object.entries(paint).filter(([group]) => frame.layers?.includes(`paint.${group}`)).sort();
    if (!coats.length) return this.plain(frame);
    const key = `${this.#prefix}${frame.name} ${coats.join(" ")}`, users = this.#users.get(key) ?? 0;
    this.#users.set(key, users + 1);
    if (users) return key;
    /** @type {Pixels} */
    let pixels = this.pixels(frame);
    for (const [group, color] of coats) pixels = repaint(pixels, this.pixels(frame, `paint.${group}`), color);
    this.#add(key, canvasOf(pixels));
    this.#manager.get(key).add(frame.name, 0, 0, 0, frame.width, frame.height);
    return key;
  }

  /** @param {string} key */
  release(key) {
    const users = this.#users.get(key);
    if (users === undefined) return;
    if (users > 1) return void this.#users.set(key, users - 1);
    this.#users.delete(key);
    this.#manager.remove(key);
  }

  /**
   * @param {IsometricFrame} frame
   * @param {string} [layer]
   */
  pixels(frame, layer) {
    const pen = /** @type {CanvasRenderingContext2D} */ (this.#page(roleOf(frame, layer)).getContext("2d"));
    return pen.getImageData(frame.x, frame.y, frame.width, frame.height);
  }

  dispose() {
    for (const key of this.#manager.getTextureKeys()) if (key.startsWith(this.#prefix)) this.#manager.remove(key);
    this.#pages.clear();
    this.#users.clear();
  }

  /** @param {string} role */
  #page(role) {
    return /** @type {HTMLCanvasElement} */ (this.#pages.get(role));
  }

  /** Phaser takes a canvas wherever its types ask for an image. @type {(key: string, canvas: any) => void} */
  #add(key, canvas) {
    this.#manager.addImage(key, canvas);
  }
}
