import assert from "node:assert/strict";
import { test } from "node:test";
import { blankPage } from "../../../pipeline/internal/testing/checks/browser.mjs";
import { siteOf } from "../../../pipeline/internal/testing/checks/site.mjs";

const crossroads = `building: block
parts: {main: {box: [1, 1, 1]}}
---
level: a
terrain: {size: [128, 128]}
points: {cross: {at: [64, 64], control: lights}}
roads:
  west-east: {through: [[0, 64], cross, [128, 64]]}
  north-south: {through: [[64, 0], cross, [64, 128]]}
`;

const site = siteOf({ "kiln.yaml": "", "levels/a.yaml": crossroads });

/** Runs in the browser: for each signal in a head's cycle, the lamps that look lit. */
async function watch(engine) {
  const [{ openContent }, { loadWorld }, engines] = await Promise.all([import("kiln-runtime"), import("../src/world.js"), import("../test/engines.js")]);
  const content = await openContent("/generated/"), { roads } = await loadWorld(content, "level/a");
  const { level, camera, draw } = await engines[engine](content), head = roads.graph.heads.find(({ turn }) => Math.abs(turn) < 1);
  async function isLit({ at: [x, y, z] }) {
    await draw([x, y, z + 3]);
    level.update(camera);
    await level.settled();
    level.update(camera);
    await draw([x, y, z + 3]);
    return Math.max(...engines.middleColor()) > 200;
  }
  const seen = {};
  for (let seconds = 0; seconds < 120; seconds++) {
    const { signal } = roads.signal(head.lanes[0], seconds);
    if (seen[signal]) continue;
    level.time = seconds;
    seen[signal] = [];
    for (const lamp of head.lamps) if (await isLit(lamp)) seen[signal].push(lamp.color);
  }
  return seen;
}

for (const engine of ["three", "babylon"]) {
  test(`${engine} lights only the lamp that the time calls for`, async (t) => {
    const { page, errors } = await blankPage(t, site.browser, site.server.url, engine);
    assert.deepEqual(await page.evaluate(watch, engine), { red: ["red"], amber: ["amber"], green: ["green"] });
    assert.deepEqual(errors, []);
  });
}
