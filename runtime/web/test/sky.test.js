import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { blankPage, build, kiln, launch, serveFiles, write } from "../../../pipeline/internal/testing/checks/browser.mjs";
import { strew } from "../src/scene/cover.js";
import { isLit } from "../src/scene/windows.js";
import { lightAt } from "../src/sky/hour.js";
import { nearestPools } from "../src/sky/sky.js";

test("the light of each hour is that of kiln render", () => {
  for (const { hour, environment, light, lit } of JSON.parse(readFileSync(new URL("../../testdata/hours.json", import.meta.url)))) {
    for (const [name, seeds] of Object.entries(lit)) assert.equal([...seeds].map((_, seed) => (isLit({ class: name, seed }, hour) ? "x" : ".")).join(""), seeds);
    const found = lightAt(hour, environment);
    for (const [name, want] of Object.entries(light)) assert.ok([want].flat().every((x, i) => Math.abs(x - [found[name]].flat()[i]) < 1e-3), `${name} at ${hour}`);
  }
});

test("the nearest lamps shine, and the last fades before another takes its place", () => {
  const lamps = [30, 10, 99, 100, 200].map((x) => ({ at: [x, 0, 0], color: "#ffffff", range: 10 }));
  const pools = nearestPools(lamps, [0, 0, 0], 3, 1);
  assert.deepEqual(pools.map(({ at, color }) => [at[0], Math.round(10 * color[0])]), [[10, 10], [30, 10], [99, 0]]);
});

test("cover is drawn only within reach, and only in kinds that are known", () => {
  const points = [[1, 0, 1], [50, 0, 0]], { positions } = strew(["tufts", "pebbles", "lists"].map((kind) => ({ kind, color: [0, 1, 0], points })), [0, 2, 0], 36);
  assert.ok(positions.length > 0 && positions.every((x) => Math.abs(x) < 1.5));
});

const street = `level: a
terrain: {size: [60, 60], material: grass}
roads: {main: {through: [[0, 30], [60, 30]]}}
place:
  home: {use: townhouse, at: [32, 16], turn: 0}
  lamp: {use: street/lamp, at: [28, 25.5]}
`;

for (const engine of ["three", "babylon"]) {
  test(`with one call, ${engine} looks like kiln render by day and by night`, async (t) => {
    const project = write({ "kiln.yaml": "look: detailed", "levels/a.yaml": street }), eye = [22, 2, 42], target = [30, 2, 20], hours = [15, 2];
    build(project);
    for (const hour of hours) {
      execFileSync(kiln, ["-C", project, "render", "a", "--eye", eye.join(), "--target", target.join(), "--hour", String(hour), "--size", "300x150", "-o", join(project, "generated", `${hour}.png`)]);
    }
    const browser = await launch(), server = await serveFiles(project), { page, errors } = await blankPage(t, browser, server.url, engine);
    t.after(() => Promise.all([browser.close(), server.close(), rmSync(project, { recursive: true })]));
    const seen = await page.evaluate(async ([name, ...view]) => (await import("../test/skies.js")).compare(name, ...view), [engine, eye, target, hours]);
    t.diagnostic(JSON.stringify(seen));
    assert.deepEqual(errors, []);
    // The shade between things is worked out apart, and engines add a sheen.
    assert.ok(seen.cover && seen.levelsOff.every((off) => off < 12), JSON.stringify(seen));
    assert.ok(seen.pool > 1.5, `a lamp makes the ground only ${seen.pool} times as bright`);
  });
}
