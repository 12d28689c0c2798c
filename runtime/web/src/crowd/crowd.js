/** @import { Cancellable, Content } from "../core/content.js" */
/** @import { InstancingEngine } from "../instancing/instancer.js" */
/** @import { Paint } from "../scene/ranges.js" */
/** @import { Model, Quaternion, Vec3 } from "../wire.js" */
import { reachOf, View } from "../instancing/view.js";
import { shapeOf } from "../scene/prefab.js";
import { checkPaint, paintGroups } from "../scene/ranges.js";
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
 * Many copies of one model, in one draw call for each material of each form.
 * @template Node, Camera
 */
export class Crowd {
  /** @type {Set<Copy>} */
  copies = new Set();
  /** How many copies the last `update` drew in each form. */
  drawn = { near: 0, far: 0 };
  #engine;
  /** @type {{ name: string }[] | undefined} */
  #groups;
  /** The near one, and the far one if it differs. @type {Form<Node>[]} */
  #forms = [];
  #radius;

  /**
   * @template N, C
   * @param {InstancingEngine<N, C, never>} engine
   * @param {Content} content
   * @param {`${"model" | "kit"}/${string}`} id
   * @param {CrowdOptions<N>} options
   */
  static async load(engine, content, id, options) {
    const data = await content.describe(id, options), far = shapeOf(data, "far");
    const shapes = far.form === "far" ? [shapeOf(data, "near"), far] : [far];
    const bytes = await Promise.all(shapes.map(({ ref }) => content.bytes(ref, options)));
    const crowd = new Crowd(engine, data, options);
    for (const [i, { ranges }] of shapes.entries()) {
      const glb = await engine.parse(bytes[i], content, []), skeleton = await Skeleton.of(glb, data.joints ?? []);
      crowd.#forms.push(new Form(engine, glb, skeleton, ranges, (mesh) => {
        engine.attach(mesh, crowd.object);
        options.onMesh?.(mesh);
      }));
    }
    return crowd;
  }

  /**
   * @param {InstancingEngine<Node, Camera, never>} engine
   * @param {Model} data
   * @param {CrowdOptions<Node>} options
   */
  constructor(engine, data, { near = 60, far = 600 }) {
    this.#engine = engine;
    // The margin holds open doors and swinging limbs, and keeps the shadows of those just out of view.
    this.#radius = 2 * reachOf(data.bounds);
    /** The model's JSON. */
    this.data = data;
    this.object = engine.root(data.name);
    /** The distances at which copies swap. They may be changed at any time. */
    this.reach = { near, far };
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
    const view = View.of(this.#engine, camera, this.object), [near, far = near] = this.#forms;
    for (const copy of this.copies) {
      const radius = this.#radius * copy.scale, distance = view.distanceTo(copy.at, radius);
      if (distance >= this.reach.far) continue;
      this.#checkNames(copy);
      (distance < this.reach.near ? near : far).add(copy, view.eye, radius);
    }
    this.drawn = { near: near.show(view.eye), far: far === near ? 0 : far.show(view.eye) };
  }

  dispose() {
    for (const form of this.#forms) form.dispose();
    this.#engine.remove(this.object);
  }

  /** @param {Copy} copy */
  #checkNames({ clip, joints, paint }) {
    for (const name in paint) this.#checkName("paint group", name, (this.#groups ??= paintGroups(this.data).map((group) => ({ name: group }))));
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
