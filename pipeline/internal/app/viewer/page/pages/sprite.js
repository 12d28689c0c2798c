/** @import { Sprite } from "kiln-runtime/wire" */
/** @import { Page } from "../page.js" */
import { canvasOf, loadSprite } from "kiln-runtime/pictures";
import { everyFrame, h, penOf, section } from "../dom.js";

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} color
 * @param {number[][]} points
 */
function outline(pen, color, points) {
  Object.assign(pen, { strokeStyle: color, lineWidth: pen.canvas.width / 600 / pen.getTransform().a }).beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.closePath();
  pen.stroke();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Sprite} sprite
 */
function drawSlots(pen, { slots = [] }) {
  for (const { name, points } of slots) {
    outline(pen, "#27e6ff", [...points[0], ...points.map((row) => row[row.length - 1]), ...points[points.length - 1].toReversed(), ...points.map((row) => row[0]).reverse()]);
    const size = pen.canvas.width / 70 / pen.getTransform().a, [x, y] = name === "side" ? points[points.length - 1][0] : points[0][0];
    Object.assign(pen, { fillStyle: "#fff", font: `${size}px system-ui` }).fillText(name, x + size / 4, y + size);
  }
}

/** @param {Page<`sprite/${string}`>} page */
export async function open({ id, content, stage, panel, controls, signal }) {
  const data = await content.describe(id), { width, height, paints = [], wheels = [], frames, ground, slots } = data;
  const zoom = Math.max(1, Math.floor(1400 / width)), canvas = h("canvas", { className: "flat", width: width * zoom, height: height * zoom }), pen = penOf(canvas);
  const layers = Object.keys(content.asset(id).files).filter((role) => role !== "data" && !role.includes("@")).sort();
  let picture = h("canvas"), angle = 0, latest = 0;

  function draw() {
    pen.setTransform(zoom, 0, 0, zoom, 0, 0);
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
    if (controls.on("slots")) drawSlots(pen, data);
    if (ground && controls.on("ground")) outline(pen, "#ffe14a", ground);
    for (const { x, y, width: w, height: tall, pivot } of controls.on("frames") ? frames : []) {
      outline(pen, "#fff", [[x, y], [x + w, y], [x + w, y + tall], [x, y + tall]]);
      outline(pen, "#ff4fd8", [[-3, 0], [0, -3], [3, 0], [0, 3]].map(([dx, dy]) => [x + pivot[0] + dx, y + pivot[1] + dy]));
    }
  }

  async function dress() {
    const call = ++latest, layer = controls.chosen("layer", layers), paint = controls.paints(paints.map(({ group }) => group));
    const next = layer === "image" ? canvasOf((await loadSprite(content, id, { paint })).pixels) : await content.image(content.ref(id, layer));
    if (call !== latest) return;
    picture = h("canvas", { width, height });
    penOf(picture).drawImage(next, 0, 0);
    draw();
  }

  stage.classList.add("chequered");
  stage.append(canvas);
  panel.append(
    section("Paint", ...paints.map(({ group, factory }) => controls.paint(group, factory))),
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
