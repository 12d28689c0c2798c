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
 * Replaces an element's children. The control that had the focus hands it, with anything half typed, to its namesake.
 * @param {HTMLElement} element
 * @param {Child[]} children
 */
export function refill(element, ...children) {
  const old = document.activeElement, name = element.contains(old) && old?.getAttribute("name");
  // Taking an input away would otherwise commit it.
  if (name && old instanceof HTMLInputElement) old.onchange = old.onblur = null;
  element.replaceChildren(...children.flatMap((child) => child || []));
  const heir = name && element.querySelector(`[name="${CSS.escape(name)}"]`);
  if (!(heir instanceof HTMLElement)) return;
  heir.focus({ preventScroll: true });
  if (heir instanceof HTMLInputElement && old instanceof HTMLInputElement && old.type === "text" && heir.type === "text") {
    if (old.value !== old.defaultValue) heir.value = old.value;
    heir.setSelectionRange(old.selectionStart, old.selectionEnd);
  }
}

/**
 * Whether a key belongs to a control that is being typed in.
 * @param {KeyboardEvent} event
 */
export function isTyping({ target }) {
  return target instanceof HTMLSelectElement || (target instanceof HTMLInputElement && ["text", "search"].includes(target.type));
}

/**
 * Keeps the pixels of a small picture square when it is enlarged, and smooths a large one that is shrunk.
 * @param {HTMLImageElement | HTMLCanvasElement} picture
 */
export function crisp(picture) {
  const sizing = new ResizeObserver(() => {
    const [width, height] = picture instanceof HTMLImageElement ? [picture.naturalWidth, picture.naturalHeight] : [picture.width, picture.height];
    picture.style.imageRendering = Math.min(picture.clientWidth / width, picture.clientHeight / height) >= 1.5 ? "pixelated" : "";
    if (!picture.isConnected) sizing.disconnect();
  });
  sizing.observe(picture);
  return picture;
}

/**
 * Makes an SVG element.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children.flatMap((child) => child || []));
  return element;
}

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
