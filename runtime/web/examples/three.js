// A town that streams round the camera, at dusk.
import { openContent } from "kiln-runtime";
import { loadLevel } from "kiln-runtime/three";
import { Color, DirectionalLight, HemisphereLight, PerspectiveCamera, Scene, WebGLRenderer } from "three";

const renderer = new WebGLRenderer({ canvas: /** @type {HTMLCanvasElement} */ (document.querySelector("canvas")), antialias: true });
const scene = new Scene(), camera = new PerspectiveCamera(50, innerWidth / innerHeight, 1, 2000), sun = new DirectionalLight("#ffc890", 1.6);
renderer.setSize(innerWidth, innerHeight);
sun.position.set(-3, 2, 4);
scene.background = new Color("#7d8fc4");
scene.add(new HemisphereLight("#aab8ff", "#554a40", 1.1), sun);

const level = await loadLevel(await openContent("/generated/"), "level/street");
scene.add(level.object);
level.hour = 20;
renderer.setAnimationLoop((milliseconds) => {
  camera.position.set(96 + 70 * Math.sin(milliseconds / 9000), 26, 48 + 70 * Math.cos(milliseconds / 9000));
  camera.lookAt(96, 4, 48);
  level.update(camera);
  renderer.render(scene, camera);
});
