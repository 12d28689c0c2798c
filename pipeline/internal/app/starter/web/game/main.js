// A walk round the village. Save any of its sources, and the change shows here.
/// <reference types="vite/client" />
/** @import { Vec3 } from "kiln-runtime/wire" */
import { openContent } from "kiln-runtime";
import { addSky, loadLevel } from "kiln-runtime/three";
import { loadWorld } from "kiln-runtime/world";
import { CapsuleGeometry, Mesh, MeshStandardMaterial, PerspectiveCamera, Raycaster, Scene, Vector2, Vector3, WebGLRenderer } from "three";

const id = "level/village", speed = 5, behind = new Vector3(10, 16, 26);
const renderer = new WebGLRenderer({ antialias: true }), scene = new Scene(), camera = new PerspectiveCamera(50, 1, 0.5, 2000);
document.body.prepend(renderer.domElement);

let content = await openContent("generated/");
// The level is what is drawn, and the world answers questions about it.
export const level = await loadLevel(content, id);
let world = await loadWorld(content, id);
addSky(scene, renderer, { level, hour: 15 });

export const player = new Mesh(new CapsuleGeometry(0.35, 1.1).translate(0, 0.9, 0), new MeshStandardMaterial({ color: "#e4572e" }));
player.position.fromArray(world.spawn("player")?.at ?? [0, 0, 0]);
scene.add(level.object, player);

/** The corners that the player has yet to pass. @type {Vec3[]} */
let path = [];
renderer.domElement.addEventListener("click", async ({ clientX, clientY }) => {
  const ray = new Raycaster();
  ray.setFromCamera(new Vector2((2 * clientX) / innerWidth - 1, 1 - (2 * clientY) / innerHeight), camera);
  const [hit] = ray.intersectObject(level.object);
  if (hit) path = (await world.path(player.position.toArray(), hit.point.toArray())) ?? [];
});

/** @param {number} metres */
function walk(metres) {
  while (path.length && metres > 0) {
    const ahead = new Vector3(...path[0]).sub(player.position), gap = ahead.length();
    player.position.add(ahead.clampLength(0, metres));
    if (gap <= metres) path.shift();
    metres -= gap;
  }
}

function fit() {
  renderer.setSize(innerWidth, innerHeight, false);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
addEventListener("resize", fit);
fit();

let last = performance.now();
renderer.setAnimationLoop((now) => {
  walk((speed * (now - last)) / 1000);
  last = now;
  camera.position.addVectors(player.position, behind);
  camera.lookAt(player.position);
  level.update(camera);
  renderer.render(scene, camera);
});

import.meta.hot?.on("kiln:built", async () => {
  content = await content.latest();
  await level.replace(content);
  world = await loadWorld(content, id);
});
