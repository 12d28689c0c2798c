// A town to drive in, with traffic that obeys the lights and people who walk from door to door.
// The address may choose the level, the hour and the numbers: town.html?level=downtown&hour=20&cars=80&people=100
import RAPIER from "@dimforge/rapier3d-compat";
import { openContent } from "kiln-runtime";
import { streamColliders } from "kiln-runtime/rapier";
import { addSky, loadCrowd, loadLevel } from "kiln-runtime/three";
import { loadWorld } from "kiln-runtime/world";
import { Vector3 } from "three";
import { camera, renderer, scene } from "./stage.js";
import { People } from "./town/people.js";
import { Player } from "./town/player.js";
import { Traffic } from "./town/traffic.js";

const asked = new URLSearchParams(location.search);
const id = /** @type {const} */ (`level/${asked.get("level") ?? "harbour"}`), content = await openContent("/generated/");
const [level, world, cars, walkers] = await Promise.all([
  loadLevel(content, id, { onError: reportError }), loadWorld(content, id),
  loadCrowd(content, "model/sedan"), loadCrowd(content, "model/passer-by"), RAPIER.init(),
]);
scene.add(level.object, cars.object, walkers.object);
addSky(scene, renderer, { level, hour: Number(asked.get("hour") ?? 16) });

const physics = new RAPIER.World({ x: 0, y: -9.81, z: 0 }), ground = streamColliders(RAPIER, physics, content, level.data);
export const player = new Player(physics, cars, world.roads, world.spawn("player") ?? world.roads.on(0, 0));
export const traffic = new Traffic(physics, cars, world.roads, player.copy, Number(asked.get("cars") ?? 40));
const doors = (await world.load()).flatMap(({ anchors = [] }) => anchors.filter(({ kind }) => kind === "door"));
export const people = new People(walkers, world, traffic, doors, Number(asked.get("people") ?? 120));
ground.update(player.copy.at);
await ground.settled();

/** Moves everything on by one step of the physics. */
export function step() {
  player.drive();
  traffic.step(physics.timestep);
  people.step(physics.timestep);
  physics.step();
}

let last = performance.now(), owed = 0;
camera.position.fromArray(player.behind);
renderer.setAnimationLoop((now) => {
  // A slow machine plays slowly, where catching up would only make it slower.
  const seconds = Math.min(Math.max(now - last, 0) / 1000, 0.1);
  last = now;
  for (owed += seconds; owed > 0; owed -= physics.timestep) step();
  const [x, y, z] = player.copy.at;
  camera.position.lerp(new Vector3(...player.behind), 5 * seconds);
  camera.lookAt(x, y + 1.8, z);
  ground.update(player.copy.at);
  level.time = traffic.seconds;
  for (const drawn of [level, cars, walkers]) drawn.update(camera);
  renderer.render(scene, camera);
});
