/** @import { Content } from "kiln-runtime" */
/** @import { Level } from "kiln-runtime/wire" */
/** @import { Space } from "./space.js" */
import { h, penOf } from "../dom.js";

/**
 * A level's minimap, which marks the camera and moves it at a click.
 * @param {Content} content
 * @param {NonNullable<Level["minimap"]>} map
 * @param {Space} space
 * @param {(x: number, z: number) => number} heightAt
 */
export async function minimap(content, { image, width, height, origin, metres_per_pixel: scale }, space, heightAt) {
  const picture = await content.image(image), canvas = h("canvas", { className: "minimap", width, height }), pen = penOf(canvas);
  const { camera: { position }, orbit: { target } } = space;
  canvas.onclick = ({ offsetX, offsetY }) => {
    const x = origin[0] + (offsetX / canvas.clientWidth) * width * scale, z = origin[1] + (offsetY / canvas.clientHeight) * height * scale;
    const back = position.clone().sub(target).clampLength(30, 150), y = heightAt(x, z);
    // The eye rises until no hill lies between it and the spot.
    for (let share = 0.25; share <= 1; share += 0.05) {
      back.y = Math.max(back.y, (heightAt(x + share * back.x, z + share * back.z) + 2 - y) / share);
    }
    space.look([x + back.x, y + back.y, z + back.z], [x, y, z]);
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
