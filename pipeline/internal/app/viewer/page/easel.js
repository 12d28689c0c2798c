import { crisp, h, penOf, svg } from "./dom.js";

/** @typedef {{ color: string, points: number[][], label?: string }} Mark An outline, or a dot, in the picture's pixels. */

/** A flat picture that fills the stage. Its marks are one pixel of the screen wide at any size, and so cover no art. */
export class Easel {
  #canvas = h("canvas", { className: "flat" });
  #marks = /** @type {SVGSVGElement} */ (svg("svg", { class: "flat marks" }));
  pen = penOf(this.#canvas);

  /** @param {HTMLElement} stage */
  constructor(stage) {
    stage.classList.add("chequered");
    stage.append(this.#canvas, this.#marks);
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    crisp(Object.assign(this.#canvas, { width, height }));
    this.#marks.setAttribute("viewBox", `0 0 ${width} ${height}`);
  }

  /** @param {Mark[]} marks */
  mark(marks) {
    const size = this.#canvas.width / 60;
    this.#marks.replaceChildren(...marks.flatMap(({ color, points, label }) => {
      const [x, y] = points[0], outline = svg("path", { d: `M${points.join("L")}Z`, stroke: color, "stroke-width": points.length > 1 ? 1 : 5 });
      return label ? [outline, svg("text", { x: x + size / 4, y: y + size, "font-size": size }, label)] : [outline];
    }));
  }

  /** @param {MouseEvent} event */
  pixelAt({ clientX, clientY }) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.#marks.getScreenCTM()?.inverse());
  }
}
