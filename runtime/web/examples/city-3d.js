// A city builder in three.js. Its content is the project in city/.
/** @import { Vec2 } from "kiln-runtime/wire" */
import { openContent } from "kiln-runtime";
import { addSky, createDistrict, loadLand, loadRoadGrid } from "kiln-runtime/three";
import { BoxGeometry, Group, Mesh, MeshBasicMaterial, Vector3 } from "three";
import { City } from "./city/city.js";
import { addControls } from "./city/controls.js";
import { camera, renderer, scene } from "./stage.js";

const content = await openContent("city/generated/");
const land = await loadLand(content, "land/country", { props: 600 });
const roads = await loadRoadGrid(content, "roadset/town", { land });
const buildings = createDistrict(content, { near: 240 });
const sky = addSky(scene, renderer, { shadows: 400 }), marks = new Group();
scene.add(land.object, roads.object, buildings.object, marks);

const ids = /** @type {const} */ (["building/house", "building/shop", "building/apartments"]);
const catalogue = Object.fromEntries(await Promise.all(ids.map(async (id) => [id, await content.describe(id)])));
export const city = new City({ roads, buildings, catalogue, land });
city.found();

/** The point of the ground that the camera looks at, and how far off it is. */
export const focus = { x: 12, z: 12, distance: 190 };

function aim() {
  const { x, z, distance } = focus, height = Math.max(land.natural(x, z), land.liquid.height);
  camera.position.set(x + 0.35 * distance, height + 0.6 * distance, z + 0.72 * distance);
  camera.lookAt(x, height, z);
  camera.near = distance / 20;
  camera.updateProjectionMatrix();
  camera.updateMatrixWorld();
}

/** Steps along the pointer's ray until it meets the ground. @type {(event: PointerEvent) => Vec2} */
function ground({ clientX, clientY }) {
  const at = camera.position.clone();
  const way = new Vector3((2 * clientX) / innerWidth - 1, 1 - (2 * clientY) / innerHeight, 1).unproject(camera).sub(at).normalize();
  for (let step = 0; step < 24; step++) at.addScaledVector(way, at.y - Math.max(land.height(at.x, at.z), land.liquid.height));
  return [at.x, at.z];
}

const mark = new Mesh(new BoxGeometry(roads.tile - 1, 0.2, roads.tile - 1), new MeshBasicMaterial({ transparent: true, opacity: 0.35, depthTest: false }));

addControls(city, {
  ground,
  pan(east, south) {
    focus.x += east;
    focus.z += south;
    aim();
  },
  zoom: (factor) => (focus.distance = Math.min(Math.max(focus.distance * factor, 30), 900)),
  light: (hour) => (sky.hour = buildings.hour = hour),
  mark(tiles) {
    marks.clear();
    for (const [column, row] of tiles) {
      const x = (column + 0.5) * roads.tile, z = (row + 0.5) * roads.tile, copy = mark.clone();
      copy.position.set(x, land.height(x, z), z);
      marks.add(copy);
    }
  },
});

let last = performance.now();

/** @param {number} now */
export function frame(now) {
  city.advance(Math.max(now - last, 0) / 1000);
  last = now;
  aim();
  land.update(camera);
  roads.update(camera, now / 1000);
  buildings.update(camera);
  renderer.render(scene, camera);
}

renderer.setAnimationLoop(frame);
