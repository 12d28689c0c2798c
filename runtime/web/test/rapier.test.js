import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import RAPIER from "@dimforge/rapier3d-compat";
import { Raycaster, Vector3 } from "three";
import { build, write } from "../../../pipeline/internal/testing/checks/browser.mjs";
import { openContent } from "../src/index.js";
import { streamColliders } from "../src/rapier.js";
import { loadLevel } from "../src/three.js";

test("Rapier's ground, roads and roofs lie where three.js draws them, and leave with the player", async (t) => {
  const project = write({ "kiln.yaml": "", "levels/a.yaml": `model: shed
parts: {walls: {box: [8, 3, 6]}, roof: {prism: [8, 2, 6], above: walls}}
---
level: a
terrain: {size: [190, 100], noise: {height: 3, size: 40}, features: {down: {shape: hill, at: [95, 50], radius: 45, height: 22}}}
roads: {under: {through: [[6, 50], [184, 50]], ground: tunnel}}
place: {shed: {use: shed, at: [20, 20], turn: 30}}
` });
  t.after(() => rmSync(project, { recursive: true }));
  build(project);
  await RAPIER.init();
  const content = await openContent(pathToFileURL(`${project}/generated`), { fetch: async (url) => new Response(await readFile(url)) });
  const drawn = await loadLevel(content, "level/a", { near: 999 }), world = new RAPIER.World({ x: 0, y: 0, z: 0 });
  const solid = streamColliders(RAPIER, world, content, drawn.data);
  drawn.update(drawn.object);
  solid.update([95, 0, 50]);
  await Promise.all([drawn.settled(), solid.settled()]);
  drawn.object.updateMatrixWorld();
  world.step();
  for (let x = 1.13; x < 189; x += 3.7) {
    for (let z = 1.21; z < 99; z += 3.3) {
      const [seen] = new Raycaster(new Vector3(x, 50, z), new Vector3(0, -1, 0)).intersectObject(drawn.object);
      const felt = world.castRay(new RAPIER.Ray({ x, y: 50, z }, { x: 0, y: -1, z: 0 }), 99, true);
      assert.ok(Math.abs(seen.distance - felt.timeOfImpact) < 0.06, `at ${x}, ${z}: ${seen.distance} and ${felt.timeOfImpact}`);
    }
  }
  solid.update([9999, 0, 0]);
  assert.equal(world.colliders.len(), 0);
});
