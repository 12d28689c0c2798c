/** @import { BackdropLayer } from "kiln-runtime/wire" */
/** @import { Page } from "../page.js" */
import { crisp, everyFrame, h, penOf, section } from "../dom.js";

const usualSpeed = 300;

/**
 * A layer upside down, fading as it goes.
 * @param {ImageBitmap} picture
 * @param {BackdropLayer} layer
 */
function reflectionOf(picture, { reflection }) {
  const { width, height } = picture, pen = penOf(h("canvas", { width, height })), fade = pen.createLinearGradient(0, height, 0, 0);
  pen.setTransform(1, 0, 0, -1, 0, height);
  pen.drawImage(picture, 0, 0);
  fade.addColorStop(0, `rgb(0 0 0 / ${reflection})`);
  fade.addColorStop(1, "transparent");
  Object.assign(pen, { globalCompositeOperation: "destination-in", fillStyle: fade }).fillRect(0, 0, width, height);
  return pen.canvas;
}

/** @param {Page<`backdrop/${string}`>} page */
export async function open({ id, content, stage, panel, controls, signal }) {
  const { height, sky = "#000", layers } = await content.describe(id), pictures = await Promise.all(layers.map((layer) => content.image(layer.image)));
  const strips = [
    ...layers.map((layer, i) => ({ layer, picture: pictures[i], top: layer.top })),
    ...layers.flatMap((layer, i) => (layer.reflection ? [{ layer, picture: reflectionOf(pictures[i], layer), top: layer.top + layer.height }] : [])),
  ];
  const canvas = h("canvas", { width: Math.round((height * 16) / 9), height }), pen = penOf(canvas);
  let distance = 0;
  /** @param {number} seconds */
  function draw(seconds) {
    distance += seconds * controls.number("speed", usualSpeed);
    Object.assign(pen, { fillStyle: sky }).fillRect(0, 0, canvas.width, height);
    for (const { layer, picture, top } of strips.filter((strip) => controls.on(`layer ${strip.layer.name}`, true))) {
      const period = layer.tiles ? layer.width : layer.width + canvas.width;
      for (let x = -Math.round((distance * layer.parallax) % period); x < canvas.width; x += period) pen.drawImage(picture, x, top, layer.width, layer.height);
    }
  }
  stage.append(crisp(canvas));
  panel.append(section("Show", controls.slider("speed", { max: 2000, step: 20, usual: usualSpeed }), ...layers.map(({ name }) => controls.toggle(`layer ${name}`, true))));
  draw(0);
  everyFrame(signal, draw);
}
