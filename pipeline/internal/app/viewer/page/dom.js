/** @typedef {Node | string | false | undefined} Child */

/**
 * Makes an element. Strings become text, so nothing from a source is ever read as HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} properties
 * @param {Child[]} children
 * @returns {NoInfer<HTMLElementTagNameMap[Tag]>}
 */
export function h(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flatMap((child) => child || []));
  return element;
}

/**
 * A titled group of a side panel. With nothing in it, there is none.
 * @param {string} title
 * @param {Child[]} children
 */
export const section = (title, ...children) => h("section", { hidden: !children.some(Boolean) }, h("h2", {}, title), ...children);

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {HTMLCanvasElement} canvas */
export const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/**
 * Calls back on every frame until a signal ends it.
 * @param {AbortSignal} signal
 * @param {(seconds: number) => void} draw Is given the time since the last frame.
 */
export function everyFrame(signal, draw) {
  let last = performance.now();
  requestAnimationFrame(function frame(now) {
    if (signal.aborted) return;
    requestAnimationFrame(frame);
    draw(Math.min(Math.max(now - last, 0) / 1000, 0.2));
    last = now;
  });
}
