// The controls of the panel, one for each form that a field may have.

/** @import { SourceDocument } from "./document.js" */
/** @import { Field, Indirect, Tree } from "./edit.js" */
/** @import { Entry } from "./entry.js" */
import { h } from "../dom.js";
import { writtenOf, yamlOf } from "./entry.js";

/** Which of the project's names a field takes, by the field's name. @type {Record<string, string[]>} */
const takes = { use: ["buildings", "models"], fill: ["buildings"], material: ["materials"], class: ["roads"], tile: ["tiles"] };

/**
 * @param {SourceDocument} source
 * @param {Entry} entry
 */
function suggestionsFor({ root, names }, { path, key }) {
  const keysOf = (/** @type {string[]} */ ...at) => root.get(...at).entries.map((entry) => entry.key);
  if (key === "along") return [...keysOf("roads"), ...(root.get("circuit").exists ? ["circuit"] : []), ...keysOf("circuit", "branches")];
  if (key === "in") return [...keysOf("areas"), ...keysOf("blocks"), ...keysOf("pads")];
  if (key === "above") return keysOf("parts");
  if (key === "use" && path[0] === "lines") return names.lines ?? [];
  const isBay = path.includes("storeys") && /^\d+$/.test(key);
  const sorts = isBay ? takes.tile : takes[path.at(-2) === "materials" ? "material" : key];
  return Array.isArray(sorts) ? sorts.flatMap((sort) => names[sort] ?? []) : [];
}

/**
 * The params, draws and aliases in a value.
 * @param {Tree} tree
 * @returns {Indirect[]}
 */
const originsOf = (tree) => (tree.from ? [tree.from] : (tree.items ?? []).flatMap(originsOf));

/**
 * @param {SourceDocument} source
 * @param {Indirect} from
 */
export function originNote(source, { kind, text, origin, line }) {
  if (kind === "draw") return h("small", { className: "origin" }, "Drawn at random.");
  const link = h("button", { className: "link", onclick: () => source.selection.set(origin) }, `${origin.join(".")}, line ${line}`);
  return h("small", { className: "origin" }, `${text} comes from `, link);
}

/**
 * The arrow keys step a number, by ten with Shift and by a tenth with Alt.
 * @param {KeyboardEvent} event
 * @param {HTMLInputElement} input
 */
function stepNumber(event, input) {
  const sign = { ArrowUp: 1, ArrowDown: -1 }[event.key], value = Number(input.value || input.placeholder);
  if (!sign || input.list || !Number.isFinite(value)) return false;
  event.preventDefault();
  input.value = String(Number((value + sign * (event.shiftKey ? 10 : event.altKey ? 0.1 : 1)).toFixed(6)));
  return true;
}

/**
 * A box that commits on Enter or on being left, and reverts on Escape.
 * @param {Partial<HTMLInputElement>} properties
 * @param {(text: string) => unknown} commit
 */
export function textBox(properties, commit) {
  const input = h("input", { type: "text", spellcheck: false, autocomplete: "off", ...properties });
  function finish() {
    if (input.value === input.defaultValue) return;
    input.defaultValue = input.value;
    commit(input.value.trim());
  }
  input.onblur = finish;
  input.onkeydown = (event) => {
    if (event.key === "Enter" || stepNumber(event, input)) finish();
    if (event.key !== "Escape") return;
    input.value = input.defaultValue;
    input.blur();
  };
  // Choosing a suggestion is no typing, and needs no Enter.
  input.oninput = (event) => (event instanceof InputEvent && event.inputType !== "insertReplacementText") || finish();
  return input;
}

/**
 * @param {SourceDocument} source
 * @param {Entry} entry
 * @param {Field} [field]
 */
function controlsOf(source, entry, field) {
  const { form, path, tree } = entry, name = `field ${path.join(".")}`, written = tree ? writtenOf(tree) : "";
  /** @param {string} text */
  function commit(text) {
    // Words are taken as they are typed, so that a # or a colon in them needs no quotes.
    const yaml = form.sort === "text" && !/^["'{[]/.test(text) && /: | #|^[#&*!|>%@`]/.test(text) ? yamlOf(text) : text;
    return source.edit(text ? [{ do: "set", path, yaml }] : entry.remove());
  }
  const options = form.enum ?? (form.sort === "truth" ? ["true", "false"] : undefined);
  if (options && (!tree || options.includes(written))) {
    const unset = !(field?.required && tree) && h("option", { value: "" }, field?.default ? `(${field.default})` : "");
    const select = h("select", { name, id: name }, unset, ...options.map((option) => h("option", { selected: option === written }, option)));
    select.onchange = () => commit(select.value);
    return [select];
  }
  const input = textBox({ name, id: name, defaultValue: written, placeholder: field?.default ?? (form.sort === "either" ? form.name : "") ?? "" }, commit);
  const suggestions = options ?? suggestionsFor(source, entry);
  if (suggestions.length) input.setAttribute("list", `${name} list`);
  const list = suggestions.length > 0 && h("datalist", { id: `${name} list` }, ...suggestions.map((value) => h("option", { value })));
  const isColour = /^#[\da-f]{6}$/i.test(entry.text ?? "") || (form.name === "colour" && !tree);
  const swatch = isColour && h("input", { type: "color", name: `${name} colour`, ariaLabel: `${entry.key}, as a colour`, value: entry.text ?? "#ffffff" });
  if (swatch) swatch.onchange = () => commit(swatch.value);
  return [input, swatch, list];
}

/**
 * Whether an entry has a page of its own in the panel, and is not typed on one line.
 * @param {Entry} entry
 */
export function isGroup({ form, tree }) {
  if (tree?.from && tree.from.kind !== "alias") return false;
  return form.sort === "record" || form.sort === "names" || (form.sort === "list" && form.of[0].sort === "record");
}

/**
 * One field of a record, or one entry of a list or of some names.
 * @param {SourceDocument} source
 * @param {Entry} entry
 * @param {Field} [field]
 */
export function row(source, entry, field) {
  const { tree, path, key } = entry, name = `field ${path.join(".")}`;
  const count = tree?.items?.length ?? 0, summary = entry.form.sort === "names" && count > 3 ? `${count} entries` : tree && writtenOf(tree);
  const opener = isGroup(entry) && h("button", { className: "opener", name, id: name, onclick: () => source.selection.set(path) }, summary || "…");
  const remove = h("button", { className: "remove", name: `remove ${path.join(".")}`, title: `Remove ${key}`, onclick: () => source.edit(entry.remove()) }, "×");
  const value = h("div", { className: "value" }, ...(opener ? [opener] : controlsOf(source, entry, field)), tree && !field?.required && remove);
  for (const control of value.querySelectorAll("input, select, .remove")) control.toggleAttribute("disabled", !source.editable);
  const origins = tree && !opener ? originsOf(tree) : [];
  return h("div", { className: "row" },
    h("label", { htmlFor: name }, key), value,
    ...origins.slice(0, 3).map((from) => originNote(source, from)),
    field?.doc && h("small", { className: "doc", title: field.doc }, field.doc));
}
