// The pages of runtime/web/examples, on the sample content.
import assert from "node:assert/strict";
import { test } from "node:test";
import { colorsOf, newPage } from "../../../pipeline/internal/testing/checks/browser.mjs";
import { siteOf } from "../../../pipeline/internal/testing/checks/site.mjs";

const site = siteOf();

async function pageFor(t) {
  const opened = await newPage(site.browser, { width: 400, height: 300 });
  t.after(() => opened.page.close());
  return opened;
}

const addressOf = (example) => `${site.server.url}/runtime/web/examples/${example}.html`;

for (const example of ["three", "babylon", "phaser"]) {
  test(`the ${example} example draws a picture, and follows a resize`, async (t) => {
    const { page, errors } = await pageFor(t);
    await page.goto(addressOf(example), { waitUntil: "networkidle" });
    for (let tries = 0; (await colorsOf(page, "canvas")) < 500; tries++) assert.ok(tries < 30 && !errors.length, `it is blank: ${errors}`);
    await page.mouse.click(200, 150);
    await page.setViewportSize({ width: 200, height: 200 });
    await page.waitForFunction(() => {
      const canvas = document.querySelector("canvas"), { width, height } = canvas.getBoundingClientRect();
      return Math.round(width) === 200 && Math.abs(canvas.width / canvas.height - width / height) < 0.02;
    });
    assert.deepEqual(errors, []);
  });
}

for (const [example, lost] of [["three", "*.glb"], ["babylon", "*.glb"], ["town", "manifest.json"], ["phaser", "manifest.json"]]) {
  test(`the ${example} example shows a ContentError when it cannot get ${lost}`, async (t) => {
    const { page } = await pageFor(t);
    await page.route(`**/generated/**/${lost}`, (route) => route.fulfill({ status: 404 }));
    await page.goto(addressOf(example));
    assert.match(await page.textContent("[role=alert]"), /^ContentError/);
  });
}

/** Runs in the browser: plays the town for some seconds without drawing it, and says what happened. */
async function play(seconds) {
  const [{ player, traffic, people, step }, { renderer }] = await Promise.all([import("./town.js"), import("./stage.js")]);
  renderer.setAnimationLoop(null);
  const gap = (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis]));
  const start = player.copy.at, seen = { passedRed: 0, passedGreen: 0, closest: Infinity };
  const linesAhead = () => traffic.cars.map(({ lanes: [lane], along }) => along < traffic.roads.lanes[lane].clear[1] - 2 && lane);
  for (let frame = 0; frame < 60 * seconds; frame++) {
    const was = linesAhead();
    step();
    for (const [i, lane] of linesAhead().entries()) {
      const signal = lane === false && was[i] !== false && traffic.roads.signal(was[i], traffic.seconds).signal;
      if (signal === "red") seen.passedRed++;
      if (signal === "green") seen.passedGreen++;
    }
    for (const [i, car] of traffic.cars.entries()) for (const other of traffic.cars.slice(0, i)) seen.closest = Math.min(seen.closest, gap(car.copy.at, other.copy.at));
    // People wait for their paths, which are promised.
    if (frame % 10 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  return { ...seen, driven: gap(start, player.copy.at), arrivals: people.arrivals };
}

test("in the town, the player drives, the traffic obeys the lights and people reach doors", async (t) => {
  const { page, errors } = await pageFor(t);
  await page.goto(`${addressOf("town")}?cars=25&people=40`);
  assert.ok((await page.evaluate(play, 0.5)).driven < 1);
  await page.keyboard.down("ArrowUp");
  const { driven } = await page.evaluate(play, 3);
  await page.keyboard.up("ArrowUp");
  const { passedRed, passedGreen, closest, arrivals } = await page.evaluate(play, 120);
  assert.ok(driven > 8, `the player went ${driven} m`);
  assert.ok(passedGreen > 0 && passedRed === 0, `${passedGreen} cars passed at green, and ${passedRed} at red`);
  assert.ok(closest > 1.9, `two cars came within ${closest} m`);
  assert.ok(arrivals > 5, `${arrivals} walks ended`);
  assert.deepEqual(errors, []);
});
