/** @import { Content } from "kiln-runtime" */
/** @import { Level } from "kiln-runtime/wire" */
/** @import { Space } from "./space.js" */
import { h, penOf } from "../dom.js";

/**
 * A level's minimap, which marks the camera and moves it at a click.
 * @param {Content} content
 * @param {NonNullable<Level["minimap"]>} map
 * @param {Space} space
 */
export async function minimap(content, { image, width, height, origin, metres_per_pixel: scale }, space) {
  const picture = await content.image(image), canvas = h("canvas", { className: "minimap", width, height }), pen = penOf(canvas);
  const { camera: { position }, orbit: { target } } = space;
  canvas.onclick = ({ offsetX, offsetY }) => {
    const x = origin[0] + (offsetX / canvas.clientWidth) * width * scale, z = origin[1] + (offsetY / canvas.clientHeight) * height * scale;
    const eye = position.clone().sub(target).clampLength(0, 150);
    space.look([x + eye.x, target.y + eye.y, z + eye.z], [x, target.y, z]);
  };
  function draw() {
    const x = (target.x - origin[0]) / scale, y = (target.z - origin[1]) / scale, facing = Math.atan2(target.z - position.z, target.x - position.x);
    const size = Math.max(width, height) / 40;
    pen.clearRect(0, 0, width, height);
    pen.drawImage(picture, 0, 0);
    Object.assign(pen, { fillStyle: "#f0803c", strokeStyle: "#fff", lineWidth: size / 4 }).beginPath();
    for (const [turn, reach] of [[0, 1.6], [2.5, 1.3], [Math.PI, 0.4], [-2.5, 1.3]]) pen.lineTo(x + size * reach * Math.cos(facing + turn), y + size * reach * Math.sin(facing + turn));
    pen.closePath();
    pen.fill();
    pen.stroke();
  }
  draw();
  return { canvas, draw };
}
