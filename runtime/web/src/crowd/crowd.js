/** @import { Cancellable, Content } from "../core/content.js" */
/** @import { Engine } from "../scene/engine.js" */
/** @import { Paint } from "../scene/ranges.js" */
/** @import { Model, Quaternion, Vec3 } from "../wire.js" */
/** @import { Copier } from "./form.js" */
import { shapeOf } from "../scene/prefab.js";
import { checkPaint } from "../scene/ranges.js";
import { Form } from "./form.js";
import { Skeleton } from "./skeleton.js";

/**
 * One of a crowd. Change any field, and the next `update` shows it.
 * @typedef {object} Copy
 * @property {Vec3} at
 * @property {number} turn Degrees, anticlockwise from above.
 * @property {Quaternion} [rotation] Takes the place of `turn`.
 * @property {number} scale
 * @property {Paint} paint
 * @property {string} [clip]
 * @property {number} time Seconds into the clip, which repeats.
 * @property {Record<string, number | Quaternion>} joints Degrees about each joint's axis, or any rotation, on top of the clip.
 * @property {number} rolled The metres that its wheels have rolled.
 * @property {number} steer The degrees that its steered wheels are turned to the left.
 */

/**
 * @template Node
 * @typedef {object} CrowdHooks
 * @property {number} [near] The metres within which copies take the near form, 60 by default.
 * @property {number} [far] The metres beyond which they are not drawn, 600 by default.
 * @property {(mesh: Node) => void} [onMesh] Called for each mesh, to set its shadows for instance.
 */

/**
 * @template Node
 * @typedef {CrowdHooks<Node> & Cancellable} CrowdOptions
 */

/**
 * What a crowd needs of an engine, beyond what a level does.
 * @template Node, Camera
 * @typedef {object} CrowdEngine
 * @property {(stride: number) => Copier<Node>} copier
 * @property {(camera: Camera, root: Node) => ArrayLike<number>} lens The matrix from a root's frame to clip space, column by column.
 */

/**
 * The left, right, bottom and top planes of a view, each as a unit normal that points inwards and an offset.
 * @param {ArrayLike<number>} lens
 */
function sidesOf(lens) {
  return [[0, 1], [0, -1], [1, 1], [1, -1]].map(([row, sign]) => {
    const plane = [0, 4, 8, 12].map((column) => lens[column + 3] + sign * lens[column + row]);
    const length = Math.hypot(plane[0], plane[1], plane[2]);
    return plane.map((value) => value / length);
  });
}

/**
 * Many copies of one model, in one draw call for each material of each form.
 * @template Node, Camera
 */
export class Crowd {
  /** @type {Set<Copy>} */
  copies = new Set();
  /** How many copies the last `update` drew in each form. */
  drawn = { near: 0, far: 0 };
  #engine;
  #forms;
  #radius;

  /**
   * @template N, C
   * @param {Engine<N, unknown, C, never> & CrowdEngine<N, C>} engine
   * @param {Content} content
   * @param {`model/${string}`} id
   * @param {CrowdOptions<N>} options
   */
  static async load(engine, content, id, options) {
    const data = await content.describe(id, options), far = shapeOf(data, "far");
    const shapes = far.form === "far" ? [shapeOf(data, "near"), far] : [far];
    const forms = await Promise.all(shapes.map(async ({ ref, ranges }) => {
      const glb = await engine.parse(await content.bytes(ref, options), content, []);
      return new Form(engine, engine.copier, glb, await Skeleton.of(glb, data.joints ?? []), ranges);
    }));
    return new Crowd(engine, data, forms, options);
  }

  /**
   * @param {Engine<Node, unknown, Camera, never> & CrowdEngine<Node, Camera>} engine
   * @param {Model} data
   * @param {Form<Node>[]} forms The near one, and the far one if it differs.
   * @param {CrowdOptions<Node>} options
   */
  constructor(engine, data, forms, { near = 60, far = 600, onMesh }) {
    this.#engine = engine;
    this.#forms = forms;
    // The margin holds open doors and swinging limbs, and keeps the shadows of those just out of view.
    this.#radius = 2 * Math.hypot(...data.bounds.max.map((high, i) => Math.max(high, -data.bounds.min[i])));
    /** The model's JSON. */
    this.data = data;
    this.object = engine.root(data.name);
    /** The distances at which copies swap. They may be changed at any time. */
    this.reach = { near, far };
    for (const mesh of forms.flatMap((form) => form.meshes)) {
      engine.attach(mesh, this.object);
      onMesh?.(mesh);
    }
  }

  /**
   * @param {Partial<Copy>} [fields]
   * @returns {Copy}
   */
  add(fields) {
    /** @type {Copy} */
    const copy = { at: [0, 0, 0], turn: 0, scale: 1, paint: {}, clip: undefined, time: 0, joints: {}, rolled: 0, steer: 0, ...fields };
    checkPaint(this.data, copy.paint);
    this.#checkNames(copy);
    this.copies.add(copy);
    return copy;
  }

  /** @param {Copy} copy */
  remove(copy) {
    this.copies.delete(copy);
  }

  /**
   * Poses the copies that a camera can see. Call it every frame.
   * @param {Camera} camera
   */
  update(camera) {
    const eye = this.#engine.eye(camera, this.object), sides = sidesOf(this.#engine.lens(camera, this.object));
    const [near, far = near] = this.#forms;
    for (const copy of this.copies) {
      const [x, y, z] = copy.at, radius = this.#radius * copy.scale;
      const distance = Math.hypot(x - eye[0], y - eye[1], z - eye[2]);
      if (distance > this.reach.far || sides.some((side) => side[0] * x + side[1] * y + side[2] * z + side[3] < -radius)) continue;
      this.#checkNames(copy);
      (distance < this.reach.near ? near : far).add(copy);
    }
    this.drawn = { near: near.show(), far: far === near ? 0 : far.show() };
  }

  dispose() {
    for (const form of this.#forms) {
      for (const mesh of form.meshes) this.#engine.remove(mesh);
      form.dispose();
    }
    this.#engine.remove(this.object);
  }

  /** @param {Copy} copy */
  #checkNames({ clip, joints }) {
    if (clip !== undefined) this.#checkName("clip", clip, this.data.clips);
    for (const name in joints) this.#checkName("joint", name, this.data.joints);
  }

  /**
   * @param {string} sort
   * @param {string} name
   * @param {{ name: string }[]} [known]
   */
  #checkName(sort, name, known = []) {
    if (known.some((each) => each.name === name)) return;
    throw new RangeError(`${this.data.name} has no ${sort} "${name}"; it has ${known.map((each) => each.name).join(", ") || "none"}`);
  }
}
