// The same city builder in Phaser, from the same project.
/** @import { Vec2 } from "kiln-runtime/wire" */
import { openContent } from "kiln-runtime";
import { loadRoadGrid } from "kiln-runtime/grid";
import { loadLand } from "kiln-runtime/land";
import { addTown } from "kiln-runtime/phaser";
import * as Phaser from "phaser";
import { City } from "./city/city.js";
import { addControls } from "./city/controls.js";

const content = await openContent("city/generated/");
const land = await loadLand(content, "land/country");
const roads = await loadRoadGrid(content, "roadset/town", { land, flat: true });

/** @type {Phaser.Scene} */
const scene = await new Promise((resolve) => {
  const canvas = document.querySelector("canvas") ?? undefined, scale = { mode: Phaser.Scale.RESIZE };
  new Phaser.Game({ type: Phaser.WEBGL, canvas, scale, scene: { create() { resolve(this); } } });
});
export const town = await addTown(scene, content, "isometric/town", { ground: land, roads });
export const city = new City({ roads, buildings: town, catalogue: town.index.things ?? {}, land, flat: true });
city.found();

/** The point of the ground in the middle of the view. */
export const focus = { x: 12, z: 12 };
const camera = scene.cameras.main.setZoom(0.75), marks = scene.add.graphics();
const aim = () => town.lookAt(camera, [focus.x, focus.z]);

/** @type {(event: PointerEvent) => Vec2} */
function ground({ clientX, clientY }) {
  const [x, y] = town.toScene([focus.x, 0, focus.z]);
  return town.toGround(x + (clientX - innerWidth / 2) / camera.zoom, y + (clientY - innerHeight / 2) / camera.zoom);
}

addControls(city, {
  ground,
  pan(east, south) {
    focus.x += east;
    focus.z += south;
  },
  zoom: (factor) => camera.setZoom(Math.min(Math.max(camera.zoom / factor, 0.3), 2)),
  light: (hour) => (town.hour = hour),
  mark(tiles) {
    marks.clear().fillStyle(0xffffff, 0.35);
    for (const [column, row] of tiles) {
      const corners = [[0, 0], [1, 0], [1, 1], [0, 1]].map(([east, south]) => town.toScene([(column + east) * roads.tile, 0, (row + south) * roads.tile]));
      marks.fillPoints(corners.map(([x, y]) => new Phaser.Math.Vector2(x, y)), true);
    }
  },
});

let last = performance.now();
scene.events.on("update", (/** @type {number} */ now) => {
  city.advance(Math.max(now - last, 0) / 1000);
  last = now;
  aim();
  town.update(camera);
});
