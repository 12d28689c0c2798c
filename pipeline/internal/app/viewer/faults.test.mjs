// Ways in which a viewer can show something false, or lose the user's place.
import assert from "node:assert/strict";
import { cpSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { launch, newPage, repository, serveProject, visit, write } from "../../testing/checks/browser.mjs";
import { assertText, cameraOf, clickMap, eventually, planOf, setting, settled, stageShot } from "../../testing/checks/viewer.mjs";

const tower = (floors) => `building: tower
stages: 1
designs: {plain: {weight: 0}, red: {set: {main.material: brick}}}
parts:
  main: {footprint: {shape: rectangle, size: [8, 8]}, paint: walls, storeys: {all: {height: 3, count: ${floors}, front: [door]}}}
`;
const yard = `level: yard
minimap: 64
terrain: {size: [128, 64], features: {hill: {shape: hill, at: [100, 20], radius: 20, height: 30}}}
roads:
  lane: {class: lane, through: [[0, 54], [70, 54]]}
areas:
  court: {at: [50, 20], size: [16, 16], material: sand}
place:
  home: {use: tower, at: [20, 24]}
`;
const sounds = (beep) => `sound: beep\nsynth: ${beep}\n---\nsound: car\nsynth: engine\nengine: [900, 2000]\n---\nsound: kart\nsynth: engine\nengine: [4000, 9000]\n`;
const models = "model: cube\nparts: {a: {box: [1, 1, 1]}}\n---\nmodel: walker\nuse: vehicles/person\n";
const pictures = `sprite: tiny
render: {use: cube, directions: 1, pixels_per_metre: 8}
---
atlas: tiny
sprites: [tiny]
---
sprite: racer
file: coupe-side.png
key: green
paint: {mask: coupe-side-mask.png}
wheels: auto
livery: {paint: "#1d4ed8", stripes: [{color: "#ff00ff", at: 0.6, width: 0.3}]}
`;

let browser, project, server, page;
before(async () => {
  project = write({
    "kiln.yaml": "ship: [kit/street/lamp]\n", "buildings/tower.yaml": tower(2), "buildings/models.yaml": models, "levels/yard.yaml": yard,
    "art/sounds.yaml": sounds("click"), "art/pictures.yaml": pictures,
  });
  for (const name of ["coupe-side.png", "coupe-side-mask.png"]) cpSync(join(repository, "art/racer", name), join(project, "art", name));
  [browser, server] = await Promise.all([launch(), serveProject(project)]);
  ({ page } = await newPage(browser, { width: 960, height: 520 }, 0.3));
});
after(async () => {
  await Promise.all([browser.close(), server.close()]);
  rmSync(project, { recursive: true });
});

const go = (hash) => visit(page, `${server.url}#/${hash}`);
const focused = () => page.evaluate(() => document.activeElement.name);

/** Saves files, and waits for their build. It fails unless the status says Building meanwhile. */
async function save(files, change = () => write(files, project)) {
  await settled(page);
  await page.evaluate(() => {
    const status = document.querySelector("#status");
    globalThis.sawBuilding = false;
    new MutationObserver(() => (globalThis.sawBuilding ||= status.textContent === "Building…")).observe(status, { childList: true });
  });
  change();
  await page.waitForFunction(() => globalThis.sawBuilding);
  return settled(page);
}

test("seven tabs all load, and all hear of a build", async () => {
  await go("sound/beep");
  const tabs = await Promise.all(Array.from({ length: 6 }, () => page.context().newPage()));
  for (const tab of tabs) await visit(tab, `${server.url}#/index/sounds`);
  assert.equal(await save({ "art/bad.yaml": "sound: [" }), "1 error");
  for (const tab of tabs) await assertText(tab, "#status", /1 error/);
  await Promise.all(tabs.map((tab) => tab.close()));
});

test("Escape closes the list of errors", async () => {
  assert.ok(await page.isVisible("#problems"));
  await page.keyboard.press("Escape");
  assert.ok(await page.isHidden("#problems"));
});

test("a thumbnail never shows what has not been built", async () => {
  const status = async () => (await fetch(`${server.url}api/thumbnail?asset=building/tower`)).status;
  await save({ "buildings/tower.yaml": tower(9) });
  assert.equal(await status(), 204);
  await save({ "buildings/tower.yaml": tower(2) });
  assert.equal(await status(), 200);
  assert.equal(await save({}, () => rmSync(join(project, "art/bad.yaml"))), "Up to date");
});

test("the board follows every sound, and its pads can be worked from the keyboard", async () => {
  await go("sound/car");
  const old = await page.textContent('.card[name="beep"]');
  await page.route("**/generated/sound/beep*", (route) => route.fulfill({ status: 404 }));
  await save({ "art/sounds.yaml": sounds("coin") });
  assert.notEqual((await page.textContent('.card[name="beep"] small')).trim(), old.replace("beep", ""));
  await page.click('.card[name="beep"]');
  await assertText(page, '.card[name="beep"] .failure', /could not be loaded/);
  assert.ok(await page.isEnabled('.card[name="beep"]'));
  await page.unrouteAll();

  const look = (name) => page.$eval(`.card[name="${name}"]`, (pad) => getComputedStyle(pad).backgroundColor);
  await page.focus('.card[name="car"]');
  await page.keyboard.press("Space");
  await page.waitForSelector('.card[name="car"][aria-pressed="true"]');
  await page.hover('.card[name="kart"]');
  assert.notEqual(await look("car"), await look("kart"));
  await page.keyboard.press("Space");
  await page.waitForSelector('.card[name="car"][aria-pressed="false"]');
  assert.deepEqual(await page.$$eval('[name^="rpm."]', (sliders) => sliders.map(({ min }) => min)), ["900", "4000"]);
});

test("small pictures stay sharp, outlines stay off the art, and a new paint keeps the livery", async () => {
  await go("atlas/tiny");
  await eventually(async () => assert.equal(await page.$eval("canvas.flat", (canvas) => canvas.style.imageRendering), "pixelated"));
  const count = (color) => page.$eval("canvas.flat", (canvas, wanted) =>
    new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)
      .filter((pixel) => wanted.every((high, channel) => ((pixel >> (8 * channel)) & 255) > 128 === high)).length, color);
  assert.deepEqual([await count([false, true, true]), await page.locator(".marks path").count()], [0, 1]);
  await go("sprite/racer");
  assert.equal(await page.inputValue('[type="color"]'), "#1d4ed8");
  const stripe = await count([true, false, true]);
  await page.fill('[type="color"]', "#00ff00");
  await eventually(async () => assert.ok((await count([false, true, false])) > 1000));
  assert.ok(stripe > 1000 && (await count([true, false, true])) > 0.9 * stripe);
});

test("the counts are the model's own, a person opens standing, and a kit's model opens", async () => {
  await go("model/cube");
  await assertText(page, ".counts", /^1[02] triangles · 1 draw call$/);
  await go("model/walker");
  assert.doesNotMatch(await page.inputValue('[name="clip"]'), /sit/);
  await go("kit/street/lamp");
  await assertText(page, ".counts", /triangles/);
  assert.match(await page.textContent("aside"), /street\.yaml:\d+lamp:/);
});

test("the storeys slider lets a building grow, and shows a floor and far walls", async () => {
  await go("building/tower?camera=0_30_9_0_3_0");
  await page.fill('[name="storeys"]', "2");
  await settled(page);
  const lifted = await stageShot(page);
  await page.route("**/api/floors*", (route) => route.fulfill({ json: [] }));
  await page.reload();
  await page.waitForSelector('[name="storeys"]');
  await settled(page);
  assert.notEqual(await stageShot(page), lifted);
  await page.unrouteAll();
  await page.fill('[name="storeys"]', await page.getAttribute('[name="storeys"]', "max"));
  await save({ "buildings/tower.yaml": tower(4) });
  assert.equal(await page.inputValue('[name="storeys"]'), await page.getAttribute('[name="storeys"]', "max"));
  assert.equal(await setting(page, "storeys"), null);
});

test("a control keeps the focus, a stage disables what it lacks, and a link keeps the turntable's angle", async () => {
  await page.focus('[name="stage"]');
  await page.keyboard.press("ArrowDown");
  await page.waitForSelector('[name="storeys"]:disabled');
  assert.deepEqual([await focused(), await page.isDisabled('[name="paint.walls"]')], ["stage", true]);
  await page.check('[name="turntable"]');
  await eventually(async () => assert.ok(Number(await setting(page, "angle")) > 10));
  await page.uncheck('[name="turntable"]');
  await settled(page);
  const turned = await setting(page, "angle");
  await go("building/tower?angle=0");
  const square = await stageShot(page);
  await go(`building/tower?angle=${turned}`);
  assert.notEqual(await stageShot(page), square);
});

test("a click gives a thing's own name and line, and a building's link keeps its variant", async () => {
  await go(`level/yard?${planOf([64, 32], 110)}&handles=0`);
  for (const [at, line] of [[[40, 55.5], /yaml:5lane:/], [[52, 22], /yaml:7court:/], [[21, 25], /yaml:9home:/]]) {
    await clickMap(page, at);
    await assertText(page, ".inspector .excerpt", line);
  }
  assert.match(await page.getAttribute(".inspector a", "href"), /building\/tower\?tier=1&design=red&variant=1/);
  assert.equal(await setting(page, "select"), "place/home");
});

test("the selection and the source follow the file", async () => {
  const outline = () => page.getAttribute(".handles .selected .outline", "d"), was = await outline();
  await save({ "levels/yard.yaml": `# One more line.\n${yard.replace("[20, 24]", "[20, 14]")}` });
  assert.notEqual(await outline(), was);
  assert.match(await page.textContent("aside"), /yard\.yaml:10home:.*yard\.yaml:2level:/s);
  await save({}, () => renameSync(join(project, "levels/yard.yaml"), join(project, "levels/lot.yaml")));
  await assertText(page, "aside", /lot\.yaml:10home:.*lot\.yaml:2level:/s);
  await save({ "levels/lot.yaml": `${yard}x: [` });
  assert.match(await page.textContent("aside"), /lot\.yaml has a syntax error/);
  assert.equal(await page.locator(".excerpt").count(), 0);
  await save({ "levels/lot.yaml": yard.replace("home", "other") });
  assert.equal(await page.locator(".handles .selected, .inspector .excerpt").count(), 0);
});

test("the camera clears a hill, flies with no click, scrolls on, and reframes", async () => {
  await go("level/yard?camera=20_2_50_20_2_38");
  const start = await cameraOf(page);
  await page.keyboard.down("Control");
  await page.keyboard.down("w");
  await settled(page);
  assert.deepEqual(await cameraOf(page), start);
  await page.keyboard.up("Control");
  await page.keyboard.down("w");
  await eventually(async () => assert.ok((await cameraOf(page))[2] < start[2]));
  await page.keyboard.up("w");
  const [, , from] = await cameraOf(page);
  await page.mouse.move(320, 280);
  for (let i = 0; i < 6; i++) await page.mouse.wheel(0, -400);
  await eventually(async () => assert.ok((await cameraOf(page))[2] < from - 20));
  const map = await page.locator(".minimap").boundingBox();
  await page.click(".minimap", { position: { x: (map.width * 100) / 128, y: (map.height * 20) / 64 } });
  const [, eye, , , target] = await cameraOf(page);
  assert.ok(eye > 20 && target > 25, `the eye is at ${eye} m, and looks at ${target} m`);
  await page.keyboard.press("f");
  assert.deepEqual((await cameraOf(page)).filter((_, i) => i === 3 || i === 5), [64, 32]);
});

test("Back keeps the catalogue's search and place, and a deleted asset leads back to it", async () => {
  await go("");
  await page.fill("#search", "e");
  await settled(page);
  await page.locator('.card[title="sound/beep"]').scrollIntoViewIfNeeded();
  await settled(page);
  const scrolled = await page.$eval(".catalogue", (list) => list.scrollTop);
  await page.click('.card[title="sound/beep"]');
  await page.waitForSelector(".board");
  await page.goBack();
  await page.waitForSelector(".catalogue");
  assert.ok(scrolled > 100);
  assert.deepEqual([await page.inputValue("#search"), await page.$eval(".catalogue", (list) => list.scrollTop)], ["e", scrolled]);
  await go("sound/kart");
  await save({ "art/sounds.yaml": "sound: beep\nsynth: click\n" });
  await page.click("text=Back to the catalogue");
  await page.waitForSelector(".catalogue");
});

test("a page recovers from a server that was stopped", async () => {
  await page.reload();
  await page.waitForSelector(".catalogue");
  await server.close();
  await page.click('.card[title="model/cube"]');
  await assertText(page, "main", /The server has stopped/);
  assert.equal(await settled(page), "Server stopped");
  server = await serveProject(project, new URL(server.url).host);
  await page.waitForSelector(".counts:has-text('triangles')");
  assert.equal(await settled(page), "Up to date");
});
