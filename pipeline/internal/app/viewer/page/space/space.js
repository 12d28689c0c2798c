/** @import { Object3D } from "three" */
/** @import { Bounds, Vec3 } from "kiln-runtime/wire" */
/** @import { Page } from "../page.js" */
import { Color, DirectionalLight, HemisphereLight, MathUtils, Mesh, PerspectiveCamera, Raycaster, Scene, Vector2, Vector3, WebGLRenderer } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { counted, everyFrame, h } from "../dom.js";

export { MeshoptDecoder as meshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";

export const hours = { max: 24, step: 0.25, usual: 13, format: (/** @type {number} */ hour) => `${Math.floor(hour)}:${String((hour % 1) * 60).padStart(2, "0")}` };

/** How each key moves the camera: right, up and forward. @type {Record<string, Vec3>} */
const moves = { KeyW: [0, 0, 1], KeyS: [0, 0, -1], KeyA: [-1, 0, 0], KeyD: [1, 0, 0], KeyE: [0, 1, 0], KeyQ: [0, -1, 0] };

/** @param {Object3D} object */
export function shade(object) {
  object.traverse((node) => (node.castShadow = node.receiveShadow = node instanceof Mesh && node.name !== "windows"));
}

/** A lit scene under a free camera. It draws only when something has changed. */
export class Space {
  scene = new Scene();
  camera = new PerspectiveCamera(45);
  /** Called before each frame, and gives true if it has moved something. @type {(seconds: number) => boolean} */
  animate = () => false;
  onMove = () => {};
  /** Shadows fall at least this many metres round what the camera faces. */
  shadowReach = 0;
  #renderer = new WebGLRenderer({ antialias: true });
  #sun = new DirectionalLight();
  #sky = new HemisphereLight();
  #sunward = new Vector3();
  #counts = h("div", { className: "counts" });
  /** @type {Set<string>} */
  #keys = new Set();
  #stale = true;
  #controls;

  /** @param {Page} page */
  constructor({ stage, controls, signal }) {
    const canvas = Object.assign(this.#renderer.domElement, { tabIndex: 0 });
    this.#controls = controls;
    this.orbit = Object.assign(new OrbitControls(this.camera, canvas), { zoomToCursor: true });
    this.orbit.addEventListener("change", () => this.#moved());
    this.#renderer.shadowMap.enabled = this.#sun.castShadow = true;
    // The counts leave out the shadow pass, which a game may not have.
    const { shadowMap, info } = this.#renderer, drawShadows = shadowMap.render.bind(shadowMap);
    shadowMap.render = (...all) => {
      drawShadows(...all);
      info.reset();
    };
    this.#sun.shadow.mapSize.setScalar(2048);
    this.scene.add(this.#sun, this.#sun.target, this.#sky);
    stage.append(canvas, this.#counts);
    canvas.onkeydown = ({ code }) => void (moves[code] && this.#keys.add(code));
    canvas.onkeyup = ({ code }) => void this.#keys.delete(code);
    canvas.onblur = () => this.#keys.clear();
    const resizing = new ResizeObserver(() => {
      this.#renderer.setDrawingBufferSize(stage.clientWidth, stage.clientHeight, devicePixelRatio);
      this.camera.aspect = stage.clientWidth / stage.clientHeight;
      this.#draw();
    });
    resizing.observe(stage);
    this.camera.aspect = stage.clientWidth / stage.clientHeight;
    everyFrame(signal, (seconds) => {
      this.#fly(seconds);
      if (this.animate(seconds) || this.#stale) this.#draw();
    });
    signal.addEventListener("abort", () => {
      resizing.disconnect();
      this.orbit.dispose();
      this.#renderer.dispose();
      this.#renderer.forceContextLoss();
    });
  }

  /** Asks for a new frame. */
  touch() {
    this.#stale = true;
  }

  /**
   * @param {number[]} eye
   * @param {number[]} target
   */
  look(eye, target) {
    this.camera.position.fromArray(eye);
    this.orbit.target.fromArray(target);
    this.orbit.update();
    this.#moved();
  }

  /**
   * Stands the camera where the URL says, or else where it sees all of a box.
   * @param {Bounds} bounds
   * @param {number} closeness
   */
  frame({ min, max }, closeness) {
    const saved = this.#controls.get("camera")?.split("_").map(Number) ?? [];
    if (saved.length === 6 && saved.every(Number.isFinite)) return this.look(saved.slice(0, 3), saved.slice(3));
    const size = new Vector3(...max).sub(new Vector3(...min)), centre = new Vector3(...min).addScaledVector(size, 0.5);
    const distance = Math.max(size.length(), 0.1) / closeness / Math.min(this.camera.aspect, 1);
    this.look(new Vector3(0.5, 0.5, 0.9).setLength(distance).add(centre).toArray(), centre.toArray());
  }

  /**
   * @param {number} hour
   * @param {string} [noon] The colour of the sky by day.
   */
  light(hour, noon = "#b9d4ee") {
    const angle = ((hour - 6) / 13) * Math.PI, height = Math.sin(angle), day = MathUtils.smoothstep(height, -0.2, 0.2), dusk = Math.max(0, 1 - Math.abs(height) * 3.5);
    this.scene.background = new Color("#0d1430").lerp(new Color(noon), day ** 2).lerp(new Color("#e0906a"), 0.4 * dusk);
    this.#sunward.set(Math.cos(angle) - 0.5, Math.max(Math.abs(height), 0.2), 0.65).normalize();
    this.#sun.color.set("#8fa5ff").lerp(new Color("#fff4e0").lerp(new Color("#ffa560"), dusk), day);
    this.#sun.intensity = MathUtils.lerp(0.3, 2, day);
    this.#sky.color.set("#6474c0").lerp(new Color("#e4eeff"), day);
    this.#sky.groundColor.set("#30344c").lerp(new Color("#a89c8c"), day);
    this.#sky.intensity = MathUtils.lerp(0.7, 1.7, day);
    this.touch();
  }

  /**
   * Calls back with what a click strikes. A drag is no click.
   * @param {Object3D} among
   * @param {(hit: import("three").Intersection | undefined) => void} picked
   */
  onPick(among, picked) {
    const canvas = this.#renderer.domElement, down = new Vector2();
    canvas.onpointerdown = ({ offsetX, offsetY }) => void down.set(offsetX, offsetY);
    canvas.onpointerup = ({ offsetX, offsetY }) => {
      if (down.distanceTo(new Vector2(offsetX, offsetY)) > 4) return;
      const ray = new Raycaster();
      ray.setFromCamera(new Vector2((2 * offsetX) / canvas.clientWidth - 1, 1 - (2 * offsetY) / canvas.clientHeight), this.camera);
      picked(ray.intersectObject(among)[0]);
    };
  }

  #moved() {
    this.#controls.set("camera", [...this.camera.position, ...this.orbit.target].map((value) => Number(value.toFixed(2))).join("_"));
    this.onMove();
    this.touch();
  }

  /** @param {number} seconds */
  #fly(seconds) {
    for (const key of this.#keys) {
      const [right, up, forward] = moves[key], step = new Vector3(right, 0, -forward).applyQuaternion(this.camera.quaternion).add(new Vector3(0, up, 0));
      step.multiplyScalar(seconds * Math.max(this.orbit.getDistance(), 20));
      this.look(this.camera.position.add(step).toArray(), this.orbit.target.add(step).toArray());
    }
  }

  #draw() {
    const distance = this.orbit.getDistance(), reach = Math.max(distance, this.shadowReach), { shadow } = this.#sun;
    Object.assign(this.camera, { near: distance / 40, far: 20 * distance + 3000 }).updateProjectionMatrix();
    Object.assign(shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, near: 0, far: 6 * reach }).updateProjectionMatrix();
    shadow.normalBias = reach / 400;
    this.#sun.target.position.copy(this.orbit.target);
    this.#sun.position.copy(this.orbit.target).addScaledVector(this.#sunward, 3 * reach);
    this.#renderer.render(this.scene, this.camera);
    const { info } = this.#renderer;
    this.#counts.textContent = `${counted(info.render.triangles, "triangle")} · ${counted(info.render.calls, "draw call")}`;
    this.#stale = false;
  }
}
