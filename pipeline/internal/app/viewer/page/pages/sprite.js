/** @import { Sprite } from "kiln-runtime/wire" */
/** @import { Controls } from "../controls.js" */
/** @import { Mark } from "../easel.js" */
/** @import { Page } from "../page.js" */
import { canvasOf, loadSprite } from "kiln-runtime/pictures";
import { everyFrame, h, penOf, section } from "../dom.js";
import { Easel } from "../easel.js";

/**
 * @param {Sprite} sprite
 * @param {Controls} controls
 * @returns {Mark[]}
 */
function marksOf({ slots = [], ground, frames }, controls) {
  const slotMarks = slots.map(({ name, points }) => {
    const [top, bottom] = [points[0], points[points.length - 1]];
    const [left, right] = [points.map((row) => row[0]), points.map((row) => row[row.length - 1])];
    return { color: "#27e6ff", label: name, points: [...top, ...right, ...bottom.toReversed(), ...left.reverse()] };
  });
  const frameMarks = frames.flatMap(({ x, y, width, height, pivot }) => [
    { color: "#fff", points: [[x, y], [x + width, y], [x + width, y + height], [x, y + height]] },
    { color: "#ff4fd8", points: [[x + pivot[0], y + pivot[1]]] },
  ]);
  return [
    ...(controls.on("slots") ? slotMarks : []),
    ...(ground && controls.on("ground") ? [{ color: "#ffe14a", points: ground }] : []),
    ...(controls.on("frames") ? frameMarks : []),
  ];
}

/** @param {Page<`sprite/${string}`>} page */
export async function open({ id, content, stage, panel, controls, signal }) {
  const data = await content.describe(id), { width, height, paints = [], wheels = [], ground, slots, livery } = data;
  const easel = new Easel(stage), { pen } = easel;
  const layers = Object.keys(content.asset(id).files).filter((role) => role !== "data" && !role.includes("@")).sort();
  let picture = h("canvas"), angle = 0, latest = 0;

  function draw() {
    pen.clearRect(0, 0, width, height);
    pen.drawImage(picture, 0, 0);
    for (const { x, y, radius } of wheels) {
      pen.save();
      pen.beginPath();
      // The tyre's edge stays still, since an arch may cover some of it.
      pen.arc(x, y, 0.8 * radius, 0, 2 * Math.PI);
      pen.clip();
      pen.translate(x, y);
      pen.rotate(angle);
      pen.drawImage(picture, -x, -y);
      pen.restore();
    }
  }

  async function dress() {
    const call = ++latest, layer = controls.chosen("layer", layers), paint = controls.paints(paints.map(({ group }) => group));
    // A new paint goes under the livery's stripes and decals.
    const base = paint[paints[0]?.group], repainted = livery && base ? { ...livery, paint: base } : undefined;
    const next = layer === "image" ? canvasOf((await loadSprite(content, id, { paint, livery: repainted })).pixels) : await content.image(content.ref(id, layer));
    if (call !== latest) return;
    picture = h("canvas", { width, height });
    penOf(picture).drawImage(next, 0, 0);
    easel.mark(marksOf(data, controls));
    paintSection.disabled = layer !== "image";
    draw();
  }

  const paintSection = h("fieldset", {}, ...paints.map(({ group, factory }, i) => controls.paint(group, (i === 0 && livery?.paint) || factory)));
  easel.resize(width, height);
  panel.append(
    section("Paint", paints.length > 0 && paintSection),
    section("Show", controls.select("layer", layers), wheels.length > 0 && controls.toggle("wheels spin", true),
      slots && controls.toggle("slots"), ground && controls.toggle("ground"), controls.toggle("frames")));
  controls.onChange = dress;
  await dress();
  everyFrame(signal, (seconds) => {
    if (!wheels.length || !controls.on("wheels spin", true)) return;
    angle += 4 * seconds * Math.sign(wheels[wheels.length - 1].x - wheels[0].x || 1);
    draw();
  });
}
