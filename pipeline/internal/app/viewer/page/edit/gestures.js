// A gesture is a drag of a handle, or a tool in hand. Each shows what it would change until it is finished.

/** @import { Vec2 } from "kiln-runtime/wire" */
/** @import { Space } from "../space/space.js" */
/** @import { Change, Handle, Pointer } from "./edit.js" */
/** @import { Snapper } from "./snap.js" */
/** @import { Step, Tool } from "./tools.js" */
/** @import { World } from "./world.js" */
import { patched } from "./entry.js";
import { distance, flat, minus, plus, raised } from "./plane.js";
import { snap } from "./snap.js";

/** @typedef {{ space: Space, grid: () => number }} Surface */
/** What would be saved now, and where the pointer is. @typedef {{ path?: string[], changes: Change[], pointer?: Pointer }} Preview */

/**
 * @param {Surface} surface
 * @param {World} world
 * @param {Snapper} snapper
 * @param {Vec2} free
 * @param {MouseEvent} event
 * @returns {Pointer}
 */
function pointerAt({ space, grid }, world, snapper, free, event) {
  const scale = { grid: event.altKey ? 0 : grid(), pixel: space.pixelSize(raised(free, world.ground(...free))) };
  return { ...snap(world, snapper, free, scale), free, rise: 0, shift: event.shiftKey, alt: event.altKey };
}

export class Drag {
  /** Set once the pointer has gone further than a click's. */
  moved = false;
  #surface;
  #world;
  #start;

  /**
   * @param {Surface} surface
   * @param {World} world
   * @param {Handle} handle
   * @param {Vec2} start The pixel that was pressed.
   */
  constructor(surface, world, handle, start) {
    this.#surface = surface;
    this.#world = world;
    this.handle = handle;
    this.#start = start;
  }

  /**
   * @param {PointerEvent} event
   * @returns {Preview}
   */
  to(event) {
    const { space } = this.#surface, { handle } = this, pixel = space.pixelOf(event);
    this.moved ||= distance(pixel, this.#start) > 3;
    if (!this.moved && handle.kind !== "add") return { changes: [] };
    // The handle keeps its distance from the pointer, so that grabbing a roof does not move a house under it.
    const foot = space.project(handle.at) ?? this.#start, { ray } = space.rayAt(plus(foot, minus(pixel, this.#start)));
    const free = handle.kind === "height" ? flat(handle.at) : this.#world.strike(ray, handle.level ? handle.at[1] : undefined);
    if (!free) return { changes: [] };
    const pointer = pointerAt(this.#surface, this.#world, handle, free, event);
    // From far off, a pixel would be too coarse a step of height.
    pointer.rise = (this.#start[1] - pixel[1]) * Math.min(space.pixelSize(handle.at), 0.25);
    return { changes: handle.drag(pointer), pointer };
  }
}

export class Drawing {
  /** One for each click so far. @type {(Step & { at: Vec2 })[]} */
  #steps = [];
  #surface;

  /**
   * @param {Surface} surface
   * @param {Tool} tool
   * @param {string[]} chosen
   */
  constructor(surface, tool, chosen) {
    this.#surface = surface;
    this.tool = tool;
    this.chosen = chosen;
  }

  /** What the clicks so far have made. @returns {Preview} */
  get made() {
    return { path: this.#steps[0]?.path, changes: this.#steps.flatMap(({ changes }) => changes) };
  }

  get isEnough() {
    return this.#steps.length >= Math.max(this.tool.least?.(this.chosen) ?? 0, 1);
  }

  /**
   * What a click here would make. Finishes is set if it would add nothing more.
   * @param {World} base
   * @param {MouseEvent} event
   * @returns {Preview & { step?: Step, finishes?: boolean }}
   */
  to(base, event) {
    const { space } = this.#surface, { made } = this, world = base.with(patched(base.root, made.changes));
    const free = world.strike(space.rayAt(space.pixelOf(event)).ray);
    if (!free) return made;
    const isAt = (/** @type {{ at: Vec2 } | undefined} */ step) => step && distance(step.at, free) < 9 * space.pixelSize(raised(free, world.ground(...free)));
    const pointer = pointerAt(this.#surface, world, { snaps: this.tool.snaps }, free, event), last = this.#steps.at(-1);
    const closes = made.path && world.root.get(...made.path, "outline").exists && isAt(this.#steps[0]);
    if (closes || isAt(last) || (last && distance(last.at, pointer.at) === 0)) return { ...made, finishes: true };
    // A road may close on its own first point, but does not join its own side.
    if (made.path && String(pointer.target?.road?.path) === String(made.path)) pointer.target = undefined;
    const step = this.tool.add({ world, pointer, chosen: this.chosen, path: made.path });
    return step ? { path: step.path, changes: [...made.changes, ...step.changes], pointer, step } : made;
  }

  /**
   * Says whether the drawing is finished.
   * @param {World} base
   * @param {MouseEvent} event
   */
  click(base, event) {
    const { step, pointer, finishes } = this.to(base, event);
    if (step && pointer) this.#steps.push({ ...step, at: pointer.at });
    return this.isEnough && (finishes || !this.tool.least?.(this.chosen));
  }

  /** Takes back the last click. */
  back() {
    this.#steps.pop();
  }

  restart() {
    this.#steps = [];
  }
}
