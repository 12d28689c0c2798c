// The editor of a level: it joins the document, the handles, the tools and the panel to the pointer and the keyboard.

/** @import { Bounds, Vec2, Vec3 } from "kiln-runtime/wire" */
/** @import { Page } from "../page.js" */
/** @import { Space } from "../space/space.js" */
/** @import { Change, Survey, Thing } from "./edit.js" */
/** @import { Preview } from "./gestures.js" */
/** @import { Tool } from "./tools.js" */
import { Box3, Vector3 } from "three";
import { ask } from "../api.js";
import { h, isTyping, refill } from "../dom.js";
import { deletion, duplication, nudged } from "./actions.js";
import { Board, linesOf } from "./board.js";
import { SourceDocument } from "./document.js";
import { patched, writtenOf } from "./entry.js";
import { Drag, Drawing } from "./gestures.js";
import { Inspector } from "./inspector.js";
import { optionsOf, palette } from "./palette.js";
import { heading, raised, rounded, turned } from "./plane.js";
import { Profile } from "./profile.js";
import { historyButtons, toolButton } from "./toolbar.js";
import { tools } from "./tools.js";
import { knownBoxes, World } from "./world.js";

/** @type {Survey} */
const unsurveyed = { routes: {}, poses: {} };
const grids = [1, 0.5, 2, 4, 8];
/** @type {Record<string, Vec2>} */
const arrows = { ArrowUp: [0, 1], ArrowDown: [0, -1], ArrowLeft: [1, 0], ArrowRight: [-1, 0] };

export class LevelEditor {
  /** Selects what the built level has at a pixel. @type {(pixel: Vec2) => unknown} */
  pick = () => this.selection.set([]);
  #page;
  #space;
  #source;
  #board;
  #inspector;
  #profile = new Profile();
  #toolbar = h("div", { className: "toolbar" });
  #toolbox = h("div", { className: "toolbar tools" });
  #palette = h("div");
  /** The level as the gesture in hand would leave it. */
  #shown;
  /** @type {Preview} */
  #preview = { changes: [] };
  /** @type {Thing | undefined} */
  #hovered;
  /** @type {Drag | undefined} */
  #drag;
  /** @type {Drawing | undefined} */
  #drawing;
  /** The document's epoch when the gesture began. */
  #epoch = 0;
  /** What was last chosen for each tool. @type {Map<Tool, string[]>} */
  #choices = new Map();

  /**
   * @param {Page} page
   * @param {Space} space
   */
  static async open(page, space) {
    const editor = new LevelEditor(page, space, await SourceDocument.open(page));
    await editor.#survey();
    return editor;
  }

  /**
   * @param {Page} page
   * @param {Space} space
   * @param {SourceDocument} source
   */
  constructor(page, space, source) {
    const { stage, panel, signal } = page;
    this.#page = page;
    this.#space = space;
    this.#source = source;
    this.selection = source.selection;
    this.world = this.#shown = new World(source.root, unsurveyed);
    this.#board = new Board(space);
    this.#inspector = new Inspector(source, {
      canRename: ({ path }) => path[0] !== "params" && source.root.get(...path.slice(0, -1)).form.sort === "names",
      remove: (entry) => source.edit(deletion(entry, this.world), { select: [] }),
      duplicate: (entry) => this.#save(duplication(entry, this.world)),
    }, signal);
    this.picked = this.#inspector.picked;
    stage.append(this.#board.element, this.#profile.element, this.#toolbar, this.#toolbox);
    panel.append(this.#palette, this.#inspector.element);
    this.#listen();
    this.#listButtons();
  }

  get selected() {
    return this.world.thingAt(this.selection.path);
  }

  get #surface() {
    return { space: this.#space, grid: () => this.#page.controls.chosen("grid", grids) };
  }

  /** What the camera frames: the selection, or else everything. @returns {Bounds | undefined} */
  bounds() {
    const { selected } = this, things = selected ? [selected] : this.world.things;
    const points = things.flatMap((thing) => [...linesOf(thing).flat(), ...thing.grips.map(({ at }) => at)]);
    if (!points.length || (!selected && this.world.root.get("osm").exists)) return undefined;
    const box = new Box3().setFromPoints(points.map((point) => new Vector3(...point))).expandByVector(new Vector3(8, 0, 8));
    return { min: box.min.toArray(), max: box.max.toArray() };
  }

  /** @param {boolean} inPlan */
  setPlan(inPlan) {
    if (inPlan !== this.#space.inPlan) this.#space.setPlan(inPlan);
    this.#listButtons();
  }

  #listen() {
    const { stage, signal } = this.#page, source = this.#source;
    this.#page.onBuild(() => source.reload().then(() => this.#survey()));
    source.listen(() => {
      this.world = this.world.with(source.root);
      if (source.epoch !== this.#epoch && this.#preview.changes.length && (this.#drag || this.#drawing?.made.path)) {
        source.notice.say(`${source.file} has just been changed elsewhere, so this edit was not made.`);
        this.#drag = undefined;
        this.#drawing?.restart();
      }
      this.#epoch = source.epoch;
      this.#show(this.#drag ? this.#preview : this.#drawing?.made);
      this.#listButtons();
    });
    this.#epoch = source.epoch;
    this.selection.listen(() => this.#draw());
    this.#space.onDraw = () => this.#draw();
    this.#space.onClick((pixel, event) => this.#click(pixel, event));
    this.#profile.onDrag = (path, changes, done) => {
      this.selection.set(path);
      if (done) this.#save({ changes });
      else this.#show({ changes });
    };
    stage.addEventListener("pointerdown", (event) => this.#press(event), { capture: true });
    stage.addEventListener("pointermove", (event) => this.#move(event));
    stage.addEventListener("pointerup", (event) => this.#release(event));
    stage.addEventListener("pointercancel", () => this.#cancel());
    addEventListener("keydown", (event) => {
      if (!this.#onKey(event)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    }, { signal, capture: true });
  }

  /** Asks where things came to stand. What a mistake kept from being laid stays where it last was. */
  async #survey() {
    const root = this.#source.saved;
    /** @type {Survey | undefined} */
    const laid = await ask("layout", { asset: this.#page.id });
    const isWhole = !this.#source.problems.some(({ severity }) => severity === "error");
    if (!laid || root !== this.#source.saved) return;
    const poses = Object.entries(laid.poses).map(([key, pose]) => [key, { ...pose, root }]);
    const kept = isWhole ? unsurveyed : this.world.survey;
    this.world = new World(this.#source.root, {
      routes: { ...kept.routes, ...laid.routes }, poses: { ...kept.poses, ...Object.fromEntries(poses) }, ground: laid.ground ?? kept.ground,
    });
    this.#show(this.#preview);
  }

  /** @param {Preview} [preview] */
  #show(preview = { changes: [] }) {
    this.#preview = preview;
    this.#shown = this.world.with(patched(this.world.root, preview.changes));
    this.#draw();
  }

  /** @param {Preview} preview */
  #save({ changes, path }) {
    this.#drag = undefined;
    this.#drawing?.restart();
    this.#show();
    if (!this.#source.editable) return;
    this.#source.edit(changes, { epoch: this.#epoch, select: path });
    if (path && changes.length) this.selection.set(path);
  }

  #draw() {
    const world = this.#shown, { changes, pointer } = this.#preview, path = this.#preview.path ?? this.selection.path;
    const isBare = !this.#page.controls.on("handles", true), selected = world.thingAt(path);
    const faults = new Map(this.#source.problems.toReversed().flatMap((problem) => {
      const thing = world.thingAt(problem.path);
      return thing && !(thing === selected && changes.length) ? [[thing, problem]] : [];
    }));
    /** @type {Vec3 | undefined} */
    const at = pointer && raised(pointer.at, this.#drag?.handle.level ? this.#drag.handle.at[1] : world.surface(...pointer.at));
    world.selected = path;
    this.#board.draw({
      things: isBare || !this.#source.editable ? [] : world.things, selected, path, faults, editable: this.#source.editable && !isBare,
      hovered: this.#hovered && world.thingAt(this.#hovered.entry.path),
      caption: at && { at, text: this.#caption(changes, selected) }, snapped: pointer?.target && at,
    });
    this.#profile.draw(world, path);
  }

  /**
   * Says what is about to be written.
   * @param {Change[]} changes
   * @param {Thing} [thing]
   */
  #caption(changes, thing) {
    const { root } = this.#shown, { target, at } = this.#preview.pointer ?? {};
    const joined = target?.road ?? (target?.point?.path[0] === "points" || target?.point?.path[0] === "roads" ? target.point : undefined);
    if (joined && (this.#drag?.handle ?? this.#drawing?.tool)?.snaps === "roads") return `join ${joined.path[1]}`;
    if (!thing || this.#drag?.handle.kind === "vertex" || this.#drag?.handle.kind === "add" || this.#drawing?.made.path) return `[${at?.join(", ")}]`;
    if (this.#drawing) return thing.entry.tree ? writtenOf(thing.entry.tree) : "";
    const names = new Set(changes.map(({ path }) => path[thing.entry.path.length]).filter(Boolean));
    return [...names].map((name) => root.get(...thing.entry.path, name).tree).map((tree) => (tree ? `${tree.key}: ${writtenOf(tree)}` : "")).join("  ");
  }

  /**
   * The handle that a press at a pixel would drag.
   * @param {Vec2} pixel
   */
  #grabbed(pixel) {
    const found = this.#board.handleAt(pixel), selected = this.#shown.thingAt(this.selection.path);
    const isOnSelected = selected && (this.#board.outlineAt(pixel) === selected || this.#board.isWithin(selected, pixel));
    const canMove = this.#source.editable && this.#page.controls.on("handles", true);
    return found ?? (isOnSelected && canMove && selected.body ? { thing: selected, handle: selected.body } : undefined);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const pixel = this.#space.pixelOf(event);
    const found = event.target === this.#space.canvas && event.button === 0 && !this.#drawing && this.#grabbed(pixel);
    if (!found) return;
    event.stopPropagation();
    this.#space.canvas.focus();
    this.#space.canvas.setPointerCapture(event.pointerId);
    this.#drag = new Drag(this.#surface, this.world, found.handle, pixel);
    const { kind, selects = found.thing.entry.path } = found.handle;
    if (kind === "point" || kind === "vertex") this.selection.set(selects);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const { canvas } = this.#space, pixel = this.#space.pixelOf(event);
    if (this.#drag) return this.#show(this.#drag.to(event));
    if (event.buttons) return;
    if (this.#drawing) return this.#show(event.target === canvas ? this.#drawing.to(this.world, event) : this.#drawing.made);
    const found = event.target === canvas ? this.#grabbed(pixel) : undefined, hovered = found?.thing ?? this.#board.outlineAt(pixel);
    canvas.style.cursor = found ? { height: "ns-resize", add: "copy" }[/** @type {string} */ (found.handle.kind)] ?? "move" : "";
    canvas.title = found?.handle.name ?? "";
    if (hovered === this.#hovered) return;
    this.#hovered = hovered;
    this.#draw();
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const drag = this.#drag;
    if (!drag) return;
    const { changes } = drag.to(event), pixel = this.#space.pixelOf(event);
    this.#save({ changes, path: drag.handle.kind === "add" ? drag.handle.selects : undefined });
    // What is selected may hide something that stands on it.
    if (!drag.moved && !changes.length && !this.#board.handleAt(pixel) && !this.#board.outlineAt(pixel)) this.pick(pixel);
  }

  /**
   * @param {Vec2} pixel
   * @param {PointerEvent} event
   */
  #click(pixel, event) {
    if (!this.#drawing) {
      const thing = this.#board.outlineAt(pixel);
      return thing ? this.selection.set(thing.entry.path) : this.pick(pixel);
    }
    return this.#drawing.click(this.world, event) ? this.#finish(this.#drawing) : this.#show(this.#drawing.made);
  }

  /** @param {Drawing} drawing */
  #finish(drawing) {
    this.#save(drawing.made);
    if (!drawing.tool.stays) this.#takeTool(undefined);
  }

  #cancel() {
    this.#drag = undefined;
    this.#show();
  }

  /**
   * Says whether it used the key.
   * @param {KeyboardEvent} event
   */
  #onKey(event) {
    const { key } = event, drawing = this.#drawing;
    if (key === "Escape" && this.#drag) this.#cancel();
    else if (key === "Escape" && drawing) this.#takeTool(undefined);
    else if (isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return false;
    else if (key === "Enter" && drawing?.isEnough) this.#finish(drawing);
    else if ((key === "Backspace" || key === "Delete") && drawing?.made.path) this.#stepBack(drawing);
    else if (event.code === "KeyP") this.setPlan(!this.#space.inPlan);
    else if (event.code === "KeyH") this.#toggleHandles();
    else return !(event.target instanceof HTMLInputElement) && this.#nudge(event);
    return true;
  }

  /** @param {Drawing} drawing */
  #stepBack(drawing) {
    drawing.back();
    this.#show(drawing.made);
  }

  /**
   * The arrows move the selection by the grid, the way that they point on the screen. [ and ] turn it.
   * @param {KeyboardEvent} event
   */
  #nudge({ key, shiftKey }) {
    const { selected } = this, { path } = this.selection, spin = { "[": 15, "]": -15 }[key];
    const handle = selected?.grips.find(({ selects }) => String(selects) === String(path)) ?? selected?.body;
    if (spin && selected?.entry.field("turn")) {
      const turn = selected.entry.get("turn");
      this.#save({ changes: turn.set(rounded(heading(turned([0, 1], (turn.number ?? 0) + spin)), 1)) });
      return true;
    }
    if (!arrows[key] || !handle) return false;
    const { x, z } = this.#space.camera.getWorldDirection(new Vector3()), step = this.#surface.grid() * (shiftKey ? 10 : 1);
    const [dx, dz] = turned(arrows[key], rounded(heading([x, z]), 90));
    this.#save({ changes: nudged(handle, [dx * step, dz * step]) });
    return true;
  }

  #toggleHandles() {
    const { controls } = this.#page;
    controls.set("handles", controls.on("handles", true) ? "0" : "");
    this.#listButtons();
    this.#draw();
  }

  /** @param {Tool | undefined} tool */
  #takeTool(tool) {
    const options = tool ? optionsOf(tool, this.#source) : [], usual = tool?.choice?.usual?.filter((name) => options.includes(name));
    const drawing = tool && new Drawing(this.#surface, tool, []);
    /** @param {string[]} chosen */
    const choose = async (chosen) => {
      if (!drawing) return;
      drawing.chosen = chosen;
      drawing.restart();
      this.#choices.set(drawing.tool, chosen);
      const box = drawing.tool.name === "Place" && (await ask("bounds", { use: chosen[0] }));
      if (box) knownBoxes.set(chosen[0], box);
    };
    choose((tool && this.#choices.get(tool)) ?? (usual?.length ? usual : options.slice(0, 1)));
    this.#drawing = drawing;
    this.#hovered = undefined;
    this.#palette.replaceChildren(drawing ? palette(drawing.tool, options, drawing.chosen, choose) : "");
    this.#inspector.element.hidden = Boolean(tool);
    this.#space.canvas.style.cursor = tool ? "crosshair" : "";
    this.#listButtons();
    this.#show();
  }

  #listButtons() {
    const { controls } = this.#page, { editable, root } = this.#source, held = this.#drawing?.tool;
    refill(this.#toolbar,
      ...historyButtons(this.#source),
      toolButton("Plan", "Look straight down (P)", () => this.setPlan(!this.#space.inPlan), this.#space.inPlan),
      toolButton("Frame", "Show the selection, or everything (F)", () => this.#space.frame()),
      editable && toolButton("Handles", "Show the handles (H)", () => this.#toggleHandles(), controls.on("handles", true)),
      editable && controls.select("grid", grids));
    refill(this.#toolbox,
      editable && toolButton("Select", "Select and drag (Escape)", () => this.#takeTool(undefined), !held),
      ...tools.filter((tool) => editable && tool.offered(root)).map((tool) => toolButton(tool.name, tool.help, () => this.#takeTool(tool), tool === held)));
  }
}
