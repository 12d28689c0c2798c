/** @import { Anchor, Bounds, CellData, Level, Placement, Vec3 } from "kiln-runtime/wire" */
/** @import { Page, Update } from "../page.js" */
import { loadLevel } from "kiln-runtime/three";
import { MathUtils, Vector3 } from "three";
import { ask } from "../api.js";
import { linkTo } from "../catalogue.js";
import { h, refill, section } from "../dom.js";
import { LevelEditor } from "../edit/level.js";
import { minimap } from "../space/minimap.js";
import { NavigationOverlay } from "../space/navigation.js";
import { anchorLines, boxLines, colliderLines, gateLines, laneLines, Overlay } from "../space/overlays.js";
import { hours, meshoptDecoder, Space } from "../space/space.js";
import { setStatus } from "../status.js";

/** @typedef {Page<`level/${string}`>} LevelPage */

/**
 * The places that can be flown to.
 * @param {Level} level
 * @returns {Anchor[]}
 */
function placesOf({ spawns = [], markers = [], circuit, arena }) {
  const grid = (circuit?.grid.slice(0, 1) ?? []).map((pose) => ({ ...pose, name: "starting grid" }));
  const nodes = Object.entries(circuit?.nodes ?? {}).sort(([, a], [, b]) => a - b).map(([name, distance]) => {
    const { centreline = [], distance: distances = [] } = circuit ?? {};
    const i = Math.min(Math.max(distances.findLastIndex((each) => each <= distance), 0), centreline.length - 2);
    const [at, next] = centreline.slice(i);
    return { name, at, turn: MathUtils.radToDeg(Math.atan2(next[0] - at[0], next[2] - at[2])) };
  });
  const zones = (arena?.zones ?? []).map((zone) => ({ ...zone, turn: 0 }));
  const teams = (arena?.teams ?? []).flatMap((team) => team.spawns.map((spawn, i) => ({ ...spawn, name: `${team.name} ${i + 1}` })));
  return [...spawns, ...markers, ...grid, ...nodes, ...zones, ...teams];
}

/**
 * @param {Bounds} bounds
 * @param {Vector3} point
 */
const distanceTo = ({ min, max }, point) => point.clone().clamp(new Vector3(...min), new Vector3(...max)).distanceTo(point);

/**
 * A link to the very variant that stands in the level.
 * @param {LevelPage["content"]} content
 * @param {Placement} placement
 */
async function linkOf(content, { use = "", variant }) {
  if (!content.manifest.assets[use]) return use;
  const { variants = [] } = use.startsWith("building/") ? await content.describe(/** @type {`building/${string}`} */ (use)) : {};
  const found = variants.find(({ name }) => name === variant);
  const query = found ? `?${new URLSearchParams({ tier: String(found.tier), design: found.design, variant: String(found.variant) })}` : "";
  return h("a", { href: linkTo(use) + query }, use);
}

/**
 * The level as it was last built, under the editor's handles.
 * @param {LevelPage} page
 * @param {Space} space
 * @param {LevelEditor} editor
 * @returns {Promise<Update>}
 */
async function showBuild(page, space, editor) {
  const { id, panel, controls, signal } = page, pickedBox = new Overlay("#f0803c", true), settings = h("div");
  let { content } = page, drawMap = () => {}, pending = 0, picks = 0, swapping = false;
  const level = await loadLevel(content, id, {
    meshoptDecoder,
    // Unlike a game, it reaches further as the camera draws back.
    near: () => 120 + Math.min(space.orbit.getDistance(), 250),
    far: () => 900 + 3 * space.orbit.getDistance(),
    // A swap draws one frame, when it is whole.
    onCell: () => swapping || space.touch(),
    onError: (error) => setStatus({ trouble: String(error) }),
  });
  signal.addEventListener("abort", () => level.dispose());

  /**
   * @param {Vector3} point
   * @returns {Promise<CellData[]>}
   */
  const dataNear = (point) => Promise.all(level.data.cells.filter(({ bounds }) => distanceTo(bounds, point) < 80).map((cell) => content.json(cell.data)));
  /** Fixtures are shown round what the camera faces. */
  const nearby = () => dataNear(space.orbit.target);
  const overlays = [
    { name: "cells", color: "#ffffff", lines: async () => level.data.cells.flatMap((cell) => boxLines(cell.bounds)) },
    { name: "colliders", color: "#27e6ff", lines: async () => (await nearby()).flatMap(({ colliders = [] }) => colliders.flatMap(colliderLines)) },
    { name: "anchors", color: "#ff4fd8", lines: async () => [...(await nearby()).flatMap(({ anchors = [] }) => anchors), ...placesOf(level.data)].flatMap(anchorLines) },
    { name: "lanes", color: "#ffe14a", offered: () => level.data.roads, lines: async () => (level.data.roads ? laneLines(await content.json(level.data.roads)) : []) },
    { name: "gates", color: "#ff4a4a", offered: () => level.data.circuit, lines: async () => (level.data.circuit ? gateLines(level.data.circuit) : []) },
  ].map((each) => ({ ...each, overlay: space.uncounted(new Overlay(each.color, each.name === "anchors")) }));
  const navigation = space.uncounted(new NavigationOverlay());

  /** @param {Anchor} place */
  function flyTo({ at: [x, y, z], turn }) {
    const dx = Math.sin(MathUtils.degToRad(turn)), dz = Math.cos(MathUtils.degToRad(turn));
    editor.setPlan(false);
    space.look([x, y + 2.2, z], [x + 12 * dx, y + 2, z + 12 * dz]);
  }

  async function settle() {
    level.update(space.camera);
    await Promise.all([level.settled(), ...overlays.map(async ({ name, lines, overlay }) => overlay.draw(controls.on(name) ? await lines() : []))]);
    await navigation.show(controls.on("navigation"), content, level.data, space.orbit.target);
    if (navigation.visible || overlays.some(({ overlay }) => overlay.visible)) space.touch();
  }

  async function dress() {
    level.hour = controls.number("hour", hours.usual);
    await settle();
    space.light(level.hour);
  }

  /** Names the placement that was clicked, or that is selected, as this build has it. */
  async function describePicked() {
    const call = ++picks, { path } = editor.selection;
    const authored = path[0] === "place" && path.length > 1, name = authored ? path[1] : controls.get("picked");
    const at = authored ? editor.selected?.body?.at : controls.get("at")?.split("_").map(Number);
    const cells = name && at && path.length ? await dataNear(new Vector3(...at)) : [];
    const found = cells.flatMap(({ placements = [] }) => placements).find((placement) => placement.name === name);
    const link = found && (await linkOf(content, found));
    if (call !== picks) return;
    // The editor outlines what the source places by name.
    if (pickedBox.visible || (found && !authored)) space.touch();
    pickedBox.draw(found && !authored ? boxLines(found.bounds) : []);
    editor.picked.replaceChildren(found ? h("p", {}, !authored && h("b", {}, `${name} `), link, " ", h("small", {}, found.variant)) : "");
  }

  async function describe() {
    const map = level.data.minimap && (await minimap(content, level.data.minimap, space, (x, z) => editor.world.surface(x, z)));
    const places = placesOf(level.data).map((place) => h("button", { name: `fly ${place.name}`, onclick: () => flyTo(place) }, place.name));
    const toggles = overlays.filter(({ offered }) => !offered || offered()).map(({ name }) => controls.toggle(name));
    drawMap = map?.draw ?? (() => {});
    refill(settings,
      section("Map", map?.canvas),
      section("Fly to", places.length > 0 && h("div", { className: "buttons" }, ...places)),
      section("Show", controls.slider("hour", hours), ...toggles, level.data.navigation && controls.toggle("navigation"), navigation.note));
    await Promise.all([dress(), describePicked()]);
  }

  space.sky.level = level;
  space.scene.add(level.object, space.uncounted(pickedBox), navigation, ...overlays.map(({ overlay }) => overlay));
  space.onMove = () => {
    level.update(space.camera);
    drawMap();
    clearTimeout(pending);
    pending = setTimeout(() => signal.aborted || settle(), 200);
  };
  editor.selection.listen(describePicked);
  editor.pick = async (pixel) => {
    const caster = space.rayAt(pixel), [hit] = caster.intersectObject(level.object), found = hit && (await level.pick(hit));
    if (hit && navigation.visible) return navigation.click(/** @type {Vec3} */ (hit.point.toArray())).then(() => space.touch());
    if (!found) return editor.selection.set([]);
    // A point on the side of a plateau is on the very edge of its ground, so this one lies a little within.
    const at = caster.ray.at(hit.distance + 0.05, new Vector3()).toArray();
    const made = await ask("source", { asset: id, placement: found.name, at: JSON.stringify(at) });
    editor.selection.set(made?.path ?? [], "bounds" in found ? { picked: found.name, at } : {});
  };
  controls.onChange = dress;
  panel.append(settings);
  await describe();
  page.onBuild((next) => (content = next));
  return async (next) => {
    content = next;
    swapping = true;
    await level.replace(next).then(describe).finally(() => (swapping = false));
  };
}

/**
 * @param {LevelPage} page
 * @returns {Promise<Update | undefined>}
 */
export async function open(page) {
  const space = new Space(page), isBuilt = Object.hasOwn(page.content.manifest.assets, page.id);
  const [editor, built] = await Promise.all([LevelEditor.open(page, space), isBuilt ? page.content.describe(page.id) : undefined]);
  space.shadowReach = 90;
  space.light(hours.usual);
  space.subject = () => editor.bounds() ?? built?.bounds ?? { min: [-50, 0, -50], max: [50, 0, 50] };
  space.restore();
  return isBuilt ? showBuild(page, space, editor) : undefined;
}
