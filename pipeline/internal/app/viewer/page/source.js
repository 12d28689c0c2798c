import { h } from "./dom.js";

/** @typedef {{ severity: string, file: string, line: number, column: number, message: string, hint: string, source?: string }} Diagnostic */

/** @param {Diagnostic} diagnostic */
export function problemOf({ severity, file, line, column, message, hint, source }) {
  return h("article", {},
    h("small", {}, file ? `${file}:${line}:${column} · ${severity}` : severity),
    h("p", {}, h("b", {}, message)),
    source !== undefined && h("pre", {}, `${source}\n${[...source].slice(0, column - 1).join("").replace(/[^\t]/gu, " ")}^`),
    hint && h("p", {}, hint));
}

/**
 * An element that comes to show the line which defines an asset, or one of a level's placements.
 * @param {string} asset
 * @param {string} [placement]
 */
export function sourceLine(asset, placement = "") {
  const element = h("div");
  fetch(`/api/source?${new URLSearchParams({ asset, placement })}`).then(async (response) => {
    if (response.status !== 200) return;
    /** @type {Diagnostic} */
    const { file, line, source = "" } = await response.json();
    element.append(h("small", {}, `${file}:${line}`), h("pre", {}, source.trim()));
  }, () => element.append(h("small", {}, "The server is away.")));
  return element;
}
