import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { blankPage, build, serveFiles, write } from "../../../pipeline/internal/testing/checks/browser.mjs";
import { siteOf } from "../../../pipeline/internal/testing/checks/site.mjs";

const site = siteOf();

const town = `building: block
parts:
  main:
    footprint: [4, 4]
    material: "#cc2020"
    paint: walls
    bay: 4
    storeys: {ground: {height: 3, front: [porthole], back: [door]}, upper: {height: 3}}
  board: {sign: Hotel, attach: main.back, storey: upper}
---
kit: own
tiles: {porthole: {opening: {size: [1, 1], at: [0, 1.1], fill: "#2040c0"}}}
---
model: crate
parts: {box: {box: [2, 2, 2]}}
---
level: a
terrain: {size: [70, 70], origin: [10, 10]}
place: {home: {use: block, at: [20, 20]}, crate: {use: crate, at: [40, 20], loose: true}}
`;

for (const profile of ["quantized", "compressed", "plain"]) {
  for (const engine of ["three", "babylon"]) {
    test(`${engine} streams, hides, lights, paints and builds in the ${profile} profile`, async (t) => {
      const project = write({ "kiln.yaml": `meshes: ${profile}`, "levels/a.yaml": town });
      build(project);
      const server = await serveFiles(project), { page, errors } = await blankPage(t, site.browser, server.url, engine);
      t.after(() => [server.close(), rmSync(project, { recursive: true })]);
      const seen = await page.evaluate(async (name) => {
        const [{ openContent }, engines] = await Promise.all([import("kiln-runtime"), import("../test/engines.js")]);
        return engines.exercise(await engines[name](await openContent("/generated/")));
      }, engine);
      assert.deepEqual({ ...seen, errors }, {
        baked: ["r", 6, "home", "crate", "terrain"], hidden: ["clear", 1, 0], day: "b", night: ["r", 6, 2],
        district: ["g", 6, "a", "b", true], model: ["b", -1], freed: [0, true], errors: [],
      });
    });
  }
}

test("a livery composed in the browser matches the baked one", async (t) => {
  const { page } = await blankPage(t, site.browser, site.server.url);
  const [composed, plain] = await page.evaluate(async () => {
    const [{ openContent }, { loadSprite }] = await Promise.all([import("kiln-runtime"), import("../src/pictures.js")]);
    const content = await openContent("/generated/"), { data: { livery }, pixels: { data: baked } } = await loadSprite(content, "sprite/coupe-racer");
    const distance = ({ pixels: { data } }) => data.reduce((sum, value, i) => sum + (Math.abs(value - baked[i]) * baked[i | 3]) / 255, 0) / data.length;
    return [distance(await loadSprite(content, "sprite/coupe", { livery })), distance(await loadSprite(content, "sprite/coupe", { paint: livery.paint }))];
  });
  assert.ok(composed < 0.1 && plain > 2, `the livery is ${composed} levels off, and its bare paint ${plain}`);
});

const preload = async () => {
  const content = await (await import("kiln-runtime")).openContent("/generated/");
  await content.preload(["sprite/coupe"]);
  return { secure: isSecureContext, width: (await content.describe("sprite/coupe")).width };
};

test("a second visit downloads only the manifest, and a damaged copy again", async (t) => {
  const { page } = await blankPage(t, site.browser, site.server.url);
  const downloads = async () => {
    site.server.log.length = 0;
    await page.evaluate(preload);
    await page.waitForTimeout(200);
    await page.reload();
    return site.server.log.filter((path) => path.startsWith("/generated/"));
  };
  const first = await downloads();
  assert.ok(first.length > 4 && new Set(first).size === first.length, first.join());
  assert.deepEqual(await downloads(), ["/generated/manifest.json"]);
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.put((await cache.keys())[0], new Response("damaged"));
  });
  assert.equal((await downloads()).length, 2);
});

test("it works over plain HTTP on a LAN", async (t) => {
  const { page, errors } = await blankPage(t, site.browser, site.server.url.replace("127.0.0.1", "lan.test"));
  assert.deepEqual([await page.evaluate(preload), errors], [{ secure: false, width: 610 }, []]);
});
