import assert from "node:assert/strict";
import { cpSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { colorsOf, launch, newPage, repository, serveProject, visit, write } from "../../testing/checks/browser.mjs";

const hut = (color) => `building: hut\nparts:\n  walls: {box: [6, 3, 5], material: "${color}", paint: walls}\n`;
const markup = "<img src=x onerror=alert(1)>";
const beep = Buffer.concat([Buffer.from("524946462440000057415645666d74201000000001000100401f0000401f0000010008006461746100400000", "hex"), Buffer.from(Array.from({ length: 0x4000 }, (_, i) => 128 + 60 * Math.sin(i)))]);
const sources = {
  "kiln.yaml": "",
  "buildings/hut.yaml": hut("#cc2020"),
  "levels/yard.yaml": `level: yard
terrain: {size: [128, 64]}
roads: {lane: {through: [[0, 50], [128, 50]]}}
place:
  home: {use: hut, at: [20, 24]}
spawns: {"${markup}": [20, 34]}
navigation: true
`,
  "levels/city.yaml": "land: wild\nterrain: {noise: {height: 9, size: 80}}\n---\nroadset: town\n---\nisometric: town\nbuildings: [hut]\nsize: 128\n",
  "art/beep.wav": beep,
  "art/rest.yaml": "voice: marshal\nlines: {go: {file: beep.wav, kind: start, text: Go}}\n---\ncopy: raw\nfile: beep.wav\n",
};

let browser, project, server, page, errors;
before(async () => {
  project = write(sources);
  cpSync(join(repository, "art"), join(project, "art"), { recursive: true });
  [browser, server] = await Promise.all([launch(), serveProject(project)]);
  ({ page, errors } = await newPage(browser));
});
after(async () => {
  await Promise.all([browser.close(), server.close()]);
  rmSync(project, { recursive: true });
});

const stageShot = async () => (await page.screenshot({ clip: await page.locator(".stage").boundingBox() })).toString("base64");

async function untilStageDiffers(from) {
  for (let tries = 0; (await stageShot()) === from; tries++) {
    assert.ok(tries < 100, "the picture never changed");
    await page.waitForTimeout(100);
  }
}

test("the catalogue has thumbnails and can be searched", async () => {
  await visit(page, server.url);
  await page.locator('.card[title="building/hut"]').scrollIntoViewIfNeeded();
  await page.waitForSelector('.card[title="building/hut"] img');
  await page.fill("#search", "COUPE hero");
  await page.waitForFunction(() => document.querySelectorAll(".card").length === 1);
  assert.deepEqual([await page.textContent(".card b"), errors], ["coupe-hero", []]);
});

test("every kind of asset shows a picture, and survives each of its controls", async () => {
  for (const id of ["level/yard", "building/hut", "model/sedan", "model/passer-by", "sprite/coupe", "sprite/cafe", "sheet/decals", "atlas/racer",
    "land/wild", "roadset/town", "isometric/town", "backdrop/city", "sound/hatchback", "voice/marshal", "copy/raw", "index/catalogue"]) {
    await visit(page, `${server.url}#/${id}`);
    assert.ok((await colorsOf(page, ".stage")) > 20, `${id} is blank`);
    assert.ok(id.startsWith("copy") || id.startsWith("index") || (await page.locator(".stage canvas").count()), `${id}: ${await page.textContent("main")}`);
    await page.evaluate(() => {
      for (const input of document.querySelectorAll("aside :is(input, select):not(.inspector *)")) {
        if (input.type === "checkbox") input.checked = !input.checked;
        else input.value = input.options ? input.options[1].value : input.max || "#20c040";
        input.dispatchEvent(new Event("input"));
      }
    });
    if (id.startsWith("sound") || id.startsWith("voice")) {
      await page.click(".board .card");
      await page.waitForSelector('.card[aria-pressed="true"]');
    }
    await page.waitForTimeout(200);
    assert.deepEqual(errors, [], id);
  }
});

const camera = "20_12_40_20_1_24";

test("a click names a placement and its line, and names stay text", async () => {
  await visit(page, `${server.url}#/level/yard?camera=${camera}`);
  await page.click(".stage canvas");
  await page.waitForSelector("text=levels/yard.yaml:5");
  assert.equal(await page.textContent(".buttons button"), markup);
  assert.equal(await page.locator("aside img").count(), 0);
});

test("the navigation overlay shows the path between two clicks", async () => {
  const { page: own, errors: faults } = await newPage(browser);
  await visit(own, `${server.url}#/level/yard?camera=20_30_45_20_0_24&navigation=1`);
  const { width, height } = await own.locator(".stage canvas").boundingBox();
  for (const [share, note] of [[0.35, "should end"], [0.65, "The walk is"]]) {
    await own.click(".stage canvas", { position: { x: share * width, y: height / 2 } });
    await own.waitForSelector(`.path:has-text("${note}")`);
  }
  assert.deepEqual(faults, []);
  await own.close();
});

test("a save changes the town and keeps the camera, and a mistake shows over the last good picture", async () => {
  const red = await stageShot(), fetched = [];
  page.on("request", (request) => request.url().endsWith(".glb") && fetched.push(request.url()));
  write({ "buildings/.hut.tmp": hut("#2020cc") }, project);
  renameSync(join(project, "buildings/.hut.tmp"), join(project, "buildings/hut.yaml"));
  await untilStageDiffers(red);
  assert.equal(fetched.length, 1, "only the hut's cell is fetched");
  assert.ok(page.url().includes(camera));

  write({ "buildings/hut.yaml": hut(markup) }, project);
  await page.waitForSelector("#problems:visible");
  const message = await page.textContent("#problems");
  assert.ok(message.includes("buildings/hut.yaml:3:") && message.includes(`material: "${markup}"`), message);
  assert.equal(await page.locator("#problems img").count(), 0);
  assert.ok((await colorsOf(page, ".stage")) > 20);
  write({ "buildings/hut.yaml": hut("#cc2020") }, project);
  await page.waitForSelector("#problems", { state: "hidden" });
  assert.deepEqual(errors, []);
});

test("what is on screen is shown before the build ends, and taken back if that fails", async () => {
  await visit(page, `${server.url}#/level/yard?camera=${camera}`);
  // The buttons round the edge may be drawn a shade apart.
  const middleShot = async () => (await page.screenshot({ clip: { x: 300, y: 120, width: 300, height: 160 } })).toString("base64");
  await page.waitForTimeout(500);
  const red = await middleShot(), manifest = readFileSync(join(project, "generated/manifest.json"), "utf8");
  const previewed = page.waitForResponse((response) => response.url().endsWith(".glb"));
  write({ "buildings/hut.yaml": `${hut("#20cc20")}---\nmodel: broken\nparts: {a: {use: nothing}}\n` }, project);
  assert.equal((await previewed).status(), 200);
  await page.click("#problems .close");
  await page.waitForSelector('body[aria-busy="false"]');
  for (let tries = 0; (await middleShot()) !== red; tries++) assert.ok(tries < 20, "the last good picture never came back");
  assert.equal(readFileSync(join(project, "generated/manifest.json"), "utf8"), manifest);
  write({ "buildings/hut.yaml": hut("#cc2020") }, project);
  await page.waitForSelector("#status:not(.error, .busy)");
  assert.deepEqual(errors, []);
});

test("a half-written picture in a new folder ends in the right state", async () => {
  const png = readFileSync(join(repository, "art/racer/decals.png"));
  await visit(page, server.url);
  await page.fill("#search", "late");
  write({ "art/new/deep/a.png": png.subarray(0, 900), "art/new/deep/a.yaml": "sprite: late\nfile: a.png\n" }, project);
  await page.waitForSelector("#problems:visible");
  write({ "art/new/deep/a.png": png }, project);
  await page.waitForSelector('.card[title="sprite/late"]');
  rmSync(join(project, "art/new"), { recursive: true });
  await page.waitForSelector("text=No asset matches");
});

test("a reload downloads no artifact twice", async () => {
  await visit(page, `${server.url}#/level/yard?camera=${camera}`);
  await page.waitForTimeout(500);
  const fetched = [];
  page.on("request", (request) => request.url().includes("/generated/") && fetched.push(new URL(request.url()).pathname));
  await page.reload();
  await page.waitForSelector('body[aria-busy="false"] .minimap');
  assert.deepEqual(fetched, ["/generated/manifest.json"]);
});

test("without three.js it says so, and still shows pictures", async () => {
  const { page: offline } = await newPage(browser);
  await offline.route("**/three.module.js", (route) => route.abort());
  await visit(offline, `${server.url}#/building/hut`);
  assert.match(await offline.textContent("main"), /three\.js could not be loaded/);
  await visit(offline, `${server.url}#/sprite/coupe`);
  assert.ok((await colorsOf(offline, ".stage")) > 20);
});
