// A document's values, each with its path and its form.

/** @import { Change, Field, Form, Tree } from "./edit.js" */

/** @type {Form} */
const anything = { sort: "anything", of: [], fields: [] };

/**
 * @param {Form} form
 * @param {string} key
 * @returns {Form}
 */
function formOf(form, key) {
  if (form.sort === "record") return form.fields.find(({ name }) => name === key)?.form ?? anything;
  if (form.sort === "either") return form.of.map((other) => formOf(other, key)).find((found) => found !== anything) ?? anything;
  return form.of[0] ?? anything;
}

/**
 * Spells out every short form, so that `west: [1, 2]` reads as `west: {at: [1, 2]}`. The server takes either path.
 * @param {Tree} tree
 * @param {Form} form
 * @returns {Tree}
 */
export function lengthened(tree, form) {
  const short = form.fields.find((field) => field.short), { key, line, column } = tree;
  const isDraw = tree.from?.kind === "draw" && tree.items?.length === 1 && tree.from.text.startsWith(`{${tree.items[0].key}:`);
  if (short && (tree.kind === "scalar" || tree.kind === "list" || isDraw)) {
    return { key, line, column, kind: "mapping", items: [lengthened({ ...tree, key: short.name, short: true }, short.form)] };
  }
  return tree.items && form !== anything ? { ...tree, items: tree.items.map((item) => lengthened(item, formOf(form, item.key))) } : tree;
}

/**
 * @param {string[]} path
 * @param {string[]} start
 */
export const startsWith = (path, start) => start.every((step, i) => path[i] === step);

/** A place in a document, whether or not anything is written there. */
export class Entry {
  /**
   * @param {Tree | undefined} tree
   * @param {Form} form
   * @param {string[]} path
   */
  constructor(tree, form, path = []) {
    this.tree = tree;
    this.form = form;
    this.path = path;
  }

  get key() {
    return this.path.at(-1) ?? "";
  }

  get exists() {
    return this.tree !== undefined;
  }

  get text() {
    return this.tree?.kind === "scalar" ? this.tree.text ?? "" : undefined;
  }

  get number() {
    return this.text && Number.isFinite(Number(this.text)) ? Number(this.text) : undefined;
  }

  /** A list of two or three numbers, or else undefined. */
  get numbers() {
    const numbers = this.tree?.kind === "list" ? (this.tree.items ?? []).map(({ text }) => Number(text)) : [];
    return numbers.length >= 2 && numbers.length <= 3 && numbers.every(Number.isFinite) ? numbers : undefined;
  }

  /** One name, or a list of them. */
  get names() {
    return this.text === undefined ? this.entries.flatMap(({ text }) => text ?? []) : [this.text];
  }

  /** @returns {Entry[]} */
  get entries() {
    return (this.tree?.items ?? []).map((item) => new Entry(item, this.#formOf(item.key), [...this.path, item.key]));
  }

  /**
   * @param {string[]} path
   * @returns {Entry}
   */
  get(...path) {
    if (!path.length) return this;
    const [key, ...rest] = path;
    return new Entry(this.tree?.items?.find((item) => item.key === key), this.#formOf(key), [...this.path, key]).get(...rest);
  }

  /**
   * The params of a part take the form that its generator gives them.
   * @param {string} key
   * @returns {Form}
   */
  #formOf(key) {
    const { generators = {} } = this.form, generator = key === "params" ? this.get("generator").text ?? "" : "";
    return Object.hasOwn(generators, generator) ? generators[generator] : formOf(this.form, key);
  }

  /**
   * The field that the schema has by a name, if any.
   * @param {string} name
   * @returns {Field | undefined}
   */
  field(name) {
    return this.form.fields.find((field) => field.name === name);
  }

  /**
   * A name that no entry has: the one given, or that with a number.
   * @param {string} name
   */
  freshName(name) {
    const taken = new Set(this.tree?.items?.map(({ key }) => key)), stem = taken.has(name) ? name.replace(/-\d+$/, "") : name;
    let fresh = name;
    for (let n = 2; taken.has(fresh); n++) fresh = `${stem}-${n}`;
    return fresh;
  }

  /**
   * @param {unknown} value
   * @returns {Change[]}
   */
  set(value) {
    return this.tree && yamlOf(value) === writtenOf({ ...this.tree, from: undefined, written: undefined }) ? [] : [{ do: "set", path: this.path, value }];
  }

  /** @returns {Change[]} */
  remove() {
    return this.tree ? [{ do: "remove", path: this.tree.short ? this.path.slice(0, -1) : this.path }] : [];
  }
}

/**
 * A value as a person would write it on one line.
 * @param {unknown} value
 * @returns {string}
 */
export function yamlOf(value) {
  if (Array.isArray(value)) return `[${value.map(yamlOf).join(", ")}]`;
  if (typeof value === "object" && value) return `{${Object.entries(value).map(([key, inner]) => `${yamlOf(key)}: ${yamlOf(inner)}`).join(", ")}}`;
  if (typeof value !== "string") return String(value);
  return /^[\p{L}$][\p{L}\d_$./* -]*(?<! )$/u.test(value) && !/^(null|true|false)$/i.test(value) ? value : JSON.stringify(value);
}

/**
 * A value of the document on one line, with its params and draws as they are written.
 * @param {Tree} tree
 * @returns {string}
 */
export function writtenOf({ kind, text = "", items = [], written, from }) {
  if (from) return from.text;
  if (items[0]?.short && items.length === 1) return writtenOf(items[0]);
  if (kind === "list") return `[${items.map(writtenOf).join(", ")}]`;
  if (kind === "mapping") return `{${items.map((item) => `${/^\d+$/.test(item.key) ? item.key : yamlOf(item.key)}: ${writtenOf(item)}`).join(", ")}}`;
  return written ?? text;
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {Tree}
 */
function treeOf(key, value) {
  if (typeof value !== "object" || !value) return { key, kind: "scalar", text: String(value) };
  return { key, kind: Array.isArray(value) ? "list" : "mapping", items: Object.entries(value).map(([name, inner]) => treeOf(name, inner)) };
}

/**
 * @param {Entry} parent
 * @param {Change} change
 * @returns {Tree}
 */
function changed(parent, change) {
  const child = parent.get(change.path[parent.path.length]), tree = parent.tree ?? { key: parent.key, kind: "mapping" };
  const items = [...(tree.items ?? [])], indexOf = (/** @type {string} */ key) => (items.some((item) => item.key === key) ? items.findIndex((item) => item.key === key) : items.length);
  const index = indexOf(child.key), made = () => lengthened(treeOf(child.key, change.value), child.form);
  if (child.path.length < change.path.length) items[index] = changed(child, change);
  else if (change.do === "set") items[index] = made();
  else if (change.do === "insert") items.splice(indexOf(change.name ?? child.key), 0, made());
  else if (change.do === "remove") items.splice(index, 1);
  else if (change.do === "copy") items.splice(index + 1, 0, { ...items[index], key: change.name ?? "" });
  if (tree.kind !== "list") return { ...tree, kind: "mapping", items };
  return { ...tree, items: items.map((item, i) => ({ ...item, key: String(i) })) };
}

/**
 * The document as it will be after some changes, to show at once. Renames and typed YAML wait for the server.
 * @param {Entry} root
 * @param {Change[]} changes
 */
export function patched(root, changes) {
  const foreseen = changes.filter((change) => change.do !== "rename" && change.yaml === undefined);
  return foreseen.reduce((before, change) => new Entry(changed(before, change), root.form), root);
}
