import { h } from "../dom.js";

/** A line at the foot of the picture, which says why an edit was not made, or asks how to make it. */
export class Notice {
  #element = h("div", { className: "notice", role: "alert", hidden: true });

  /**
   * @param {HTMLElement} stage
   * @param {AbortSignal} signal
   */
  constructor(stage, signal) {
    stage.append(this.#element);
    addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || this.#element.hidden) return;
      this.clear();
      event.stopImmediatePropagation();
    }, { signal });
  }

  /** @param {string} text */
  say(text) {
    this.offer(text, {});
  }

  /**
   * @param {string} text
   * @param {Record<string, () => void>} choices
   */
  offer(text, choices) {
    const buttons = Object.entries({ ...choices, [Object.keys(choices).length ? "Cancel" : "OK"]: () => {} }).map(([label, choose]) => {
      const onclick = () => {
        this.clear();
        choose();
      };
      return h("button", { onclick }, label);
    });
    this.#element.replaceChildren(h("span", {}, text), ...buttons);
    this.#element.hidden = false;
    if (buttons.length > 1) buttons[0].focus();
  }

  clear() {
    this.#element.hidden = true;
  }
}
