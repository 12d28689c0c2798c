// Draws outlines and handles over the picture, and says which is under the pointer. It is apart from the
// 3D scene, so that a drag never waits for a frame of the level.

/** @import { Vec2, Vec3 } from "kiln-runtime/wire" */
/** @import { Space } from "../space/space.js" */
/** @import { Handle, Thing } from "./edit.js" */
import { svg } from "../dom.js";
import { distance, encloses, least, nearestOn, rounded } from "./plane.js";

/**
 * @typedef {object} View
 * @property {Thing[]} things
 * @property {Thing} [selected]
 * @property {Thing} [hovered]
 * @property {string[]} path What is selected, which may be one vertex.
 * @property {Map<Thing, { severity: string, message: string }>} faults
 * @property {boolean} editable
 * @property {{ at: Vec3, text: string }} [caption]
 * @property {Vec3} [snapped]
 */

/** More things than this hide the level that they belong to, so the furthest are left out. */
const mostThings = 400;

const shapes = {
  point: "M-5,0a5,5 0 1,0 10,0a5,5 0 1,0 -10,0", vertex: "M0,-6.5 6.5,0 0,6.5 -6.5,0Z", size: "M-4.5,-4.5h9v9h-9Z", height: "M0,-7 6.5,5h-13Z",
  turn: "M-6,0a6,6 0 1,0 12,0a6,6 0 1,0 -12,0", add: "M-1.5,-6h3v4.5h4.5v3h-4.5v4.5h-3v-4.5h-4.5v-3h4.5Z",
};

/** @type {WeakMap<Thing, Vec3[][]>} */
const linesKept = new WeakMap();

/** @param {Thing} thing */
export function linesOf(thing) {
  const lines = linesKept.get(thing) ?? thing.lines();
  linesKept.set(thing, lines);
  return lines;
}

/**
 * Lines at round coordinates, which give a plan its scale.
 * @param {Space} space
 */
function gridOf(space) {
  const { clientWidth, clientHeight } = space.canvas, corner = space.rayAt([0, 0]).ray.origin, pixel = space.pixelSize([0, 0, 0]);
  const power = 10 ** Math.floor(Math.log10(60 * pixel)), step = power * ([1, 2, 5].find((times) => times * power >= 60 * pixel) ?? 10);
  /** @type {(from: number, pixels: number) => [number, number][]} */
  const ticks = (from, pixels) => Array.from({ length: Math.ceil((pixels * pixel) / step) }, (_, i) => {
    const metres = (Math.ceil(from / step) + i) * step;
    return [rounded(metres), (metres - from) / pixel];
  });
  const [across, down] = [ticks(corner.x, clientWidth), ticks(corner.z, clientHeight)];
  return svg("g", { class: "grid" },
    svg("path", { d: [...across.map(([, x]) => `M${x},0V${clientHeight}`), ...down.map(([, y]) => `M0,${y}H${clientWidth}`)].join("") }),
    ...across.map(([metres, x]) => svg("text", { x: x + 3, y: clientHeight - 3 }, String(metres))),
    ...down.map(([metres, y]) => svg("text", { x: clientWidth - 3, y: y - 3, "text-anchor": "end" }, String(metres))));
}

export class Board {
  element = svg("svg", { class: "handles" });
  #space;
  /** @type {{ thing: Thing, handle: Handle, pixel: Vec2 }[]} */
  #handles = [];
  /** @type {{ thing: Thing, lines: Vec2[][] }[]} */
  #outlines = [];

  /** @param {Space} space */
  constructor(space) {
    this.#space = space;
  }

  /** @param {View} view */
  draw({ things, selected, hovered, path, faults, editable, caption, snapped }) {
    this.#handles = [];
    this.#outlines = [];
    const shown = new Set([...this.#inView(things), ...faults.keys()]);
    // What is selected is drawn last, and so lies on top.
    if (selected) shown.delete(selected);
    const groups = [...shown, ...(selected ? [selected] : [])].map((thing) => {
      const fault = faults.get(thing), isLit = thing === selected || thing === hovered || Boolean(fault);
      const handles = editable ? [...thing.grips, ...(thing === selected ? thing.handles((at) => this.#space.pixelSize(at)) : [])] : [];
      const looks = [thing.entry.path[0], thing === selected && "selected", thing === hovered && "hovered", fault?.severity];
      const anchor = thing.body?.at ?? (isLit ? linesOf(thing).flat()[0] : undefined);
      return svg("g", { class: looks.filter(Boolean).join(" "), "data-thing": thing.entry.path.join(".") },
        (isLit || !thing.solid) && this.#outline(thing),
        ...handles.map((handle) => this.#handle(thing, handle, path)),
        isLit && anchor && !(caption && thing === selected) && this.#label(anchor, fault ? `${thing.entry.key}: ${fault.message}` : thing.entry.path.findLast((step) => !/^\d+$/.test(step)) ?? ""));
    });
    const ring = snapped && this.#space.project(snapped);
    const extras = [ring && svg("circle", { class: "snapped", cx: ring[0], cy: ring[1], r: 12 }), caption && this.#label(caption.at, caption.text)];
    this.element.replaceChildren(...(this.#space.inPlan && editable ? [gridOf(this.#space)] : []), ...groups, ...extras.flatMap((extra) => extra || []));
  }

  /** @param {Thing[]} things */
  #inView(things) {
    const { camera, orbit, canvas, inPlan } = this.#space, { clientWidth, clientHeight } = canvas;
    const range = inPlan ? Infinity : Math.max(6 * orbit.getDistance(), 200), eye = camera.position;
    const measured = things.flatMap((thing) => {
      const at = thing.solid || thing.grips.length === 1 ? thing.body?.at : undefined, pixel = at && this.#space.project(at);
      // Something long may cross the picture though its first point is far outside.
      if (!at) return [{ thing, away: 0 }];
      const isSeen = pixel && (!thing.solid || (pixel[0] >= 0 && pixel[0] <= clientWidth && pixel[1] >= 0 && pixel[1] <= clientHeight));
      const away = Math.hypot(at[0] - eye.x, at[1] - eye.y, at[2] - eye.z);
      return isSeen && away < range ? [{ thing, away }] : [];
    });
    return measured.sort((a, b) => a.away - b.away).slice(0, mostThings).map(({ thing }) => thing);
  }

  /** @param {Thing} thing */
  #outline(thing) {
    /** @type {Vec2[][]} */
    const lines = [];
    for (const line of linesOf(thing)) {
      lines.push([]);
      // A line breaks where it passes behind the camera.
      for (const pixel of line.map((point) => this.#space.project(point))) {
        if (pixel) lines[lines.length - 1].push(pixel);
        else lines.push([]);
      }
    }
    const drawn = lines.filter((line) => line.length > 1);
    this.#outlines.push({ thing, lines: drawn });
    return svg("path", { class: "outline", d: drawn.map((line) => `M${line.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ")}`).join("") });
  }

  /**
   * @param {Thing} thing
   * @param {Handle} handle
   * @param {string[]} path
   */
  #handle(thing, handle, path) {
    const foot = this.#space.project(handle.at);
    if (!foot) return undefined;
    /** @type {Vec2} */
    const pixel = [foot[0], foot[1] - (handle.above ?? 0)];
    const root = handle.kind === "turn" && thing.body ? this.#space.project(thing.body.at) : foot;
    const isChosen = handle.kind === "vertex" && String(handle.selects) === String(path);
    this.#handles.push({ thing, handle, pixel });
    return svg("g", {},
      root && distance(root, pixel) > 0 && svg("path", { class: "stem", d: `M${root}L${pixel}` }),
      svg("path", { class: `handle ${handle.kind}${isChosen ? " chosen" : ""}`, "data-handle": handle.name, d: shapes[handle.kind], transform: `translate(${pixel})` }));
  }

  /**
   * @param {Vec3} at
   * @param {string} text
   */
  #label(at, text) {
    const pixel = this.#space.project(at), longest = 70;
    if (!pixel) return undefined;
    const onRight = pixel[0] > 0.6 * this.#space.canvas.clientWidth;
    const place = { x: pixel[0] + (onRight ? -11 : 11), y: pixel[1] + 20, "text-anchor": onRight ? "end" : "start" };
    return svg("text", place, text.length > longest ? `${text.slice(0, longest)}…` : text);
  }

  /** @param {Vec2} pixel */
  handleAt(pixel) {
    // Of two in one place, the later is on top.
    return least(this.#handles.toReversed(), (drawn) => Math.round(distance(drawn.pixel, pixel) / 2), 5);
  }

  /**
   * The thing whose line is under the pointer.
   * @param {Vec2} pixel
   */
  outlineAt(pixel) {
    const lines = this.#outlines.filter(({ thing }) => !thing.solid).flatMap(({ thing, lines: own }) => own.map((line) => ({ thing, line })));
    return least(lines, ({ line }) => nearestOn(line, pixel).gap, 4)?.thing;
  }

  /**
   * Whether the pointer is within a solid thing that is outlined.
   * @param {Thing} thing
   * @param {Vec2} pixel
   */
  isWithin(thing, pixel) {
    const [foot = [], top = []] = this.#outlines.find((drawn) => drawn.thing === thing)?.lines ?? [];
    const sides = foot.length === top.length ? foot.slice(1).map((corner, i) => [foot[i], corner, top[i + 1], top[i]]) : [];
    return Boolean(thing.solid) && [foot, top, ...sides].some((ring) => encloses(ring, pixel));
  }
}
