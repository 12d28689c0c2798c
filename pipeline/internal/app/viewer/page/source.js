import { ask } from "./api.js";
import { h } from "./dom.js";

/**
 * @param {string} file
 * @param {number} line
 * @param {string} text
 */
export const excerpt = (file, line, text) => h("div", { className: "excerpt" }, h("small", {}, `${file}:${line}`), h("pre", {}, text.trim()));

/**
 * The line that defines an asset.
 * @param {string} asset
 */
export async function sourceLine(asset) {
  const found = await ask("source", { asset });
  if (!found) return h("small", {}, "No source defines it now.");
  return found.path ? excerpt(found.file, found.line, found.source ?? "") : h("small", {}, `${found.file} has a syntax error.`);
}
