import assert from "node:assert/strict";
import { createHash, randomBytes } from "node:crypto";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { CellStream, openContent } from "../src/index.js";
import { isLit } from "../src/scene/windows.js";
import { engineMix } from "../src/sounds.js";

const bytes = Buffer.from('{"a": 1}'), sha256 = createHash("sha256").update(bytes).digest("hex");
const ref = { path: `a.${sha256.slice(0, 16)}.json`, sha256, bytes: bytes.length };

/** Opens a build of one file, whose downloads get each answer in turn. */
async function opened(answers, options = {}, format = 1) {
  const fetch = async (url, init) => (url.pathname.endsWith("manifest.json") ? Response.json({ format, assets: { "copy/a": { files: { file: ref } } } }) : answers.shift()(init));
  return openContent("http://127.0.0.1/generated", { fetch, retryDelay: 1, ...options });
}
const good = () => new Response(bytes), damaged = () => new Response('{"a": 2}');
const hanging = ({ signal }) => new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));

test("a failed, stalled or damaged download is tried again, and progress never runs back", async () => {
  const seen = [], answers = [() => new Response("", { status: 503 }), hanging, damaged, good];
  const content = await opened(answers, { timeout: 50, onProgress: ({ loaded }) => seen.push(loaded) });
  assert.deepEqual(await content.json(ref), { a: 1 });
  assert.deepEqual([answers.length, seen], [0, [7, 8]]);
});

test("each failure names its cause", async () => {
  await assert.rejects((await opened([damaged, damaged], { retries: 1 })).bytes(ref), { code: "damaged" });
  await assert.rejects((await opened([() => new Response("", { status: 404 })])).bytes(ref), { code: "missing" });
  await assert.rejects((await opened([])).bytes({ ...ref, path: "../secret" }), /leads out/);
  await assert.rejects(opened([], {}, 2), /format 2 .* upgrade/);
  await assert.rejects((await opened([])).describe("level/constructor"), /not in the manifest/);
});

test("a shared download stops only when its last reader cancels", async () => {
  let download;
  const content = await opened([(init) => hanging((download = init))]), readers = [new AbortController(), new AbortController()];
  const reads = readers.map(({ signal }) => content.bytes(ref, { signal }));
  await new Promise((resolve) => setImmediate(resolve));
  for (const [i, reader] of readers.entries()) {
    reader.abort();
    await assert.rejects(reads[i], { name: "AbortError" });
    assert.equal(download.signal.aborted, i === 1);
  }
});

test("the hash is right at every padding length without crypto.subtle", async (t) => {
  t.mock.getter(globalThis, "crypto", () => ({}));
  const { sha256: hash } = await import("../src/core/sha256.js");
  for (let length = 0; length < 200; length++) {
    const data = randomBytes(length);
    assert.equal(await hash(new Uint8Array(data)), createHash("sha256").update(data).digest("hex"));
  }
});

test("cells swap with hysteresis, and what is dropped is freed", async () => {
  const cell = { at: [0, 0], bounds: { min: [0, 0, 0], max: [0, 0, 0] }, mesh: { sha256: "n" }, far: { sha256: "f" }, data: { sha256: "d" } }, freed = [];
  const stream = new CellStream([cell], { load: async (_, form) => form, free: (view) => freed.push(view) }, { near: 100, far: () => 200 });
  for (const [x, want] of [[210, []], [190, ["far"]], [105, ["far"]], [99, ["near"]], [112, ["near"]], [116, ["far"]], [225, ["far"]], [231, []]]) {
    stream.update([x, 0, 0]);
    await stream.settled();
    assert.deepEqual(stream.views, want, `at ${x} m`);
  }
  assert.deepEqual(freed, ["far", "near", "far"]);
});

test("an engine set keeps its power at every speed", () => {
  const loops = [{ rpm: 1000 }, { rpm: 2000 }, { rpm: 5000 }];
  for (let rpm = 500; rpm < 7000; rpm += 125) assert.ok(Math.abs(engineMix(loops, rpm).reduce((sum, { weight }) => sum + weight ** 2, 0) - 1) < 1e-12);
  assert.deepEqual(engineMix(loops, 3500).map(({ weight, rate }) => [weight.toFixed(3), rate]), [["0.000", 3.5], ["0.707", 1.75], ["0.707", 0.7]]);
});

test("each window keeps its own hours", () => {
  const lit = (hour) => Array.from({ length: 1000 }, (_, seed) => isLit({ class: "home", seed }, hour)).filter(Boolean).length;
  assert.ok(lit(12) === 0 && lit(18) > 50 && lit(18) < lit(21) && lit(21) < 900 && lit(3) < 100, [12, 18, 21, 3].map(lit).join());
});

test("the frozen artifacts of format 1 load whole", async () => {
  const content = await openContent(new URL("../../testdata/format1/", import.meta.url), { fetch: async (url) => new Response(await readFile(url)) });
  await content.preload(content.ids());
  const level = await content.describe("level/plot"), cells = await Promise.all(level.cells.map((cell) => content.json(cell.data)));
  assert.deepEqual(cells.flatMap(({ placements = [] }) => placements.map(({ name }) => name)).sort(), ["crate", "home"]);
  assert.deepEqual(level.spawns[0].at, [10, 0, 13]);
  assert.equal((await content.describe("building/hut")).variants[0].data.residents, 2);
  assert.equal((await content.describe("sprite/hut")).frames.length, 2);
  assert.equal((await content.describe("index/sounds")).sounds.click.channel, "effects");
});
