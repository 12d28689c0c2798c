// Runs in the page: small isometric towns, and what their pixels show.
import { openContent } from "kiln-runtime";
import { addTown } from "kiln-runtime/phaser";
import * as Phaser from "phaser";
import { loadLand } from "../src/land.js";

const side = 256;

/** Opens a scene, and gives a way to add towns to it and to look at them. */
export async function stage() {
  const content = await openContent("/generated/");
  const scene = await new Promise((resolve) => {
    const config = { type: Phaser.WEBGL, canvas: document.querySelector("canvas"), width: side, height: side, backgroundColor: "#ff00ff", banner: false };
    new Phaser.Game({ ...config, scene: { create() { resolve(this); } } });
  });
  const camera = scene.cameras.main;
  /** Draws a frame, and gives its pixels and the colour at any point of the world. */
  async function shoot(town) {
    town.update(camera);
    const image = await new Promise((resolve) => scene.renderer.snapshot(resolve));
    const pen = new OffscreenCanvas(side, side).getContext("2d", { willReadFrequently: true });
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, side, side), corner = [camera.scrollX, camera.scrollY];
    const at = (point) => [...pen.getImageData(...town.toScene(point).map((pixels, i) => Math.floor(pixels - corner[i])), 1, 1).data].slice(0, 3);
    return { data, at };
  }
  return { content, scene, camera, shoot, open: (options) => addTown(scene, content, "isometric/town", options) };
}

const hue = (color) => "rgb"[color.indexOf(Math.max(...color))];
const textureCount = (scene) => scene.textures.getTextureKeys().length;

function countPixels(data, fits) {
  let count = 0;
  for (let i = 0; i < data.length; i += 4) count += Number(fits(i));
  return count;
}

const differing = (a, b) => countPixels(a.data, (i) => [0, 1, 2].some((c) => Math.abs(a.data[i + c] - b.data[i + c]) > 8));
const holes = ({ data }) => countPixels(data, (i) => data[i] > data[i + 1] + 60 && data[i + 2] > data[i + 1] + 60);

function refusal(work) {
  try {
    work();
  } catch (error) {
    return error.message;
  }
}

/** A crate before one end of a long hall, and another behind its other end: the order of their middles is wrong for both. */
export async function order({ scene, camera, shoot, open }) {
  const town = await open({ ground: "grass" });
  town.lookAt(camera, [0, 0]);
  town.add("before", "model/crate", { at: [-9, 0, 4], paint: { all: "#0000ff" } });
  town.add("hall", "model/hall", { at: [0, 0, 0] });
  town.add("behind", "model/crate", { at: [9, 0, -4], paint: { all: "#0000ff" } });
  const points = [[-9, 3, 4], [9, 2, -2.5]], shot = await shoot(town);
  const picked = [...points, [0, 0, 14]].map((point) => town.pick(...town.toScene(point)) ?? "nothing");
  const walker = scene.add.rectangle(0, 0, 8, 8, 0x00ff00), walked = [];
  for (const at of [[-4, 1, 3], [0, 1, -3]]) {
    town.stand(walker, at);
    walked.push(hue((await shoot(town)).at(at)));
  }
  return { hues: points.map((point) => hue(shot.at(point))), picked, walked };
}

export async function paintsAndNight({ scene, camera, shoot, open }) {
  const before = textureCount(scene), town = await open({ ground: "grass" }), plain = textureCount(scene);
  const wall = [3, 1.5, 0], pane = [0, 1.6, 3];
  town.lookAt(camera, [0, 0]);
  const bare = await shoot(town);
  town.add("home", "building/block", { at: [0, 0, 0] });
  const day = await shoot(town);
  town.add("home", "building/block", { at: [0, 0, 0], paint: { walls: "#20c020" } });
  const painted = await shoot(town);
  town.hour = 0;
  const night = await shoot(town);
  town.hour = 12;
  town.add("home", "building/block", { at: [0, 0, 0], progress: 0.1 });
  const rising = await shoot(town);
  town.remove("home");
  const seen = {
    walls: [hue(day.at(wall)), hue(painted.at(wall))], pane: hue(day.at(pane)),
    glowing: [painted, night].map(({ data }) => countPixels(data, (i) => data[i] > 200 && data[i] > data[i + 2] + 40)),
    darkened: night.at(wall)[1] / painted.at(wall)[1],
    shaded: countPixels(day.data, (i) => hue([...day.data.subarray(i, i + 3)]) === "g" && day.data[i + 1] < 0.85 * bare.data[i + 1]),
    sizes: [differing(bare, rising), differing(bare, day), differing(bare, await shoot(town))], kept: textureCount(scene) - plain,
    refusals: [
      refusal(() => town.add("a", "building/villa", { at: [0, 0, 0] })),
      refusal(() => town.add("a", "building/block", { at: [0, 0, 0], tier: 7 })),
      refusal(() => town.add("a", "building/block", { at: [0, 0, 0], paint: { sail: "#fff" } })),
      refusal(() => town.add("a", "building/block", { at: [0, 0] })),
    ],
  };
  town.dispose();
  const disposed = textureCount(scene) - before;
  await shoot(await open({ ground: "grass" }));
  await new Promise((resolve) => scene.scene.stop().scene.events.once("shutdown", () => setTimeout(resolve)));
  return { ...seen, left: [disposed, textureCount(scene) - before] };
}

export async function pan({ content, camera, shoot, open }) {
  const wild = await open({ ground: await loadLand(content, "land/wild") }), shots = [], images = [];
  for (const [at, zoom] of [[[0, 0], 1], [[333.3, -71.7], 0.37], [[1e6 + 0.3, -1e6], 1.3], [[0, 0], 1]]) {
    wild.lookAt(camera.setZoom(zoom), at);
    shots.push(await shoot(wild));
    images.push(wild.object.length);
  }
  wild.add("hall", "building/block", { at: [0, 0, 0], scale: 5 });
  wild.update(camera);
  const cleared = images[0] - wild.object.length;
  wild.dispose();

  const plain = await open({ ground: "grass" }), views = [];
  for (const out of [0, 8e7]) {
    plain.add("hall", "model/hall", { at: [out + 0.3, 0, 0] });
    plain.lookAt(camera, [out, 0]);
    views.push(await shoot(plain));
  }
  return { holes: shots.map(holes), again: differing(shots[0], shots[3]), grown: images[3] - images[0], cleared, farOut: differing(...views) };
}
