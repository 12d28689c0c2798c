// Meshes chunks and lists props, off the main thread. The first message is the land's JSON.
/** @import { Square } from "./chunk.js" */
/** @import { Pad } from "./pads.js" */
import { meshChunk } from "./chunk.js";
import { Land } from "./land.js";

/** @typedef {{ job: "ground" | "props", square: Square, pads: [string, Pad][] }} Request */

addEventListener("message", ({ data }) => {
  const land = new Land(data);
  addEventListener("message", (/** @type {MessageEvent<Request>} */ { data: { job, square, pads } }) => {
    if (job === "ground") return postMessage(meshChunk(land, square, pads));
    for (const [name, pad] of pads) land.level(name, pad);
    postMessage(land.props([square.x, square.z], [square.x + square.size, square.z + square.size]));
    for (const [name] of pads) land.unlevel(name);
  });
}, { once: true });
