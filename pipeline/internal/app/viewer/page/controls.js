import { h } from "./dom.js";

const pathShown = () => location.hash.split("?")[0] || "#/";

/**
 * A page's settings. They live in its URL, so a link, a reload and a rebuild all keep them.
 */
export class Controls {
  #values;
  #signal;
  #path = pathShown();
  #unsaved = false;
  #resting = false;
  /** Called after any control has changed. @type {(name: string) => unknown} */
  onChange = () => {};

  /**
   * @param {URLSearchParams} values
   * @param {AbortSignal} signal
   */
  constructor(values, signal) {
    this.#values = values;
    this.#signal = signal;
  }

  /** @param {string} name */
  get(name) {
    return this.#values.get(name) ?? undefined;
  }

  /**
   * @param {string} name
   * @param {number} usual
   */
  number(name, usual) {
    const value = Number(this.get(name));
    return Number.isFinite(value) ? value : usual;
  }

  /**
   * @param {string} name
   * @param {boolean} [usual]
   */
  on(name, usual = false) {
    return this.number(name, Number(usual)) === 1;
  }

  /**
   * The chosen option, or the first if a rebuild has taken it away.
   * @template {string | number} T
   * @param {string} name
   * @param {T[]} options
   */
  chosen(name, options) {
    return options.find((option) => String(option) === this.get(name)) ?? options[0];
  }

  /**
   * The colours that have been picked for some paint groups.
   * @param {string[]} groups
   * @returns {Record<string, string>}
   */
  paints(groups) {
    return Object.fromEntries(groups.map((group) => [group, this.get(`paint.${group}`) ?? ""]).filter(([, color]) => /^#[\da-f]{6}$/i.test(color)));
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  set(name, value) {
    if (value === "") this.#values.delete(name);
    else this.#values.set(name, value);
    this.#unsaved = true;
    this.#saveSoon();
  }

  /** Browsers limit how often the URL may change. */
  #saveSoon() {
    if (this.#resting || !this.#unsaved) return;
    this.save();
    this.#resting = true;
    setTimeout(() => {
      this.#resting = false;
      this.#saveSoon();
    }, 300);
  }

  /** Writes the URL now, unless the page has been left. */
  save() {
    const isOpen = !this.#signal.aborted && pathShown() === this.#path;
    if (this.#unsaved && isOpen) history.replaceState(null, "", `${this.#path}?${this.#values}`);
    this.#unsaved = false;
  }

  /**
   * @param {string} name
   * @param {(string | number)[]} options With fewer than two there is no control.
   */
  select(name, options) {
    const chosen = this.chosen(name, options);
    const input = h("select", { name }, ...options.map((option) => h("option", { value: String(option), selected: option === chosen }, String(option))));
    return options.length > 1 && h("label", {}, name, this.#bound(input, () => input.value));
  }

  /**
   * @param {string} name
   * @param {{ min?: number, max: number, step?: number, usual: number, label?: string, format?: (value: number) => string }} range
   *   At its usual value it leaves the URL, and so follows that value if a build changes it.
   */
  slider(name, { min = 0, max, step = 1, usual, label = name, format = String }) {
    const input = h("input", { type: "range", name, min: String(min), max: String(max), step: String(step), value: String(this.number(name, usual)) });
    const output = h("output", {}, format(input.valueAsNumber));
    input.addEventListener("input", () => (output.value = format(input.valueAsNumber)));
    return h("label", {}, label, this.#bound(input, () => (input.valueAsNumber === usual ? "" : input.value)), output);
  }

  /**
   * @param {string} name
   * @param {boolean} [usual]
   */
  toggle(name, usual) {
    const input = h("input", { type: "checkbox", name, checked: this.on(name, usual) });
    return h("label", { className: "toggle" }, this.#bound(input, () => String(Number(input.checked))), name);
  }

  /**
   * @param {string} group
   * @param {string} factory The colour that is shown until another is picked.
   * @param {string} [label]
   */
  paint(group, factory, label = group) {
    const input = h("input", { type: "color", name: `paint.${group}`, ariaLabel: group, value: Object.values(this.paints([group]))[0] ?? factory });
    const reset = () => {
      input.value = factory;
      this.set(input.name, "");
      this.onChange(input.name);
    };
    return h("label", {}, label, this.#bound(input, () => input.value), h("button", { name: `reset.${group}`, onclick: reset }, "reset"));
  }

  /**
   * @param {HTMLInputElement | HTMLSelectElement} input
   * @param {() => string} read
   */
  #bound(input, read) {
    input.addEventListener("input", () => {
      this.set(input.name, read());
      this.onChange(input.name);
    });
    return input;
  }
}
