// The panel that shows the fields of whatever is selected. All that it knows of them comes from the schema.

/** @import { SourceDocument } from "./document.js" */
/** @import { Entry } from "./entry.js" */
import { editable } from "../api.js";
import { h, isTyping, refill } from "../dom.js";
import { excerpt } from "../source.js";
import { startsWith } from "./entry.js";
import { isGroup, originNote, row, textBox } from "./fields.js";

/** @typedef {{ duplicate(entry: Entry): unknown, remove(entry: Entry): unknown, canRename(entry: Entry): boolean }} Actions */

const mostRows = 100;

export class Inspector {
  element = h("section", { className: "inspector", ariaLabel: "Selected", tabIndex: -1 });
  /** The page's own words on what was clicked. */
  picked = h("div");
  #source;
  #actions;
  #showsAll = false;
  #drawn = "";
  #pressed = false;

  /**
   * @param {SourceDocument} source
   * @param {Actions} actions
   * @param {AbortSignal} signal
   */
  constructor(source, actions, signal) {
    this.#source = source;
    this.#actions = actions;
    source.listen(() => this.draw());
    source.selection.listen(() => this.draw());
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    // Replacing a button between its press and its release would lose the click.
    this.element.addEventListener("pointerdown", ({ target }) => (this.#pressed = !(target instanceof HTMLSelectElement)));
    addEventListener("pointerup", () => this.#pressed && setTimeout(() => {
      this.#pressed = false;
      this.draw();
    }), { signal });
    this.draw();
  }

  /** The selected entry, or the nearest one round it that has a page of its own. */
  get #shown() {
    const { root, selection: { path } } = this.#source;
    const length = path.findLastIndex((_, i) => isGroup(root.get(...path.slice(0, i + 1)))) + 1;
    return root.get(...path.slice(0, length));
  }

  /**
   * An entry that can be deleted or duplicated: one that has a name, or is in a list.
   * @param {string[]} path
   */
  #itemAt(path) {
    const { root } = this.#source;
    return path.length && !root.get(...path.slice(0, -1)).form.fields.length ? root.get(...path) : undefined;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const source = this.#source, item = this.#itemAt(source.selection.path);
    const key = `${event.ctrlKey || event.metaKey ? "Ctrl+" : ""}${event.key.toLowerCase()}`;
    const { target } = event, isHalfTyped = target instanceof HTMLInputElement && target.value !== target.defaultValue;
    const steps = key === "Ctrl+z" || key === "Ctrl+y";
    if (isTyping(event) && (!steps || isHalfTyped)) return;
    if (key === "escape") source.selection.set([]);
    else if (steps && editable) source.step(key === "Ctrl+y" || event.shiftKey ? "redo" : "undo");
    else if (!item || !source.editable) return;
    else if (key === "delete" || key === "backspace") this.#actions.remove(item);
    else if (key === "Ctrl+d") this.#actions.duplicate(item);
    else if (key === "f2") /** @type {HTMLInputElement | null} */ (this.element.querySelector('[name="name"]'))?.select();
    else return;
    event.preventDefault();
  }

  draw() {
    const source = this.#source, entry = this.#shown, { path } = source.selection;
    const state = JSON.stringify([path, source.version, source.file, source.problems, source.root === source.saved]);
    if (this.#pressed || state === this.#drawn) return;
    this.#drawn = state;
    const hadFocus = this.element.contains(document.activeElement);
    refill(this.element,
      this.#trail(entry),
      source.broken && h("p", { className: "failure" }, `${source.file || "The source"} cannot be read now. Mend it in a text editor.`),
      path.length > 0 && this.#heading(entry),
      path.length > 0 && this.#excerpt(path),
      this.picked,
      entry.tree?.from && originNote(source, entry.tree.from),
      ...this.#problems(entry),
      ...this.#innerRow(entry, path),
      ...(entry.form.sort === "record" ? this.#fields(entry) : this.#entries(entry)));
    if (hadFocus && !this.element.contains(document.activeElement)) this.element.focus({ preventScroll: true });
  }

  /** @param {Entry} entry */
  #trail({ path }) {
    const steps = ["Fields", ...path].map((step, i) => h("button", { className: "link", name: `up ${i}`, onclick: () => this.#source.selection.set(path.slice(0, i)) }, step));
    return h("nav", {}, ...steps);
  }

  /** @param {Entry} entry */
  #heading(entry) {
    const source = this.#source, item = this.#itemAt(entry.path), { key, path } = entry;
    const rename = (/** @type {string} */ name) => source.edit([{ do: "rename", path, name }], { select: [...path.slice(0, -1), name] });
    const name = source.editable && this.#actions.canRename(entry) && textBox({ name: "name", ariaLabel: "Name", title: "Its name (F2)", defaultValue: key }, rename);
    const buttons = item && source.editable ? [
      h("button", { name: "duplicate", title: "Ctrl+D", onclick: () => this.#actions.duplicate(item) }, "Duplicate"),
      h("button", { name: "delete", title: "Delete", onclick: () => this.#actions.remove(item) }, "Delete"),
    ] : [];
    return h("div", { className: "heading" }, name || h("b", {}, key), ...buttons);
  }

  /** @param {string[]} path */
  #excerpt(path) {
    const { saved, file, lines, broken } = this.#source;
    const line = path.map((_, i) => saved.get(...path.slice(0, i + 1)).tree?.line).findLast(Boolean);
    return !broken && line !== undefined && excerpt(file, line, lines[line - 1]);
  }

  /** @param {Entry} entry */
  #problems(entry) {
    const { problems, selection } = this.#source;
    return problems.filter(({ path }) => startsWith(path, entry.path)).slice(0, 5).map(({ severity, message, hint, path }) =>
      h("button", { className: `problem ${severity}`, onclick: () => selection.set(path) }, h("b", {}, message), hint && h("small", {}, hint)));
  }

  /**
   * What is selected within a field, such as one bay of a row, gets a row of its own.
   * @param {Entry} entry
   * @param {string[]} path
   */
  #innerRow(entry, path) {
    if (path.length < entry.path.length + 2) return [];
    const inner = row(this.#source, this.#source.root.get(...path)), label = /** @type {HTMLElement} */ (inner.firstChild);
    label.textContent = `${path.at(-2)} ${/^\d+$/.test(path.at(-1) ?? "") ? Number(path.at(-1)) + 1 : path.at(-1)}`;
    inner.classList.add("chosen");
    return [inner];
  }

  /** @param {Entry} entry */
  #fields(entry) {
    const source = this.#source, chosen = source.selection.path[entry.path.length];
    const rows = entry.form.fields.map((field) => {
      const element = row(source, entry.get(field.name), entry.path.length ? field : { ...field, doc: entry.get(field.name).exists ? "" : field.doc });
      element.classList.toggle("chosen", field.name === chosen);
      return { element, isSet: field.required || entry.get(field.name).exists || field.name === chosen };
    });
    const unset = rows.filter(({ isSet }) => !isSet).map(({ element }) => element);
    const open = this.#showsAll || unset.length === rows.length;
    const more = h("details", { open }, h("summary", { onclick: () => (this.#showsAll = !more.open) }, `${unset.length} more fields`), ...unset);
    return [...rows.filter(({ isSet }) => isSet).map(({ element }) => element), unset.length > 0 && source.editable && more];
  }

  /** @param {Entry} entry */
  #entries(entry) {
    const source = this.#source, { entries, path, form } = entry, isList = form.sort === "list";
    /** @param {string} text */
    function add(text) {
      const [name, yaml] = isList ? [String(entries.length), text] : text.split(/:\s+(.*)/);
      if (entry.get(name).exists && !yaml) return source.selection.set([...path, name]);
      const change = isList && !entries.length ? { path, yaml: `[${text}]` } : { path: [...path, name], yaml: yaml ?? (form.of[0].sort === "record" ? "{}" : "0") };
      return source.edit([{ do: "set", ...change }], { select: [...path, name] });
    }
    const placeholder = isList ? "Add a value" : "Add or find: name, or name: value";
    return [
      ...entries.slice(0, mostRows).map((inner) => row(source, inner)),
      entries.length > mostRows && h("small", {}, `And ${entries.length - mostRows} more.`),
      source.editable && textBox({ name: `add ${entries.length}`, className: "add", placeholder, ariaLabel: placeholder }, (text) => text && add(text)),
    ];
  }
}
