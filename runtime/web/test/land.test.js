import assert from "node:assert/strict";
import { test } from "node:test";
import { blankPage } from "../../../pipeline/internal/testing/checks/browser.mjs";
import { siteOf } from "../../../pipeline/internal/testing/checks/site.mjs";

const lands = `land: hills
terrain: {noise: {height: 25, size: 150, rugged: 0.7}, water: -12}
props:
  pines: {use: nature/pine, spacing: 16, scale: {range: [0.8, 1.4]}}
---
land: flat
terrain: {water: -1}
---
roadset: town
`;

const site = siteOf({ "kiln.yaml": "", "levels/lands.yaml": lands });

async function run(t, engine, id, exercise) {
  const { page, errors } = await blankPage(t, site.browser, site.server.url, engine);
  const seen = await page.evaluate(async ([name, land, call]) => {
    const [{ openContent }, drawn] = await Promise.all([import("kiln-runtime"), import("../test/lands.js")]);
    return drawn[call](await drawn[name](await openContent("/generated/"), land));
  }, [engine, id, exercise]);
  t.diagnostic(JSON.stringify(seen));
  assert.deepEqual(errors, []);
  return seen;
}

for (const engine of ["three", "babylon"]) {
  test(`${engine} streams a land with no holes, frees what it leaves, and follows its pads`, async (t) => {
    const { holes, grown, again, levelled, restored, props } = await run(t, engine, "land/hills", "fly");
    assert.deepEqual(holes, [0, 0, 0, 0]);
    assert.ok(grown <= 1, `after a flight there and back it holds ${grown} times the meshes`);
    // Where a skirt meets its neighbour's ground, the order of drawing decides a pixel.
    assert.ok(again < 20 && restored < 20, `the same view differs by ${again} and ${restored} pixels`);
    assert.ok(levelled > 500 && props > 500, `a pad changes ${levelled} pixels, and the props ${props}`);
  });

  test(`${engine} draws a grid's roads as they come and go, and lights their signals`, async (t) => {
    const { laid, cleared, lamps } = await run(t, engine, "land/flat", "junction");
    assert.ok(laid > 3000 && cleared < 20, `roads change ${laid} pixels, and leave ${cleared}`);
    assert.deepEqual(lamps.map(({ signal }) => signal).sort(), ["green", "red"]);
    for (const { signal, red, green } of lamps) assert.deepEqual([red > 50, green > 50], [signal === "red", signal === "green"]);
  });

  test(`${engine} draws the same picture 1,000 km out`, async (t) => {
    const { colors, differing } = await run(t, engine, "land/flat", "ponds");
    assert.ok(colors > 10 && differing < 20, `${differing} pixels differ, in a picture of ${colors} colours`);
  });
}
