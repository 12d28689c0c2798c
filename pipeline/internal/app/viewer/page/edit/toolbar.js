/** @import { SourceDocument } from "./document.js" */
import { editable } from "../api.js";
import { h } from "../dom.js";

/**
 * @param {string} name
 * @param {string} title
 * @param {() => unknown} onclick
 * @param {boolean} [pressed]
 */
export function toolButton(name, title, onclick, pressed) {
  return h("button", { name, title, onclick, ariaPressed: pressed === undefined ? null : String(pressed) }, name);
}

/**
 * They are dimmed and not disabled, which would take the keyboard's focus from them.
 * @param {SourceDocument} source
 */
export function historyButtons(source) {
  if (!editable) return [];
  const undo = toolButton("Undo", "Ctrl+Z", () => source.step("undo")), redo = toolButton("Redo", "Ctrl+Shift+Z", () => source.step("redo"));
  undo.ariaDisabled = String(!source.can("undo"));
  redo.ariaDisabled = String(!source.can("redo"));
  return [undo, redo];
}
