import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import RAPIER from "@dimforge/rapier3d-compat";
import { Texture } from "three";
import { FBXLoader } from "three/addons/loaders/FBXLoader.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { blankPage, build, launch, repository, serveFiles, write } from "../../../pipeline/internal/testing/checks/browser.mjs";
import { openContent } from "../src/index.js";
import { describeCollider, streamColliders } from "../src/rapier.js";
import { posedByThree } from "./figures.js";

const packs = resolve(repository, process.env.KILN_CORPUS ?? "", "..", "packs");
const skip = !(process.env.KILN_CORPUS && existsSync(packs)) && "there are no packs beside KILN_CORPUS";
const bytesOf = (name) => new Uint8Array(readFileSync(join(packs, name))).buffer;

function built(t, yaml) {
  const project = write({ "kiln.yaml": "sources: [a.yaml]", "a.yaml": yaml });
  t.after(() => rmSync(project, { recursive: true }));
  cpSync(packs, join(project, "packs"), { recursive: true });
  build(project);
  return project;
}

/** How far a point of one list can be from every point of the other. */
function gap(a, b) {
  const from = (points, others) => Math.max(...points.map(([x, y, z]) => others.reduce((least, p) => Math.min(least, (x - p[0]) ** 2 + (y - p[1]) ** 2 + (z - p[2]) ** 2), Infinity)));
  return Math.sqrt(Math.max(from(a, b), from(b, a)));
}

test("the fox and the survivor run in both engines as three.js plays their source files", { skip }, async (t) => {
  const project = built(t, `model: fox
file: packs/fox/Fox.glb
scale: 0.01
materials: {fox_material: {paint: fur}}
---
model: survivor
file: packs/kenney-character/characterMedium.fbx
materials: {skin: {texture: packs/kenney-character/survivorMaleB.png, paint: fur}}
clips: {Run: {file: packs/kenney-character/run.fbx, animation: "Root|Run"}}
`);
  const times = [0.1, 0.27, 0.5];
  const fox = await new GLTFLoader().register(() => ({ name: "blank", loadTexture: async () => new Texture() })).parseAsync(bytesOf("fox/Fox.glb"), "");
  const [survivor, moves] = ["characterMedium", "run"].map((name) => new FBXLoader().parse(bytesOf(`kenney-character/${name}.fbx`), ""));
  const sources = {
    fox: posedByThree(fox.scene, fox.animations.find(({ name }) => name === "Run"), times, 0.01),
    survivor: posedByThree(survivor, moves.animations.find(({ name }) => name === "Root|Run"), times, 0.01),
  };
  const [browser, server] = await Promise.all([launch(), serveFiles(project)]);
  t.after(() => [server.close(), browser.close()]);
  for (const engine of ["three", "babylon"]) {
    const { page, errors } = await blankPage(t, browser, server.url, engine);
    for (const [name, poses] of Object.entries(sources)) {
      const { points, pictures } = await page.evaluate(async (args) => {
        const [runtime, figures] = await Promise.all([import("kiln-runtime"), import("../test/figures.js")]);
        return figures[args.engine](await runtime.openContent("/generated/"), `model/${args.name}`, args.times);
      }, { engine, name, times });
      const worst = Math.max(...poses.map((pose, i) => gap(pose, points[i])));
      t.diagnostic(`${name} in ${engine}: ${(1000 * worst).toFixed(3)} mm`);
      assert.ok(worst < 0.001 && gap(points[0], points[1]) > 0.05, `${name} in ${engine} is ${worst} m from its source`);
      assert.equal(new Set(pictures).size, times.length + 1, "each pose, and the paint, draws another picture");
    }
    assert.deepEqual(errors, []);
  }
});

/** Drives a car along -Z at the ramp, and gives the greatest height and the least z that it reaches. */
async function drive(project, id) {
  const content = await openContent(pathToFileURL(`${project}/generated`), { fetch: async (url) => new Response(await readFile(url)) });
  const world = new RAPIER.World({ x: 0, y: -9.81, z: 0 }), solid = streamColliders(RAPIER, world, content, await content.describe(id));
  solid.update([20, 0, 40]);
  await solid.settled();
  const body = world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(20, 0.8, 70));
  world.createCollider(RAPIER.ColliderDesc.cuboid(0.8, 0.2, 1.3).setMass(900), body);
  const car = world.createVehicleController(body);
  car.setIndexForwardAxis = 2;
  [[-0.8, -1.2], [0.8, -1.2], [-0.8, 1.2], [0.8, 1.2]].forEach(([x, z], i) => {
    car.addWheel({ x, y: -0.1, z }, { x: 0, y: -1, z: 0 }, { x: 1, y: 0, z: 0 }, 0.3, 0.35);
    car.setWheelSuspensionStiffness(i, 60);
    car.setWheelSuspensionCompression(i, 4);
    car.setWheelSuspensionRelaxation(i, 4);
    car.setWheelMaxSuspensionForce(i, 1e5);
    car.setWheelEngineForce(i, 1000);
  });
  let highest = 0, furthest = Infinity;
  for (let step = 0; step < 360; step++) {
    car.updateVehicle(world.timestep);
    world.step();
    highest = Math.max(highest, body.translation().y);
    furthest = Math.min(furthest, body.translation().z);
  }
  return { highest, furthest };
}

test("a Rapier car drives over the ramp, and is stopped by its box", { skip }, async (t) => {
  await RAPIER.init();
  const colliders = ["mesh", "hull", "box"];
  const project = built(t, colliders.map((collider) => `model: ${collider}-ramp
file: packs/kenney-racing/ramp.glb
scale: [10, 6, 10]
origin: base
collider: ${collider}
---
level: ${collider}
terrain: {size: [40, 120], origin: [0, -30]}
place: {ramp: {use: ${collider}-ramp, at: [20, 45]}}
`).join("---\n"));
  for (const collider of colliders) {
    const { highest, furthest } = await drive(project, `level/${collider}`);
    assert.ok(collider === "box" ? furthest > 48 : highest > 2.3 && furthest < 35, `on its ${collider} the car rose to ${highest} and got to ${furthest}`);
  }
});

test("a hull with no volume never reaches Rapier", async () => {
  await RAPIER.init();
  const world = new RAPIER.World({ x: 0, y: 0, z: 0 }), hull = (...points) => describeCollider(RAPIER, { shape: "hull", material: "a", points });
  assert.deepEqual([hull(), hull([1, 1, 1], [1, 1, 1], [1, 1, 1]), hull([0, 0, 0], [1, 1, 1], [2, 2, 2], [3, 3, 3])], [null, null, null]);
  world.createCollider(hull([0, 1, 0], [4, 1, 0], [0, 1, 4], [4, 1, 4]));
  world.step();
  assert.ok(Math.abs(world.castRay(new RAPIER.Ray({ x: 1, y: 3, z: 1 }, { x: 0, y: -1, z: 0 }), 9, true).timeOfImpact - 2) < 1e-4);
});
