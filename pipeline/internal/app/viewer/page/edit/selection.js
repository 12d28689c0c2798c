/** @import { Controls } from "../controls.js" */
/** @import { Entry } from "./entry.js" */

/** The path that is selected in the document. It lives in the URL, with the point that was clicked. */
export class Selection {
  #controls;
  #root;
  /** @type {(() => unknown)[]} */
  #listeners = [];

  /**
   * @param {Controls} controls
   * @param {() => Entry} root
   */
  constructor(controls, root) {
    this.#controls = controls;
    this.#root = root;
  }

  /** It is empty while what it names is not in the document. A field that is merely unwritten can be selected. */
  get path() {
    const path = this.#controls.get("select")?.split("/").map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~")) ?? [];
    const root = this.#root();
    return path.every((step, i) => root.get(...path.slice(0, i + 1)).exists || root.get(...path.slice(0, i)).field(step)) ? path : [];
  }

  /**
   * @param {string[]} path
   * @param {{ picked?: string, at?: number[] }} [click] The placement that was clicked, and where.
   */
  set(path, { picked = "", at = [] } = {}) {
    this.#controls.set("select", path.map((step) => step.replaceAll("~", "~0").replaceAll("/", "~1")).join("/"));
    this.#controls.set("picked", picked);
    this.#controls.set("at", at.map((metres) => Number(metres.toFixed(3))).join("_"));
    this.#controls.save();
    for (const listener of this.#listeners) listener();
  }

  /** @param {() => unknown} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }
}
