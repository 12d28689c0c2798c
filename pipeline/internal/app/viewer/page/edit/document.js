// The source of the open asset. The file is the only store: an edit is shown at once, and is real when the server has written it.

/** @import { Page } from "../page.js" */
/** @import { Diagnostic } from "../status.js" */
/** @import { Change, Form, Tree } from "./edit.js" */
import { ask, editable, Refusal, write } from "../api.js";
import { setStatus, status } from "../status.js";
import { Entry, lengthened, patched, yamlOf } from "./entry.js";
import { Notice } from "./notice.js";
import { Selection } from "./selection.js";

/** @typedef {{ file: string, version: string, text: string, tree?: Tree }} Saved */
/** @typedef {{ version: string }} Patch */
/** @typedef {{ mode?: "origin" | "flatten", select?: string[], epoch?: number }} EditOptions */

const mostUndos = 200;

/**
 * @param {string} kind
 * @returns {Promise<Form>}
 */
async function formsOf(kind) {
  /** @type {any[]} */
  const forms = await ask("forms", { kind });
  for (const form of forms) {
    form.of = (form.of ?? []).map((/** @type {number} */ index) => forms[index]);
    form.fields = (form.fields ?? []).map((/** @type {{ form: number }} */ field) => ({ ...field, form: forms[field.form] }));
    for (const name in form.generators) form.generators[name] = forms[form.generators[name]];
  }
  return forms[0];
}

export class SourceDocument {
  file = "";
  version = "";
  /** @type {string[]} */
  lines = [];
  /** Set while the file cannot be read. The values are then the last that could be. */
  broken = false;
  /** Counts the saves from elsewhere. An edit that began before one is dropped, since its paths may mean something else now. */
  epoch = 0;
  /** What a source can name, by the sort of thing. @type {Record<string, string[]>} */
  names = {};
  /** The last build's mistakes in this document, each with the deepest entry that holds it. @type {(Diagnostic & { path: string[] })[]} */
  problems = [];
  #id;
  /** @type {Change[][]} */
  #pending = [];
  /** @type {{ undo: Patch[], redo: Patch[] }} */
  #history;
  /** @type {(() => void)[]} */
  #listeners = [];
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Page} page */
  static async open(page) {
    const source = new SourceDocument(page, await formsOf(page.id.split("/")[0]));
    await source.reload();
    return source;
  }

  /**
   * @param {Page} page
   * @param {Form} form
   */
  constructor({ id, stage, controls, signal }, form) {
    this.#id = id;
    this.#history = JSON.parse(sessionStorage.getItem(id) ?? '{"undo": [], "redo": []}');
    /** The document as the file has it, and with the edits that are on their way. */
    this.saved = this.root = new Entry(undefined, form);
    this.notice = new Notice(stage, signal);
    this.selection = new Selection(controls, () => this.root);
  }

  get editable() {
    return editable && !this.broken;
  }

  /** @param {() => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** Reads the file again, and finds the last build's mistakes in it. */
  reload() {
    return this.#inTurn(async () => {
      const [saved, names] = await Promise.all([ask("document", { asset: this.#id, version: this.version }), ask("names")]);
      this.names = names;
      if (saved?.version !== this.version) {
        this.epoch++;
        this.#take(saved ?? { file: this.file, version: "", text: "" });
      }
      this.file = saved?.file ?? this.file;
      this.problems = status.latest.diagnostics.flatMap((diagnostic) => this.#placed(diagnostic));
      this.#announce();
    });
  }

  /**
   * Saves some changes as one step of undo, and says whether it did.
   * @param {Change[]} changes
   * @param {EditOptions} [options]
   */
  async edit(changes, { mode, select, epoch = this.epoch } = {}) {
    if (!changes.length) return false;
    this.#pending.push(changes);
    this.#announce();
    const sent = changes.map(({ yaml, value, ...rest }) => ({ ...rest, value: yaml ?? yamlOf(value ?? null) }));
    const done = await this.#inTurn(async () => {
      try {
        if (epoch !== this.epoch) throw new Refusal({ message: `${this.file} has just been changed elsewhere, so this edit was not made` });
        const undo = await this.#write({ version: this.version, changes: sent, mode });
        if (undo) this.#remember({ undo: [...this.#history.undo, undo], redo: [] });
        return true;
      } catch (error) {
        this.#explain(error, (chosen) => this.edit(changes, { mode: chosen, select, epoch }));
        return false;
      }
    });
    this.#pending.splice(this.#pending.indexOf(changes), 1);
    this.#announce(done ? select : undefined);
    return done;
  }

  /** @param {"undo" | "redo"} way */
  can(way) {
    return editable && this.#history[way].at(-1)?.version === this.version;
  }

  /** @param {"undo" | "redo"} way */
  step(way) {
    const back = way === "undo" ? "redo" : "undo";
    return this.#inTurn(async () => {
      const patch = this.#history[way].at(-1);
      if (!patch) return this.notice.say(`There is nothing to ${way}.`);
      try {
        const reverse = await this.#write({ patch });
        this.#remember({ ...this.#history, [way]: this.#history[way].slice(0, -1), [back]: [...this.#history[back], reverse] });
      } catch (error) {
        this.#explain(error);
      }
      this.#announce();
    });
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  #inTurn(work) {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  /**
   * Gives the patch that undoes the write, if it changed anything.
   * @param {object} request
   * @returns {Promise<Patch | undefined>}
   */
  async #write(request) {
    const before = this.version;
    this.notice.clear();
    setStatus({ awaited: true });
    try {
      const { undo, document } = await write("edit", { asset: this.#id, ...request });
      this.#take(document);
      return this.version === before ? undefined : undo;
    } finally {
      if (this.version === before) setStatus({ awaited: false });
    }
  }

  /** @param {Saved} saved */
  #take({ version, text, tree }) {
    this.version = version;
    this.broken = !tree;
    if (!tree) return;
    this.lines = text.split("\n");
    this.saved = new Entry(lengthened(tree, this.saved.form), this.saved.form);
  }

  /** @param {{ undo: Patch[], redo: Patch[] }} history */
  #remember({ undo, redo }) {
    this.#history = { undo: undo.slice(-mostUndos), redo };
    try {
      sessionStorage.setItem(this.#id, JSON.stringify(this.#history));
    } catch {
      // Too long a history lasts only until the page is left.
    }
  }

  /** @param {string[]} [select] */
  #announce(select) {
    this.root = patched(this.saved, this.#pending.flat());
    if (select) this.selection.set(select);
    for (const listener of this.#listeners) listener();
  }

  /**
   * @param {unknown} error
   * @param {(mode: "origin" | "flatten") => void} [retry]
   */
  #explain(error, retry) {
    if (!(error instanceof Refusal)) throw error;
    const { from } = error;
    if (!from || !retry) return this.notice.say(`Not saved: ${error.message}.`);
    const origin = from.origin.join(".");
    this.notice.offer(`${error.message}.`, {
      ...(from.follows && { [`Change ${origin}`]: () => retry("origin") }),
      ...(!from.follows && { [`Show ${origin}`]: () => this.selection.set(from.origin) }),
      "Replace it here": () => retry("flatten"),
    });
  }

  /** @param {Diagnostic} diagnostic */
  #placed(diagnostic) {
    const { file, line, column } = diagnostic, first = this.saved.tree?.line ?? 1;
    const inLaterDocument = this.lines.slice(first, line).some((text) => /^---(\s|$)/.test(text));
    if (this.broken || file !== this.file || line < first || inLaterDocument) return [];
    const reached = (/** @type {Entry} */ { tree }) => tree?.line && (tree.line < line || (tree.line === line && (tree.column ?? 0) <= column));
    let entry = this.saved;
    for (let inner = entry.entries.findLast(reached); inner; inner = entry.entries.findLast(reached)) entry = inner;
    return [{ ...diagnostic, path: entry.path }];
  }
}
