/** @import { Object3D } from "three" */
/** @import { Bounds, Vec2 } from "kiln-runtime/wire" */
/** @import { Page } from "../page.js" */
import { addSky } from "kiln-runtime/three";
import { MathUtils, MOUSE, OrthographicCamera, PerspectiveCamera, Raycaster, Scene, TOUCH, Vector2, Vector3, WebGLRenderer } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { counted, everyFrame, h } from "../dom.js";
import { steer } from "./steering.js";

export { MeshoptDecoder as meshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";

/** How far above and below its camera a plan reaches, in metres. */
const planDepth = 2000;

export const hours = { max: 24, step: 0.25, usual: 13, format: (/** @type {number} */ hour) => `${Math.floor(hour)}:${String((hour % 1) * 60).padStart(2, "0")}` };

/** A lit scene under a free camera. It draws only when something has changed. */
export class Space {
  scene = new Scene();
  camera = new PerspectiveCamera(45);
  /** Called before each frame, and gives true if it has moved something. @type {(seconds: number) => boolean} */
  animate = () => false;
  onMove = () => {};
  /** Called after each frame. */
  onDraw = () => {};
  /** What the camera frames when it is asked to. @type {() => Bounds} */
  subject = () => ({ min: [-1, 0, -1], max: [1, 1, 1] });
  /** Scrolling forwards brings what the camera turns about no nearer than this, and pushes it on instead. */
  closest = 10;
  /** Whether it looks straight down, with no perspective. */
  inPlan = false;
  /** Shadows fall at least this many metres round what the camera faces. */
  shadowReach = 0;
  #renderer = new WebGLRenderer({ antialias: true });
  sky = addSky(this.scene, this.#renderer, { fog: false });
  #counts = h("div", { className: "counts" });
  #flat = new OrthographicCamera();
  #uncounted = { triangles: 0, calls: 0 };
  #size = new Vector2();
  /** The way from the target to the camera, which a plan gives back. */
  #slant = new Vector3(0.5, 0.5, 0.9);
  #stale = true;
  #controls;

  /** @param {Page} page */
  constructor({ stage, controls, signal }) {
    const canvas = Object.assign(this.#renderer.domElement, { tabIndex: 0 });
    this.canvas = canvas;
    this.#controls = controls;
    this.camera.position.copy(this.#slant);
    this.orbit = Object.assign(new OrbitControls(this.camera, canvas), { zoomToCursor: true });
    this.#setLens();
    this.orbit.addEventListener("change", () => this.#moved());
    // The counts leave out the shadow pass, which a game may not have.
    const { shadowMap, info } = this.#renderer, drawShadows = shadowMap.render.bind(shadowMap);
    shadowMap.render = (...all) => {
      drawShadows(...all);
      info.reset();
    };
    this.scene.children.forEach((sky) => this.uncounted(sky));
    stage.append(canvas, this.#counts);
    const fly = steer(this, stage, signal);
    const resizing = new ResizeObserver(() => {
      this.#renderer.setDrawingBufferSize(stage.clientWidth, stage.clientHeight, devicePixelRatio);
      this.#measure(stage);
      this.#draw();
    });
    resizing.observe(stage);
    this.#measure(stage);
    everyFrame(signal, (seconds) => {
      fly(seconds);
      if (this.animate(seconds) || this.#stale) this.#draw();
    });
    signal.addEventListener("abort", () => {
      resizing.disconnect();
      this.orbit.dispose();
      this.sky.dispose();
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

  /** Stands the camera where the URL says, or else where it sees all of its subject. */
  restore() {
    const saved = this.#controls.get("camera")?.split("_").map(Number) ?? [];
    if (saved.length === 6 && saved.every(Number.isFinite)) this.look(saved.slice(0, 3), saved.slice(3));
    else this.frame();
  }

  /** @param {Bounds} [bounds] */
  frame({ min, max } = this.subject()) {
    const size = new Vector3(...max).sub(new Vector3(...min)), centre = new Vector3(...min).addScaledVector(size, 0.5);
    // Something wide and flat, as a level is, can be seen whole from nearer.
    const closeness = MathUtils.lerp(1.15, 0.7, Math.min(4 * size.y / Math.max(size.length(), 0.1), 1));
    const across = this.inPlan ? 1.4 * Math.max(size.z, size.x / this.camera.aspect) : size.length() / closeness / Math.min(this.camera.aspect, 1);
    this.#slant.y = Math.max(this.#slant.y, 0.3 * this.#slant.length());
    this.#lookAt(centre, Math.max(across, 0.1));
  }

  /** @param {boolean} inPlan */
  setPlan(inPlan) {
    if (!this.inPlan) this.#slant.subVectors(this.camera.position, this.orbit.target);
    this.#controls.set("plan", inPlan ? "1" : "");
    this.#setLens();
    this.#lookAt(this.orbit.target, this.orbit.getDistance());
  }

  #setLens() {
    this.inPlan = this.#controls.on("plan");
    this.orbit.enableRotate = !this.inPlan;
    this.orbit.mouseButtons.LEFT = this.inPlan ? MOUSE.PAN : MOUSE.ROTATE;
    this.orbit.touches.ONE = this.inPlan ? TOUCH.PAN : TOUCH.ROTATE;
  }

  /**
   * @param {Vector3} target
   * @param {number} distance
   */
  #lookAt(target, distance) {
    // A hair to the south keeps north at the top of a plan.
    const back = this.inPlan ? new Vector3(0, 1, 0.001) : this.#slant.clone();
    this.look(back.setLength(distance).add(target).toArray(), target.toArray());
  }

  /** The camera that the picture is drawn with. */
  get lens() {
    return this.inPlan ? this.#flat : this.camera;
  }

  /**
   * Where a point is in the picture, in pixels. One that is behind the camera is nowhere.
   * @param {number[]} point
   * @returns {Vec2 | undefined}
   */
  project(point) {
    const seen = new Vector3().fromArray(point).applyMatrix4(this.lens.matrixWorldInverse);
    if (!this.inPlan && seen.z > -0.05) return undefined;
    seen.applyMatrix4(this.lens.projectionMatrix);
    return [((1 + seen.x) * this.#size.x) / 2, ((1 - seen.y) * this.#size.y) / 2];
  }

  /** @param {number[]} pixel */
  rayAt([x, y]) {
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2((2 * x) / this.#size.x - 1, 1 - (2 * y) / this.#size.y), this.lens);
    // A plan also shows what is higher than its camera.
    if (this.inPlan) caster.ray.recast(-planDepth);
    return caster;
  }

  /**
   * @param {MouseEvent} event
   * @returns {Vec2}
   */
  pixelOf({ clientX, clientY }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  /**
   * How many metres a pixel covers at a point.
   * @param {number[]} point
   */
  pixelSize(point) {
    const distance = this.inPlan ? this.orbit.getDistance() : this.camera.position.distanceTo(new Vector3().fromArray(point));
    return (2 * distance * Math.tan(MathUtils.degToRad(this.camera.fov / 2))) / this.#size.y;
  }

  /**
   * Leaves something of the viewer's own out of the counts.
   * @template {Object3D} T
   * @param {T} object
   */
  uncounted(object) {
    const tally = (/** @type {number} */ sign) => () => {
      this.#uncounted.triangles += sign * this.#renderer.info.render.triangles;
      this.#uncounted.calls += sign * this.#renderer.info.render.calls;
    };
    object.traverse((node) => Object.assign(node, { onBeforeRender: tally(-1), onAfterRender: tally(1) }));
    return object;
  }

  /** @param {number} hour */
  light(hour) {
    this.sky.hour = hour;
    this.touch();
  }

  /**
   * Calls back at each click of the main button. A drag is no click.
   * @param {(pixel: Vec2, event: PointerEvent) => void} clicked
   */
  onClick(clicked) {
    /** @type {Vec2 | undefined} */
    let down;
    this.canvas.addEventListener("pointerdown", (event) => (down = event.button === 0 ? this.pixelOf(event) : undefined));
    this.canvas.addEventListener("pointerup", (event) => {
      const [x, y] = this.pixelOf(event);
      if (down && Math.hypot(x - down[0], y - down[1]) <= 4) clicked([x, y], event);
      down = undefined;
    });
  }

  /** @param {HTMLElement} stage */
  #measure({ clientWidth, clientHeight }) {
    this.#size.set(clientWidth, clientHeight);
    this.camera.aspect = clientWidth / clientHeight;
    this.#focus();
  }

  #focus() {
    const distance = this.orbit.getDistance(), far = 20 * distance + 3000;
    const top = distance * Math.tan(MathUtils.degToRad(this.camera.fov / 2)), right = top * this.camera.aspect;
    Object.assign(this.camera, { near: distance / 40, far }).updateProjectionMatrix();
    Object.assign(this.#flat, { left: -right, right, top, bottom: -top, near: -planDepth, far: distance + planDepth }).updateProjectionMatrix();
    this.#flat.position.copy(this.camera.position);
    this.#flat.rotation.set(-Math.PI / 2, 0, 0);
    this.camera.updateMatrixWorld();
    this.#flat.updateMatrixWorld();
  }

  #moved() {
    this.#controls.set("camera", [...this.camera.position, ...this.orbit.target].map((value) => Number(value.toFixed(2))).join("_"));
    this.#focus();
    this.onMove();
    this.touch();
  }

  #draw() {
    // In a plan, a shadow would hide where its building ends.
    this.sky.shadows = this.inPlan ? 0 : 2.5 * Math.max(this.orbit.getDistance(), this.shadowReach);
    this.#uncounted = { triangles: 0, calls: 0 };
    this.#renderer.render(this.scene, this.lens);
    const { triangles, calls } = this.#renderer.info.render;
    this.#counts.textContent = `${counted(triangles - this.#uncounted.triangles, "triangle")} · ${counted(calls - this.#uncounted.calls, "draw call")}`;
    this.onDraw();
    this.#stale = false;
  }
}
