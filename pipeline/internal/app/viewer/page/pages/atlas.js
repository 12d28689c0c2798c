/** @import { Atlas } from "kiln-runtime/wire" */
/** @import { Page } from "../page.js" */
import { everyFrame, h, penOf, section } from "../dom.js";
import { Easel } from "../easel.js";

/** @param {Page<`${"atlas" | "isometric"}/${string}`>} page */
export async function open({ id, content, stage, panel, controls, signal }) {
  const { textures, animations = {} } = /** @type {Atlas} */ (await content.json(content.ref(id, "atlas")));
  const pages = await Promise.all(textures.map((_, n) => content.image(content.ref(id, `page.${n}`))));
  const roles = Object.keys(content.asset(id).files).filter((role) => /page\.\d+$/.test(role)).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const easel = new Easel(stage), under = h("small", {}, "Point at a frame for its name.");
  const framesShown = () => textures[Number(controls.chosen("page", roles).split(".").pop())].frames;

  async function draw() {
    const picture = await content.image(content.ref(id, controls.chosen("page", roles)));
    easel.resize(picture.width, picture.height);
    easel.pen.drawImage(picture, 0, 0);
    const frames = controls.on("frames", true) ? framesShown() : [];
    easel.mark(frames.map(({ frame: { x, y, w, h: tall } }) => ({ color: "#27e6ff", points: [[x, y], [x + w, y], [x + w, y + tall], [x, y + tall]] })));
  }
  stage.onpointermove = (event) => {
    const { x, y } = easel.pixelAt(event);
    const found = framesShown().filter(({ frame }) => x >= frame.x && x < frame.x + frame.w && y >= frame.y && y < frame.y + frame.h);
    if (found.length) under.textContent = `${found.map(({ filename }) => filename).join(", ")}: ${found[0].frame.w} × ${found[0].frame.h}`;
  };

  const names = Object.keys(animations), player = h("canvas", { className: "player chequered" });
  let time = 0;
  everyFrame(signal, (seconds) => {
    const run = animations[controls.chosen("animation", names)] ?? [], name = run[Math.floor((time += seconds) * 8) % run.length];
    textures.forEach(({ frames }, n) => {
      for (const { frame, sourceSize, spriteSourceSize: at } of frames.filter(({ filename }) => filename === name)) {
        Object.assign(player, { width: sourceSize.w, height: sourceSize.h });
        player.classList.toggle("small", sourceSize.w < 128);
        penOf(player).drawImage(pages[n], frame.x, frame.y, frame.w, frame.h, at.x, at.y, frame.w, frame.h);
      }
    });
  });

  panel.append(section("Show", controls.select("page", roles), controls.toggle("frames", true), h("p", {}, under)),
    section("Animation", controls.select("animation", names), names.length > 0 && player));
  controls.onChange = draw;
  await draw();
}
