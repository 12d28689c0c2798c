// The panel of the tool in hand: what it does, and what it will add.

/** @import { SourceDocument } from "./document.js" */
/** @import { Tool } from "./tools.js" */
import { thumbnail } from "../catalogue.js";
import { h, section } from "../dom.js";

/**
 * @param {Tool} tool
 * @param {SourceDocument} source
 */
export function optionsOf({ choice }, { names, root }) {
  return [...new Set(choice?.options?.(root) ?? choice?.sorts?.flatMap((sort) => names[sort] ?? []))];
}

/**
 * @param {Tool} tool
 * @param {string[]} options
 * @param {string[]} chosen
 * @param {(chosen: string[]) => void} onChoose
 */
export function palette({ name, help, choice = {} }, options, chosen, onChoose) {
  /** @param {string} option */
  function choose(option) {
    const others = choice.many ? chosen.filter((each) => each !== option) : [];
    chosen = others.length && chosen.includes(option) ? others : [...others, option];
    for (const button of buttons) button.ariaPressed = String(chosen.includes(button.value));
    summary.textContent = chosen.join(", ");
    onChoose(chosen);
  }
  /** @type {HTMLButtonElement[]} */
  const buttons = options.map((value) => {
    const properties = { value, title: value, ariaPressed: String(chosen.includes(value)), onclick: () => choose(value) };
    if (!choice.pictured) return h("button", properties, value);
    return h("button", { ...properties, className: "card" }, thumbnail(`/api/thumbnail?${new URLSearchParams({ use: value })}`, ""), h("b", {}, value));
  });
  const summary = h("p", {}, chosen.join(", ")), search = h("input", { type: "search", name: "find", placeholder: "Find", ariaLabel: "Find" });
  search.oninput = () => buttons.forEach((button) => (button.hidden = !button.value.toLowerCase().includes(search.value.trim().toLowerCase())));
  search.onkeydown = ({ key }) => key !== "Enter" || buttons.find(({ hidden }) => !hidden)?.click();
  return section(name, h("p", {}, h("small", {}, `${help} Escape puts the tool down.`)),
    choice.pictured && summary, choice.pictured && search,
    buttons.length > 0 && h("div", { className: choice.pictured ? "palette" : "buttons" }, ...buttons));
}
