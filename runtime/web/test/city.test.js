// The two city builders, worked with the mouse.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { build, colorsOf, newPage, repository } from "../../../pipeline/internal/testing/checks/browser.mjs";
import { siteOf } from "../../../pipeline/internal/testing/checks/site.mjs";

const project = join(repository, "runtime/web/examples/city"), site = siteOf();
before(() => build(project));

test("the manual's city is the examples' project", () => {
  const manual = readFileSync(join(repository, "docs/city.md"), "utf8");
  for (const file of ["kiln.yaml", "levels/city.yaml"]) assert.ok(manual.includes(readFileSync(join(project, file), "utf8")), file);
});

/** Runs in the page. The 3D game draws only when it is asked to, since a frame in software takes long. */
async function takeOver(name) {
  window.game = await import(`./${name}.js`);
  const { city, frame } = window.game, stage = frame && (await import("./stage.js"));
  stage?.renderer.setAnimationLoop(null);
  if (stage) city.land.reach = { far: 600, props: 100 };
  const advance = city.advance.bind(city);
  city.advance = () => {};
  window.pass = async (seconds) => {
    advance(seconds);
    if (!stage) return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    city.land.update(stage.camera);
    await Promise.all([city.land.settled(), city.roads.settled(), ...[...city.plots].map(([key, plot]) => plot.progress && city.buildings.add(key, plot.id, plot))]);
    frame(0);
  };
}

for (const name of ["city-3d", "city-2d"]) {
  test(`${name}: pan far, lay a road, raise a house and bulldoze both`, async (t) => {
    const { page, errors } = await newPage(site.browser, { width: 480, height: 480 });
    t.after(() => page.close());
    await page.goto(`${site.server.url}/runtime/web/examples/${name}.html`);
    await page.evaluate(takeOver, name);
    const pass = (seconds) => page.evaluate((s) => window.pass(s), seconds);
    const state = () => page.evaluate(() => ({ ...window.game.focus, roads: window.game.city.roads.tiles().length, plots: window.game.city.plots.size }));
    const picture = async (seconds) => (await pass(seconds), (await page.screenshot({ clip: { x: 140, y: 160, width: 200, height: 160 } })).toString("base64"));
    async function drag(tool, from, to) {
      await page.check(`[value=${tool}]`);
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to);
      await page.mouse.up();
    }
    await pass(9);
    const start = await state();
    assert.ok(start.roads > 40 && start.plots > 12 && (await colorsOf(page, "canvas")) > 500, JSON.stringify(start));

    await drag("pan", [300, 300], [200, 300]);
    assert.ok((await state()).x > start.x + 5, "a drag pans");
    // The middle of the view is then the middle of a dry tile, 1,000 km out.
    await page.evaluate(() => {
      const { focus, city: { land } } = window.game, dry = (x) => [-72, 0, 72].every((east) => [-48, 0, 48].every((z) => land.natural(x + east, z) > 0));
      for (Object.assign(focus, { x: 41666.5 * 24, z: 12 }); !dry(focus.x);) focus.x += 24;
    });
    await pass(0);
    const field = await picture(0), middle = [240, 240];
    await drag("house", middle, middle);
    assert.equal(await page.textContent("output"), "Not there");

    await page.evaluate(() => void (window.game.focus.z += 24));
    await pass(0);
    await drag("street", middle, [340, 280]);
    const roads = (await state()).roads - start.roads;
    assert.ok(roads > 1, `${roads} tiles were laid`);
    await page.evaluate(() => void (window.game.focus.z -= 24));
    await pass(0);
    const pictures = [field, await picture(0)];
    await drag("house", middle, middle);
    pictures.push(await picture(0.5), await picture(2), await picture(9));
    assert.equal(new Set(pictures).size, 5, "the road shows, and then three stages of the house");

    await drag("bulldoze", middle, middle);
    await page.evaluate(() => void (window.game.focus.z += 24));
    await pass(0);
    await drag("bulldoze", middle, [340, 280]);
    const { roads: left, plots } = await state();
    assert.deepEqual([left, plots], [start.roads, start.plots]);
    assert.deepEqual(errors, []);
  });
}
