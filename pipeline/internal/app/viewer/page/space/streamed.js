/** @import { Camera, Object3D } from "three" */
/** @import { Content } from "kiln-runtime" */
/** @import { Page, Update } from "../page.js" */
import { section } from "../dom.js";
import { hours, Space } from "./space.js";

/** @typedef {{ object: Object3D, update(camera: Camera, seconds: number): void, settled(): Promise<void>, dispose(): void }} Streamed */

/**
 * Shows something that loads as the camera moves. A new build takes its place once it is whole.
 * @param {Page} page
 * @param {(content: Content, space: Space) => Promise<Streamed>} load It also sets the space's subject.
 * @returns {Promise<Update>}
 */
export async function showStreamed(page, load) {
  const { panel, controls, signal } = page, space = new Space(page);
  let shown = await load(page.content, space);
  signal.addEventListener("abort", () => shown.dispose());

  /** @param {Streamed} streamed */
  async function fill(streamed) {
    streamed.update(space.camera, 0);
    await streamed.settled();
    streamed.update(space.camera, 0);
    space.touch();
  }

  space.scene.add(shown.object);
  space.restore();
  space.onMove = () => fill(shown);
  controls.onChange = () => space.light(controls.number("hour", hours.usual));
  space.light(controls.number("hour", hours.usual));
  panel.append(section("Show", controls.slider("hour", hours)) || "");
  await fill(shown);
  return async (content) => {
    const next = await load(content, space);
    await fill(next);
    if (signal.aborted) return next.dispose();
    shown.dispose();
    shown = next;
    space.scene.add(next.object);
  };
}
