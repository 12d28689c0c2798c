/** @import { Cancellable, Content } from "../core/content.js" */
/** @import { Form } from "../core/stream.js" */
/** @import { Building, Model, Prefab, Range, Ref, Variant, Window } from "../wire.js" */
/** @import { Engine, Glb, Triangles } from "./engine.js" */
/** @import { Paint, Storeys } from "./ranges.js" */
/** @import { Schedule } from "./windows.js" */
import { ContentError } from "../core/download.js";
import { chooseVariant, stageAt } from "../world/building.js";
import { checkPaint, Mask, paintGroups, repainted, storeyTest } from "./ranges.js";
import { Glow, Windowed } from "./windows.js";

/**
 * Picks a building's variant: the first that fits all that is given.
 * @typedef {object} Choice
 * @property {number} [tier]
 * @property {string} [design]
 * @property {string | number} [variant] A variant's name, or the number of a draw.
 * @property {number} [progress] From 0 to 1. Below 1 the building is at the latest stage that it has reached, or at its first.
 */

/** @typedef {Choice & Cancellable & { form?: Form, paint?: Paint, schedule?: Schedule }} ModelOptions */
/** @typedef {{ ref: Ref, form: Form, ranges: Range[], windows: Window[] }} Shape */

/**
 * @param {string} id
 * @param {unknown} description
 * @param {Choice} choice
 * @returns {Model | Variant}
 */
export function choose(id, description, choice) {
  if (/^(model|kit)\//.test(id)) return /** @type {Model} */ (description);
  if (!id.startsWith("building/")) throw new ContentError("missing", `${id} is neither a building nor a model`);
  return chooseVariant(id, /** @type {Building} */ (description).variants, choice);
}

/**
 * What to draw for a prefab.
 * @param {Prefab} prefab
 * @param {Form} form
 * @param {number} [progress]
 * @returns {Shape}
 */
export function shapeOf({ mesh, far, ranges = [], far_ranges = [], windows = [], stages = [] }, form, progress = 1) {
  const stage = stageAt({ stages }, progress);
  if (stage) return { ref: stage.mesh, form: "near", ranges: [], windows: [] };
  return form === "far" && far.sha256 !== mesh.sha256 ? { ref: far, form, ranges: far_ranges, windows } : { ref: mesh, form: "near", ranges, windows };
}

/**
 * One building or model, with nodes of its own.
 * @template Node, Clip
 */
export class LoadedModel extends Windowed {
  #engine;
  #glb;
  #shape;
  #schedule;
  #mask;
  #glow;
  /** @type {Map<number, Triangles>} */
  #baked = new Map();
  /** @type {(storey: number) => boolean} */
  #hides = () => false;

  /**
   * @template N, C
   * @param {Engine<N, C, never, never>} engine
   * @param {Content} content
   * @param {string} id
   * @param {ModelOptions} options
   */
  static async load(engine, content, id, options) {
    const data = choose(id, await content.describe(id, options), options), shape = shapeOf(data, options.form ?? "near", options.progress);
    checkPaint(data, options.paint ?? {});
    const glb = await engine.parse(await content.bytes(shape.ref, options), content, []);
    const model = new LoadedModel(engine, glb, data, shape, options.schedule);
    if (options.paint) model.paint(options.paint);
    return model;
  }

  /**
   * @param {Engine<Node, Clip, never, never>} engine
   * @param {Glb<Node, Clip>} glb
   * @param {Model | Variant} data
   * @param {Shape} shape
   * @param {Schedule} [schedule]
   */
  constructor(engine, glb, data, shape, schedule) {
    super(() => this.#light());
    this.#engine = engine;
    this.#glb = glb;
    this.#shape = shape;
    this.#schedule = schedule;
    this.#mask = new Mask(glb);
    this.#glow = new Glow(engine, glb.root);
    /** The model's JSON, or the variant's. */
    this.data = data;
    this.object = engine.root(data.name);
    this.clips = glb.clips;
    this.paintGroups = paintGroups(data);
    engine.attach(glb.root, this.object);
  }

  /**
   * The node to turn for a wheel, a door or a limb.
   * @param {string} name
   */
  joint(name) {
    return this.#glb.node(name);
  }

  /**
   * Groups that are left out go back to their baked colours.
   * @param {Paint} paint
   */
  paint(paint) {
    checkPaint(this.data, paint);
    for (const [node, primitive] of this.#glb.primitives) {
      const ranges = this.#shape.ranges.filter((range) => range.node === node && range.paint);
      if (!ranges.length) continue;
      primitive.setColors(repainted(this.#bakedOf(node, primitive), ranges, paint));
    }
  }

  /**
   * Hides these storeys and shows the others.
   * @param {Storeys} [storeys]
   */
  hide(storeys) {
    this.#hides = storeyTest(storeys);
    // Painting needs the indices that hiding wipes.
    for (const [node, primitive] of this.#glb.primitives) this.#bakedOf(node, primitive);
    this.#mask.set(this.#shape.ranges.filter((range) => this.#hides(range.storey)), []);
    this.#light();
  }

  show() {
    this.hide([]);
  }

  dispose() {
    this.#glow.dispose();
    this.#glb.dispose();
    this.#engine.remove(this.object);
  }

  /**
   * @param {number} node
   * @param {{ triangles(): Triangles }} primitive
   */
  #bakedOf(node, primitive) {
    const baked = this.#baked.get(node) ?? primitive.triangles();
    this.#baked.set(node, baked);
    return baked;
  }

  #light() {
    const { windows, form } = this.#shape;
    this.#glow.light(windows.filter((window) => !this.#hides(window.storey)), form, this.steppedHour, this.#schedule);
  }
}
