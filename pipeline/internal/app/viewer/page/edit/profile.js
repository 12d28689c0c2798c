// A circuit's heights along the lap, in a strip under the picture. Each node can be dragged up and down.

/** @import { Change } from "./edit.js" */
/** @import { World } from "./world.js" */
import { svg } from "../dom.js";
import { startsWith } from "./entry.js";
import { distance, flat, rounded } from "./plane.js";
import { liftTo } from "./sizing.js";

const height = 110, margin = 22;

export class Profile {
  element = svg("svg", { class: "profile", height, role: "img", "aria-label": "Heights along the circuit" });
  /** Called for each move of a drag, and at its end. @type {(path: string[], changes: Change[], done: boolean) => void} */
  onDrag = () => {};
  /** The scale is held during a drag, or the node would run from the pointer. @type {{ low: number, high: number } | undefined} */
  #held;

  /**
   * @param {World} world
   * @param {string[]} selected
   */
  draw(world, selected) {
    const { nodes, spans } = world.lap;
    this.element.toggleAttribute("hidden", selected[0] !== "circuit" || !spans.length);
    if (this.element.hasAttribute("hidden")) return;
    let run = 0;
    const samples = spans.map((span) => span.map((point, i) => {
      run += i && distance(flat(point), flat(span[i - 1]));
      return { along: run, y: point[1], ground: world.ground(point[0], point[2]) };
    }));
    const all = samples.flat(), heights = all.flatMap(({ y, ground }) => [y, ground]);
    const scale = this.#held ?? { low: Math.min(...heights) - 4, high: Math.max(...heights) + 10 };
    const perMetre = (height - 2 * margin) / (scale.high - scale.low), width = this.element.clientWidth - 2 * margin;
    const xOf = (/** @type {number} */ along) => margin + (width * along) / run;
    const yOf = (/** @type {number} */ metres) => height - margin - (metres - scale.low) * perMetre;
    const dots = nodes.map(({ entry, at }, i) => {
      const x = xOf(samples[i]?.[0].along ?? run), isChosen = startsWith(selected, entry.path);
      const dot = svg("circle", { class: isChosen ? "chosen" : "", "data-node": entry.key, cx: x, cy: yOf(at[1]), r: 6 });
      const lift = (/** @type {number} */ pixels) => liftTo(entry.get("at"), rounded(at[1] + pixels / perMetre, 0.5), world.ground(at[0], at[2]));
      dot.addEventListener("pointerdown", (event) => this.#drag(event, entry.path, scale, lift));
      return svg("g", {}, dot, svg("text", { x, y: height - 6 }, entry.key), isChosen && svg("text", { x, y: yOf(at[1]) - 10 }, `${rounded(at[1], 0.1)} m`));
    });
    this.element.replaceChildren(
      svg("path", { class: "ground", d: `M${xOf(0)},${height - margin} ${all.map(({ along, ground }) => [xOf(along), yOf(ground)]).join(" ")}V${height - margin}Z` }),
      svg("path", { class: "deck", d: `M${all.map(({ along, y }) => [xOf(along), yOf(y)]).join(" ")}` }), ...dots);
  }

  /**
   * @param {PointerEvent} start
   * @param {string[]} path
   * @param {{ low: number, high: number }} scale
   * @param {(pixels: number) => Change[]} lift
   */
  #drag(start, path, scale, lift) {
    const ended = new AbortController(), { signal } = ended;
    const changesAt = (/** @type {PointerEvent} */ { clientY }) => (Math.abs(start.clientY - clientY) < 2 ? [] : lift(start.clientY - clientY));
    this.#held = scale;
    this.element.setPointerCapture(start.pointerId);
    this.element.addEventListener("pointermove", (event) => this.onDrag(path, changesAt(event), false), { signal });
    this.element.addEventListener("lostpointercapture", () => {
      ended.abort();
      this.#held = undefined;
    }, { signal });
    this.element.addEventListener("pointerup", (event) => {
      this.#held = undefined;
      this.onDrag(path, changesAt(event), true);
    }, { signal });
  }
}
