import assert from "node:assert/strict";
import { test } from "node:test";
import { blankPage } from "../../../pipeline/internal/testing/checks/browser.mjs";
import { siteOf } from "../../../pipeline/internal/testing/checks/site.mjs";
import { backToFront } from "../src/isometric.js";

test("whatever a line of sight meets first is drawn last", () => {
  let seed = 1, compared = 0;
  const random = (most) => (seed = (seed * 48271) % 2147483647) % most;
  const apart = (a, b) => [0, 1].some((axis) => Math.abs(a.at[2 * axis] - b.at[2 * axis]) >= (a.lot[axis] + b.lot[axis]) / 2);
  const holds = ({ at, lot }, x, z) => Math.abs(x - at[0]) < lot[0] / 2 && Math.abs(z - at[2]) < lot[1] / 2;
  for (let round = 0; round < 30; round++) {
    const things = [];
    for (let tries = 0; tries < 80; tries++) {
      const lot = random(2) ? [1 + random(16), 1 + random(2)] : [1 + random(2), 1 + random(16)];
      const at = [random(24) + lot[0] / 2, 0, random(24) + lot[1] / 2], half = (lot[0] + lot[1]) / 2;
      const thing = { at, lot, span: [at[0] - at[2] - half, at[0] - at[2] + half] };
      if (things.every((other) => apart(thing, other))) things.push(thing);
    }
    const order = backToFront(things);
    assert.deepEqual(new Set(order), new Set(things));
    for (let column = -40.5; column < 40; column++) {
      let last = -1;
      for (let z = 0.25; z < 40; z += 0.5) {
        const place = order.findIndex((thing) => holds(thing, column + z, z));
        if (place < 0 || place === last) continue;
        assert.ok(place > last, `in round ${round}, ${JSON.stringify(order[place])} is drawn under ${JSON.stringify(order[last])}`);
        last = place;
        compared++;
      }
    }
  }
  assert.ok(compared > 3000, `only ${compared} lots were met`);
});

const sources = `building: block
parts:
  main: {footprint: [6, 6], material: "#cc2020", paint: walls, bay: 2, storeys: {ground: {height: 3, front: [porthole*]}, upper: {height: 3, all: [sash*]}}}
---
kit: own
tiles: {porthole: {opening: {size: [1.6, 1.6], at: [0, 0.8], fill: "#2040c0"}}}
---
model: hall
parts: {box: {box: [24, 6, 4], material: "#cc2020"}}
---
model: crate
parts: {box: {box: [3, 3, 3], paint: all}}
---
land: wild
terrain: {noise: {height: 6, size: 40}, water: -2, biomes: [grass]}
props: {bushes: {use: nature/bush, spacing: 5}}
---
isometric: town
buildings: [block]
props: [hall, crate, nature/bush]
ground: [water, sand, grass]
metres: 8
size: 64
turns: [0]
`;

const site = siteOf({ "kiln.yaml": "", "art/town.yaml": sources });

async function run(t, exercise) {
  const { page, errors } = await blankPage(t, site.browser, site.server.url, "phaser");
  const seen = await page.evaluate(async (call) => {
    const towns = await import("../test/towns.js");
    return towns[call](await towns.stage());
  }, exercise);
  t.diagnostic(JSON.stringify(seen));
  assert.deepEqual(errors, []);
  return seen;
}

test("Phaser draws and picks things in the order of their lots", async (t) => {
  assert.deepEqual(await run(t, "order"), { hues: ["b", "r"], picked: ["before", "hall", "nothing"], walked: ["g", "r"] });
});

test("a town has paints, shadows, stages and night, and frees its textures", async (t) => {
  const { walls, pane, glowing, darkened, shaded, sizes: [rising, finished, removed], kept, left, refusals } = await run(t, "paintsAndNight");
  assert.deepEqual({ walls, pane, removed, kept, left }, { walls: ["r", "g"], pane: "b", removed: 0, kept: 0, left: [0, 0] });
  assert.ok(glowing[0] === 0 && glowing[1] > 5, `windows light ${glowing.join(" and ")} pixels by day and by night`);
  assert.ok(darkened < 0.5 && shaded > 100, `night leaves ${darkened} of a wall's light, and a shadow covers ${shaded} pixels of grass`);
  assert.ok(rising > 100 && rising < finished, `a stage covers ${rising} pixels, and the building ${finished}`);
  [/no building\/villa, only/, /no variant/, /no paint group "sail"; it has walls/, /three numbers/].forEach((wanted, i) => assert.match(refusals[i], wanted));
});

test("a town pans for ever with no holes, and its props make way", async (t) => {
  const { cleared, ...seen } = await run(t, "pan");
  assert.deepEqual(seen, { holes: [0, 0, 0, 0], again: 0, grown: 0, farOut: 0 });
  assert.ok(cleared > 10, `a building clears ${cleared} images`);
});
