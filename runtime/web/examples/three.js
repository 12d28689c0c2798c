// A town that streams round the camera, at dusk.
import { openContent } from "kiln-runtime";
import { addSky, loadLevel } from "kiln-runtime/three";
import { camera, renderer, scene } from "./stage.js";

const level = await loadLevel(await openContent("/generated/"), "level/street", { onError: reportError });
scene.add(level.object);
addSky(scene, renderer, { level, hour: 19 });
renderer.setAnimationLoop((milliseconds) => {
  camera.position.set(96 + 70 * Math.sin(milliseconds / 9000), 26, 48 + 70 * Math.cos(milliseconds / 9000));
  camera.lookAt(96, 4, 48);
  level.update(camera);
  renderer.render(scene, camera);
});
