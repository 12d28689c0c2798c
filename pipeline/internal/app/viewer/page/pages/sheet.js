/** @import { Page } from "../page.js" */
import { canvasOf, loadDecal } from "kiln-runtime/pictures";
import { h, section } from "../dom.js";

/** @param {Page<`sheet/${string}`>} page */
export async function open({ id, content, stage, panel, controls }) {
  const { items } = await content.describe(id), cards = h("div", { className: "cards" });
  const regions = Array.from({ length: Math.max(0, ...items.map((item) => item.regions?.length ?? 0)) }, (_, i) => `region ${i + 1}`);
  async function draw() {
    const paints = controls.paints(regions), colors = regions.map((region) => paints[region]);
    cards.replaceChildren(...await Promise.all(items.map(async ({ name, width, height }) => h("div", { className: "card" },
      h("span", { className: "picture chequered" }, canvasOf(await loadDecal(content, `${id.slice("sheet/".length)}/${name}`, colors))),
      h("b", {}, name), h("small", {}, `${width} × ${height}`)))));
  }
  stage.append(cards);
  panel.append(section("Recolour", ...regions.map((region) => controls.paint(region, "#808080"))));
  controls.onChange = draw;
  await draw();
}
