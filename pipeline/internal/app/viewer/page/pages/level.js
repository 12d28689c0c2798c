/** @import { Anchor, CellData, Placement } from "kiln-runtime/wire" */
/** @import { Page, Update } from "../page.js" */
import { loadLevel } from "kiln-runtime/three";
import { MathUtils, Vector3 } from "three";
import { linkTo } from "../catalogue.js";
import { h, section } from "../dom.js";
import { sourceLine } from "../source.js";
import { minimap } from "../space/minimap.js";
import { anchorLines, boxLines, colliderLines, gateLines, laneLines, Overlay } from "../space/overlays.js";
import { hours, meshoptDecoder, shade, Space } from "../space/space.js";

/**
 * @param {Page<`level/${string}`>} page
 * @returns {Promise<Update>}
 */
export async function open(page) {
  const { id, panel, controls, signal } = page, space = new Space(page), selection = new Overlay("#f0803c", true);
  const picked = h("div", {}, h("small", {}, "Click anything for its source. Drag to orbit, and fly with W A S D Q E."));
  let { content } = page, drawMap = () => {}, pending = 0;
  const level = await loadLevel(content, id, {
    meshoptDecoder,
    // Unlike a game, it reaches further as the camera draws back.
    near: () => 120 + Math.min(space.orbit.getDistance(), 250),
    far: () => 900 + 3 * space.orbit.getDistance(),
    onCell(object) {
      shade(object);
      space.touch();
    },
  });
  signal.addEventListener("abort", () => level.dispose());

  /** Fixtures are shown round what the camera faces. @returns {Promise<CellData[]>} */
  const nearby = () => Promise.all(level.data.cells
    .filter(({ bounds: { min, max } }) => space.orbit.target.clone().clamp(new Vector3(...min), new Vector3(...max)).distanceTo(space.orbit.target) < 80)
    .map((cell) => content.json(cell.data)));
  const overlays = Object.entries({
    cells: async () => level.data.cells.flatMap((cell) => boxLines(cell.bounds)),
    colliders: async () => (await nearby()).flatMap(({ colliders = [] }) => colliders.flatMap(colliderLines)),
    anchors: async () => [...(await nearby()).flatMap(({ anchors = [] }) => anchors), ...places()].flatMap(anchorLines),
    lanes: async () => (level.data.roads ? laneLines(await content.json(level.data.roads)) : []),
    gates: async () => (level.data.circuit ? gateLines(level.data.circuit) : []),
  }).map(([name, lines], i) => ({ name, lines, overlay: new Overlay(["#ffffff", "#27e6ff", "#ff4fd8", "#ffe14a", "#ff4a4a"][i], name === "anchors") }));

  /** @returns {Anchor[]} */
  function places() {
    const { spawns = [], markers = [], circuit, arena } = level.data;
    return [...spawns, ...markers, ...(circuit?.grid.slice(0, 1) ?? []).map((pose) => ({ ...pose, name: "grid" })), ...(arena?.zones ?? []).map((zone) => ({ ...zone, turn: 0 }))];
  }

  /** @param {Anchor} place */
  function flyTo({ at: [x, y, z], turn }) {
    const dx = Math.sin(MathUtils.degToRad(turn)), dz = Math.cos(MathUtils.degToRad(turn));
    space.look([x, y + 2.2, z], [x + 12 * dx, y + 2, z + 12 * dz]);
  }

  async function settle() {
    level.hour = controls.number("hour", hours.usual);
    space.light(level.hour, level.data.environment?.sky);
    level.update(space.camera);
    await Promise.all([level.settled(), ...overlays.map(async ({ name, lines, overlay }) => overlay.draw(controls.on(name) ? await lines() : []))]);
    space.touch();
  }

  async function describe() {
    const map = level.data.minimap && (await minimap(content, level.data.minimap, space));
    const offered = overlays.filter(({ name }) => (name !== "lanes" || level.data.roads) && (name !== "gates" || level.data.circuit));
    drawMap = map?.draw ?? (() => {});
    panel.replaceChildren(
      section("Map", map?.canvas),
      section("Fly to", places().length > 0 && h("div", { className: "buttons" }, ...places().map((place) => h("button", { onclick: () => flyTo(place) }, place.name)))),
      section("Show", controls.slider("hour", hours), ...offered.map(({ name }) => controls.toggle(name))),
      section("Selected", picked));
    await settle();
  }

  space.shadowReach = 90;
  space.scene.add(level.object, selection, ...overlays.map(({ overlay }) => overlay));
  space.frame(level.data.bounds, 1.15);
  space.onMove = () => {
    level.update(space.camera);
    drawMap();
    clearTimeout(pending);
    pending = setTimeout(() => signal.aborted || settle(), 200);
  };
  space.onPick(level.object, async (hit) => {
    const found = /** @type {Partial<Placement> | undefined} */ (hit && (await level.pick(hit)));
    const { name, use = "", variant, bounds } = found ?? {};
    selection.draw(bounds ? boxLines(bounds) : []);
    picked.replaceChildren(h("div", {}, h("b", {}, name ?? "Nothing")),
      h("div", {}, content.manifest.assets[use] ? h("a", { href: linkTo(use) }, use) : use, " ", h("small", {}, variant)), name ? sourceLine(id, name) : "");
    space.touch();
  });
  controls.onChange = settle;
  await describe();
  return async (next) => {
    content = next;
    await level.replace(next);
    await describe();
  };
}
