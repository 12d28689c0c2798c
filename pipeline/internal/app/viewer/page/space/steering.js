// Moves a Space's camera by the keyboard and the wheel. Dragging is left to OrbitControls.

/** @import { Vec3 } from "kiln-runtime/wire" */
/** @import { Space } from "./space.js" */
import { Vector3 } from "three";
import { isTyping } from "../dom.js";

/** How each key moves the camera: right, up and forward. @type {Record<string, Vec3>} */
const moves = { KeyW: [0, 0, 1], KeyS: [0, 0, -1], KeyA: [-1, 0, 0], KeyD: [1, 0, 0], KeyE: [0, 1, 0], KeyQ: [0, -1, 0] };

/**
 * Moves towards a pixel, or away from it.
 * @param {Space} space
 * @param {number[]} pixel
 * @param {number} factor What the distance is multiplied by.
 */
function zoom(space, pixel, factor) {
  const { camera, orbit } = space, distance = orbit.getDistance(), forward = camera.getWorldDirection(new Vector3());
  const next = Math.max(distance * factor, Math.min(space.closest, distance));
  const advance = distance - (space.inPlan ? next : distance * factor);
  const { ray } = space.rayAt(pixel);
  const under = ray.at(orbit.target.clone().sub(ray.origin).dot(forward) / ray.direction.dot(forward), new Vector3());
  const eye = camera.position.clone().lerp(under, advance / distance);
  space.look(eye.toArray(), eye.clone().addScaledVector(forward, next).toArray());
}

/**
 * @param {Space} space
 * @param {HTMLElement} stage
 * @param {AbortSignal} signal
 * @returns {(seconds: number) => void} Flies for one frame.
 */
export function steer(space, stage, signal) {
  /** @type {Set<string>} */
  const held = new Set();
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) held.clear();
    else if (moves[event.code]) held.add(event.code);
    else if (event.code === "KeyF") space.frame();
  }, { signal });
  addEventListener("keyup", ({ code }) => held.delete(code), { signal });
  addEventListener("blur", () => held.clear(), { signal });
  stage.addEventListener("wheel", (event) => {
    if (event.target !== space.canvas) return;
    event.preventDefault();
    event.stopPropagation();
    // A pinch on a trackpad comes as small steps with Ctrl held.
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 8 : 1);
    zoom(space, space.pixelOf(event), 1.0015 ** Math.min(Math.max(pixels, -400), 400));
  }, { capture: true, passive: false });

  return (seconds) => {
    for (const key of held) {
      const [right, up, forward] = moves[key], { camera, orbit } = space;
      const step = space.inPlan ? new Vector3(right, 0, -forward) : new Vector3(right, 0, -forward).applyQuaternion(camera.quaternion).add(new Vector3(0, up, 0));
      step.multiplyScalar(seconds * Math.max(orbit.getDistance(), 2 * space.closest));
      space.look(camera.position.add(step).toArray(), orbit.target.add(step).toArray());
    }
  };
}
