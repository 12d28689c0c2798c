import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { blankPage, build, serveFiles, write } from "../../../pipeline/internal/testing/checks/browser.mjs";
import { siteOf } from "../../../pipeline/internal/testing/checks/site.mjs";

const models = `model: sedan
use: vehicles/sedan
---
model: walker
use: vehicles/person
---
model: signaller
parts:
  body: {box: [0.4, 2, 0.4], material: "#ff0000", paint: coat}
  arm: {box: [0.2, 1, 0.2], at: [0.3, 1, 0], material: "#0000ff", joint: {kind: limb, axis: z}}
  hand: {box: [0.4, 0.4, 0.4], at: [0.3, 0.6, 0], material: "#00ff00", joint: {kind: limb, parent: arm}, detail: near}
clips:
  lift: {duration: 2, parts: {arm: [0, 90, 0]}}
---
building: kiosk
parts:
  walls: {box: [2, 2, 1], material: "#ff0000", paint: walls}
  pane: {box: [1, 1, 0.02], at: [0, 0.5, 0.5], material: "#00ff00", window: shop, detail: both}
  aerial: {box: [0.4, 1.5, 0.4], above: walls, material: "#0000ff", detail: near}
`;

const site = siteOf({ "kiln.yaml": "meshes: compressed", "art/a.yaml": models });

for (const engine of ["three", "babylon"]) {
  test(`${engine} poses, paints, swaps and culls a crowd in few draw calls`, async (t) => {
    const { page, errors } = await blankPage(t, site.browser, site.server.url, engine);
    const { calls, ...seen } = await page.evaluate(async (name) => {
      const [{ openContent }, drawn] = await Promise.all([import("kiln-runtime"), import("../test/instancing.js")]);
      return drawn.exercise(await drawn[name](await openContent("/generated/")));
    }, engine);
    assert.deepEqual({ ...seen, errors }, {
      rest: ["r", "g", "-"], clip: ["-", "g"], repeated: "g", joint: "g", turned: "g", painted: ["b", "r"],
      far: ["r", "-", { near: 0, far: 2 }], behind: { near: 0, far: 0 }, removed: "-",
      misnamed: 'signaller has no clip "wave"; it has lift', thousands: 2000, errors: [],
    });
    t.diagnostic(`${calls} draw calls`);
    assert.ok(calls > 0 && calls <= 40, `a thousand cars and a thousand walkers took ${calls} draw calls`);
  });

  test(`${engine} draws 10,000 buildings in a call for each material, far from the origin`, async (t) => {
    const { page, errors } = await blankPage(t, site.browser, site.server.url, engine);
    const { wanted, calls, ...seen } = await page.evaluate(async (name) => {
      const [{ openContent }, drawn] = await Promise.all([import("kiln-runtime"), import("../test/instancing.js")]);
      return drawn.exerciseDistrict(await drawn[name](await openContent("/generated/")));
    }, engine);
    assert.deepEqual({ ...seen, errors }, { near: ["r", "g", "b", "g"], far: ["r", "-", "g"], lit: wanted, behind: 0, errors: [] });
    assert.ok(wanted.includes(true) && wanted.includes(false), "the hours must show the window both lit and dark");
    assert.ok(calls > 0 && calls <= 3, `walls, the ground of a site and lit windows took ${calls} draw calls`);
  });
}

const fox = process.env.KILN_CORPUS && join(process.env.KILN_CORPUS, "../packs/fox/Fox.glb");
test("a skinned crowd is posed as three.js poses the model", { skip: !(fox && existsSync(fox)) }, async (t) => {
  const den = write({ "kiln.yaml": "", "art/a.yaml": "model: fox\nfile: fox.glb\nscale: 0.05\nturn: 90\n", "art/fox.glb": readFileSync(fox) });
  build(den);
  const own = await serveFiles(den);
  t.after(() => [own.close(), rmSync(den, { recursive: true })]);
  async function outline(engine, time, alone) {
    const { page } = await blankPage(t, site.browser, own.url, engine);
    return page.evaluate(async ([name, seconds, played]) => {
      const [{ openContent }, drawn] = await Promise.all([import("kiln-runtime"), import("../test/instancing.js")]);
      return drawn.outlineOf(await drawn[name](await openContent("/generated/")), ["model/fox", "Run", seconds], played);
    }, [engine, time, alone]);
  }
  const wanted = await outline("three", 0.3, true);
  const missed = (got) => got.filter((pixel, i) => pixel !== wanted[i]).length / wanted.filter(Boolean).length;
  const shares = [missed(await outline("three", 0.3)), missed(await outline("babylon", 0.3)), missed(await outline("three", 0.8))];
  t.diagnostic(`${shares}`);
  // The engines shade the darkest texels differently, and those count as uncovered.
  assert.ok(shares[0] < 0.01 && shares[1] < 0.15 && shares[2] > 0.25, `the same moment, in each engine, and another moment miss ${shares} of the outline`);
});
