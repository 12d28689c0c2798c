// The toolbar and the pointer of the two city builders.
/** @import { Vec2 } from "kiln-runtime/wire" */
/** @import { City } from "./city.js" */
import { lineOf, tools } from "./city.js";

/**
 * What a game does with its view.
 * @typedef {object} View
 * @property {(event: PointerEvent) => Vec2} ground The x and z under the pointer.
 * @property {(east: number, south: number) => void} pan
 * @property {(factor: number) => void} zoom
 * @property {(tiles: Vec2[]) => void} mark Shows the tiles that a tool is about to change.
 * @property {(hour: number) => void} light
 */

/** @type {(city: City, view: View) => void} */
export function addControls(city, view) {
  const bar = document.body.appendChild(Object.assign(document.createElement("form"), { id: "tools" }));
  for (const tool of ["pan", ...tools]) {
    const choice = Object.assign(document.createElement("input"), { type: "radio", name: "tool", value: tool, checked: tool === "pan" });
    bar.appendChild(document.createElement("label")).append(choice, tool);
  }
  const clock = Object.assign(document.createElement("input"), { type: "range", max: "24", step: "0.25", value: "14" });
  bar.appendChild(document.createElement("label")).append("hour", clock);
  clock.addEventListener("input", () => view.light(Number(clock.value)));
  const status = bar.appendChild(document.createElement("output"));

  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const chosen = () => String(new FormData(bar).get("tool"));
  /** @type {{ tool: string, from: Vec2 } | undefined} */
  let drag;
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    drag = { tool: event.button ? "pan" : chosen(), from: view.ground(event) };
  });
  canvas.addEventListener("pointermove", (event) => {
    const to = view.ground(event), { tool, from } = drag ?? { tool: chosen(), from: to };
    view.mark(tool === "pan" ? [] : lineOf(city.tileAt(...from), city.tileAt(...to)));
    if (tool === "pan") view.pan(from[0] - to[0], from[1] - to[1]);
  });
  canvas.addEventListener("pointerup", (event) => {
    const done = !drag || drag.tool === "pan" || city.use(drag.tool, city.tileAt(...drag.from), city.tileAt(...view.ground(event)));
    status.value = done ? "" : "Not there";
    drag = undefined;
    view.mark([]);
  });
  canvas.addEventListener("wheel", (event) => view.zoom(event.deltaY > 0 ? 1.15 : 1 / 1.15));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}
