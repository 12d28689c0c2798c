// Decodes every sound of an output folder in Chromium, at its own rate, and prints the first channel
// of each file by its path.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { launch } from "./browser.mjs";

const read = (path) => readFile(join(process.argv[2], path));
const manifest = JSON.parse(await read("manifest.json"));
const bank = JSON.parse(await read(manifest.assets["index/sounds"].files.data.path));

const browser = await launch();
const decoded = {};
try {
  const page = await browser.newPage();
  for (const { audio, rate } of Object.values(bank.sounds)) {
    for (const { file, type } of audio) {
      const base64 = (await read(file.path)).toString("base64");
      const samples = await page.evaluate(decode, { base64, rate, type });
      decoded[file.path] = JSON.parse(samples);
    }
  }
} finally {
  await browser.close();
}
console.log(JSON.stringify(decoded));

async function decode({ base64, rate, type }) {
  if (!new globalThis.Audio().canPlayType(type)) throw new Error(`Chromium does not know the type ${type}`);
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const buffer = await new globalThis.OfflineAudioContext(1, 1, rate).decodeAudioData(bytes.buffer);
  return JSON.stringify(Array.from(buffer.getChannelData(0)));
}
