/** @import { Page } from "../page.js" */
import { everyFrame, h, penOf, section } from "../dom.js";

/** @param {Page<`atlas/${string}`>} page */
export async function open({ id, content, stage, panel, controls, signal }) {
  const { textures, animations = {} } = await content.describe(id), pages = await Promise.all(textures.map((_, n) => content.image(content.ref(id, `page.${n}`))));
  const roles = Object.keys(content.asset(id).files).filter((role) => /page\.\d+$/.test(role)).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const canvas = h("canvas", { className: "flat" }), pen = penOf(canvas), under = h("small", {}, "Point at a frame for its name.");
  const framesShown = () => textures[Number(controls.chosen("page", roles).split(".").pop())].frames;

  async function draw() {
    const picture = await content.image(content.ref(id, controls.chosen("page", roles)));
    Object.assign(canvas, { width: picture.width, height: picture.height });
    pen.drawImage(picture, 0, 0);
    pen.strokeStyle = "#27e6ff";
    if (controls.on("frames", true)) for (const { frame: { x, y, w, h: tall } } of framesShown()) pen.strokeRect(x + 0.5, y + 0.5, w - 1, tall - 1);
  }
  canvas.onpointermove = ({ offsetX, offsetY }) => {
    const margin = 2 * parseFloat(getComputedStyle(canvas).paddingLeft);
    const zoom = Math.min((canvas.clientWidth - margin) / canvas.width, (canvas.clientHeight - margin) / canvas.height);
    const x = (offsetX - canvas.clientWidth / 2) / zoom + canvas.width / 2, y = (offsetY - canvas.clientHeight / 2) / zoom + canvas.height / 2;
    const found = framesShown().filter(({ frame }) => x >= frame.x && x < frame.x + frame.w && y >= frame.y && y < frame.y + frame.h);
    if (found.length) under.textContent = `${found.map(({ filename }) => filename).join(", ")}: ${found[0].frame.w} × ${found[0].frame.h}`;
  };

  const names = Object.keys(animations), player = h("canvas", { className: "minimap chequered" });
  let time = 0;
  everyFrame(signal, (seconds) => {
    const run = animations[controls.chosen("animation", names)] ?? [], name = run[Math.floor((time += seconds) * 8) % run.length];
    textures.forEach(({ frames }, n) => {
      for (const { frame, sourceSize, spriteSourceSize: at } of frames.filter(({ filename }) => filename === name)) {
        Object.assign(player, { width: sourceSize.w, height: sourceSize.h });
        penOf(player).drawImage(pages[n], frame.x, frame.y, frame.w, frame.h, at.x, at.y, frame.w, frame.h);
      }
    });
  });

  stage.classList.add("chequered");
  stage.append(canvas);
  panel.append(section("Show", controls.select("page", roles), controls.toggle("frames", true), h("p", {}, under)),
    section("Animation", controls.select("animation", names), names.length > 0 && player));
  controls.onChange = draw;
  await draw();
}
