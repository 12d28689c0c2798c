/** @import { Page } from "../page.js" */
import { canvasOf, loadDecal } from "kiln-runtime/pictures";
import { crisp, h } from "../dom.js";

/** @param {Page<`sheet/${string}`>} page */
export async function open({ id, content, stage, controls }) {
  const { items } = await content.describe(id), sheet = id.slice("sheet/".length);
  // Each item has regions of its own, so each has its own pickers.
  const cards = items.map(({ name, width, height, regions = [] }) => {
    const picture = h("span", { className: "picture chequered" }), groups = regions.map((_, i) => `${name}.${i + 1}`);
    const pickers = regions.map(({ color }, i) => controls.paint(groups[i], color, ""));
    async function draw() {
      const paints = controls.paints(groups);
      picture.replaceChildren(crisp(canvasOf(await loadDecal(content, `${sheet}/${name}`, groups.map((group) => paints[group])))));
    }
    const card = h("div", { className: "card" }, picture, h("b", {}, name), h("small", {}, `${width} × ${height}`), h("div", { className: "regions" }, ...pickers));
    return { card, groups, draw };
  });
  stage.append(h("div", { className: "cards" }, ...cards.map(({ card }) => card)));
  controls.onChange = (name) => cards.find(({ groups }) => groups.some((group) => name === `paint.${group}`))?.draw();
  await Promise.all(cards.map(({ draw }) => draw()));
}
