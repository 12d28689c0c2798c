// A city builder: a row of buildings that go up beside a baked street. A click knocks one down.
import { ArcRotateCamera } from "@babylonjs/core/Cameras/arcRotateCamera.js";
import { Engine } from "@babylonjs/core/Engines/engine.js";
import { HemisphericLight } from "@babylonjs/core/Lights/hemisphericLight.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Scene } from "@babylonjs/core/scene.js";
import { openContent } from "kiln-runtime";
import { createDistrict, loadLevel } from "kiln-runtime/babylon";

const engine = new Engine(document.querySelector("canvas"), true), scene = new Scene(engine);
addEventListener("resize", () => engine.resize());
scene.useRightHandedSystem = true;
scene.clearColor.set(0.75, 0.85, 0.95, 1);
const camera = new ArcRotateCamera("camera", 1.2, 1.1, 120, new Vector3(96, 0, 70), scene);
camera.attachControl();
new HemisphericLight("sky", new Vector3(0.4, 1, 0.6), scene).intensity = 1.2;

const content = await openContent("/generated/");
const level = await loadLevel(scene, content, "level/street", { onError: reportError }), district = createDistrict(scene, content);
await Promise.all([0.25, 0.5, 0.75, 1].map((progress, i) => district.add(`home-${i}`, "building/terrace", { at: [72 + 16 * i, 0, 106], progress })));
scene.onPointerPick = (_, hit) => district.remove(district.pick(hit) ?? "");
engine.runRenderLoop(() => {
  level.update(camera);
  district.update(camera);
  scene.render();
});
