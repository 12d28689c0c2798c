// What the three.js examples share: a scene, and a picture of it that fills the window.
import { PerspectiveCamera, Scene, WebGLRenderer } from "three";

export const renderer = new WebGLRenderer({ canvas: /** @type {HTMLCanvasElement} */ (document.querySelector("canvas")), antialias: true });
export const scene = new Scene();
export const camera = new PerspectiveCamera(50, 1, 0.5, 3000);

function fit() {
  renderer.setSize(innerWidth, innerHeight, false);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}

addEventListener("resize", fit);
fit();
