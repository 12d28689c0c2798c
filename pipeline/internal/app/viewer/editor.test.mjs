import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { launch, newPage, serveFiles, serveProject, visit, write } from "../../testing/checks/browser.mjs";
import { assertText, clickMap, drag, handleOf, middleOf, pixelOf, planOf, setting, settled, takeTool, typeInto } from "../../testing/checks/viewer.mjs";

const hut = `building: hut
params: {wall: brick}
parts:
  main:
    footprint: {shape: rectangle, size: [9, 6]}
    material: $wall
    storeys:
      ground: {height: 3, front: [sash, door, sash]}   # three bays
    roof: {shape: hip}
`;
const yard = `# Saved on Windows.
level: yard
params: {east: 40}
terrain: {size: [64, 64]}

place:
  home:  {use: "hut", at: [20, 20]}   # ours
  barn:
    use: hut
    at: [$east, 44]
spawns: {player: [8, 50]}
`.replaceAll("\n", "\r\n");

let browser, project, server, page, errors;
before(async () => {
  project = write({ "kiln.yaml": "", "buildings/hut.yaml": hut, "levels/yard.yaml": yard });
  [browser, server] = await Promise.all([launch(), serveProject(project)]);
  ({ page, errors } = await newPage(browser, { width: 960, height: 520 }, 0.3));
});
after(async () => {
  await Promise.all([browser.close(), server.close()]);
  rmSync(project, { recursive: true });
});
// A refused edit is logged by the browser.
afterEach(() => assert.deepEqual(errors.splice(0).filter((error) => !error.includes("/api/edit")), []));

const read = (name) => readFileSync(join(project, name), "utf8");
const dragOnMap = async (thing, handle, point, beforeRelease) => drag(page, await handleOf(page, thing, handle), await pixelOf(page, point), beforeRelease);

async function lift(thing, handle, pixels) {
  const [x, y] = await handleOf(page, thing, handle);
  return drag(page, [x, y], [x, y - pixels]);
}

async function start(sort) {
  await visit(page, server.url);
  await page.click(`text=New ${sort}`);
  await page.waitForSelector(".minimap");
  await takeTool(page, "Plan");
  await page.selectOption('[name="grid"]', "2");
  await settled(page);
}

async function choose(name) {
  await page.fill('[name="find"]', name);
  await page.click(`.palette [value="${name}"]`);
}

test("a town is made from nothing with the mouse", async () => {
  await start("town");
  await takeTool(page, "Road");
  await clickMap(page, [40, 140], [220, 140], [220, 140]);
  await typeInto(page, "name", "high-street");
  await takeTool(page, "Road");
  await page.click('aside [value="lane"]');
  await clickMap(page, [80, 142], [80, 60], [180, 60], [180, 138], [180, 140]);
  await takeTool(page, "Block");
  await clickMap(page, [130, 100]);
  await takeTool(page, "Place");
  await choose("hut");
  await clickMap(page, [100, 152], [40, 60]);
  await takeTool(page, "Spawn");
  await clickMap(page, [200, 170]);
  await takeTool(page, "Land");
  await clickMap(page, [230, 30]);
  await dragOnMap("terrain.features.hill", "radius", [210, 30]);
  await lift("terrain.features.hill", "height", 8);
  await takeTool(page, "Line");
  await clickMap(page, [20, 20], [60, 20], [60, 20]);
  await takeTool(page, "Area");
  await clickMap(page, [100, 10], [140, 10], [140, 40], [100, 10]);

  // It slides along its road, whichever way it is pulled.
  await dragOnMap("place.hut", "along", [130, 176]);
  await dragOnMap("place.hut-2", "at", [30, 80]);
  await dragOnMap("place.hut-2", "turn", [60, 80]);
  await dragOnMap("points.junction", "at", [70, 140]);
  await typeInto(page, "name", "cross");
  await takeTool(page, "Select");
  assert.equal(await dragOnMap("roads.lane", "through 2", [70, 60]), "Up to date");
  assert.equal(read("levels/town.yaml"), `level: town
terrain:
  size: [256, 192]
  features:
    hill: {shape: hill, at: [230, 30], radius: 20, height: 12}
points:
  cross: [70, 140]
  junction-2: [180, 140]
roads:
  high-street: {through: [[40, 140], cross, junction-2, [220, 140]]}
  lane: {class: lane, through: [cross, [70, 60], [180, 60], junction-2]}
areas:
  area: {outline: [[100, 10], [140, 10], [140, 40]]}
blocks:
  block: {around: [130, 100], fill: [terrace, cottage]}
place:
  hut: {use: hut, along: high-street, at: 90}
  hut-2: {use: hut, at: [30, 80], turn: 90}
lines:
  fence: {use: fence, through: [[20, 20], [60, 20]]}
spawns:
  player: {at: [200, 170]}
`);
});

test("a road goes with the points that only it uses, and a duplicate gets its own", async () => {
  await clickMap(page, [130, 60]);
  await page.click('[name="duplicate"]');
  await settled(page);
  assert.match(read("levels/town.yaml"), /lane-2: \{class: lane, through: \[\[78, 148\], \[78, 68\], \[188, 68\], \[188, 148\]\]\}/);
  for (const road of ["lane-2", "high-street", "lane"]) {
    await visit(page, `${server.url}#/level/town?select=roads/${road}`);
    await page.keyboard.press("Delete");
    await settled(page);
  }
  assert.doesNotMatch(read("levels/town.yaml"), /roads|points|cross/);
  rmSync(join(project, "levels/town.yaml"));
});

test("a circuit is made from nothing with the mouse", async () => {
  await start("circuit");
  await dragOnMap("circuit.route.back", "at", [180, 20]);
  await lift("circuit.route.back", "bank", 8);
  const [x, y] = await middleOf(page, '[data-node="back"]');
  await drag(page, [x, y], [x, y - 19]);
  await takeTool(page, "Node");
  await clickMap(page, [150, -100]);
  await page.mouse.click(...await handleOf(page, "circuit.route.bend", "add a node"));
  await settled(page);
  await page.click('[name="delete"]');
  await settled(page);
  await clickMap(page, [50, -140]);
  assert.equal(await dragOnMap("circuit.route.home", "width", [50, -151]), "Up to date");
  assert.equal(read("levels/circuit.yaml").split("  route:\n")[1], `    grid: {at: [-40, -70], straight: true}
    line: {at: [-40, 10], straight: true}
    brake: {at: [-40, 60]}
    bowl: {at: [50, 130]}
    back: {at: [180, 4, 20], bank: 8}
    bend: {at: [150, 2, -100]}
    home: {at: [50, -140], width: 20}
  start: {at: line, gantry: true}
`);
  await page.click('[name="fly bend"]');
  await settled(page);
  assert.match(await setting(page, "camera"), /^150_4\.2_-100_/);
  rmSync(join(project, "levels/circuit.yaml"));
});

test("an arena is made from nothing with the mouse", async () => {
  await start("arena");
  await takeTool(page, "Plateau");
  await clickMap(page, [0, -20]);
  await dragOnMap("arena.plateaus.plateau", "size", [-25, -36]);
  await page.mouse.click(...await handleOf(page, "arena.plateaus.plateau", "add a ramp to the south"));
  await settled(page);
  await dragOnMap("arena.plateaus.plateau.ramps.0", "length", [-5, 12]);
  await takeTool(page, "Zone");
  await clickMap(page, [30, 30]);
  await takeTool(page, "Team spawn");
  await page.click('aside [value="blue"]');
  await clickMap(page, [60, 20]);
  await takeTool(page, "Base");
  await clickMap(page, [-68, 20]);
  assert.equal(await dragOnMap("arena.teams.red.spawns.0", "at", [-14, -24]), "Up to date");
  assert.equal(read("levels/arena.yaml"), `level: arena
arena:
  size: [160, 120]
  plateaus:
    plateau: {at: [-5, -22], size: [40, 28], height: 4, ramps: [{face: south, length: 20}]}
  zones:
    zone: {at: [30, 30], radius: 8}
  teams:
    red: {base: [-68, 20], spawns: [[-14, 4, -24]]}
    blue: {spawns: [[60, 0], [60, 20]]}
`);
  await clickMap(page, [8, -30]);
  await assertText(page, ".inspector .excerpt", /arena\.yaml:5plateau:/);
  await page.click('[name="fly blue 2"]');
  await settled(page);
  assert.match(await setting(page, "camera"), /^60_2\.2_20_/);
  rmSync(join(project, "levels/arena.yaml"));
});

const openYard = () => visit(page, `${server.url}#/level/yard?${planOf([32, 32], 70)}`);

test("an outline follows the pointer, the file follows on release, and undo restores its bytes", async () => {
  await openYard();
  const moved = yard.replace("[20, 20]", "[20, 28]");
  await dragOnMap("place.home", "at", [20, 28], async () => {
    const [grip, wanted] = [await handleOf(page, "place.home", "at"), await pixelOf(page, [20, 28])];
    assert.ok(Math.abs(grip[1] - wanted[1]) < 1.5, `the grip is at ${grip}`);
    assert.equal(read("levels/yard.yaml"), yard);
  });
  assert.equal(read("levels/yard.yaml"), moved);
  await page.reload();
  await page.waitForSelector(".minimap");
  for (const [keys, text] of [["Control+z", yard], ["Control+Shift+z", moved], ["ArrowRight", moved.replace("[20,", "[21,")], ["Control+z", moved], ["Control+z", yard]]) {
    await page.keyboard.press(keys);
    await settled(page);
    assert.equal(read("levels/yard.yaml"), text, keys);
  }
});

test("a param is never flattened unasked", async () => {
  await dragOnMap("place.barn", "at", [50, 44]);
  await assertText(page, ".notice", /\$east.*params\.east, on line 3/);
  assert.equal(read("levels/yard.yaml"), yard);
  await page.click("text=Change params.east");
  await settled(page);
  assert.equal(read("levels/yard.yaml"), yard.replace("east: 40", "east: 50"));
  await page.keyboard.press("Control+z");
  await settled(page);
});

test("a mistake shows on its cause, and can be dragged away", async () => {
  assert.equal(await dragOnMap("spawns.player", "at", [21, 21]), "1 error");
  await assertText(page, '[data-thing="spawns.player"].error', /inside a collider/);
  await page.keyboard.press("Escape");
  assert.equal(await dragOnMap("spawns.player", "at", [8, 50]), "Up to date");
  assert.equal(read("levels/yard.yaml"), yard);
});

test("a save from a text editor during a drag is kept", async () => {
  const theirs = yard.replace("# ours", "# theirs");
  await dragOnMap("place.home", "at", [30, 20], async () => write({ "levels/yard.yaml": theirs }, project));
  await assertText(page, ".notice", /changed elsewhere/);
  await page.keyboard.press("Control+z");
  await settled(page);
  assert.equal(read("levels/yard.yaml"), theirs);
});

test("on a building, a click selects a bay, and the panel edits it with its documentation", async () => {
  await visit(page, `${server.url}#/building/hut?camera=3_2_14_3_1.6_0`);
  await page.click(".stage > canvas");
  await assertText(page, ".inspector .chosen", /^front 3/);
  assert.match(await page.textContent(".inspector"), /hut\.yaml:8.*The height of each floor/s);
  await typeInto(page, "field parts.main.storeys.ground.front.2", "arched");
  await typeInto(page, "field parts.main.storeys.ground.height", "4");
  assert.equal(await page.evaluate(() => document.activeElement.name), "field parts.main.storeys.ground.height");
  assert.equal(read("buildings/hut.yaml"), hut.replace("door, sash", "door, arched").replace("height: 3", "height: 4"));
  await page.click('[name="up 2"]');
  await assertText(page, ".inspector .origin", /\$wall comes from params\.wall, line 2/);
});

test("another site can neither write, nor frame a page that does", async () => {
  const other = await serveFiles();
  await page.goto(`${other.url}/runtime/web/src/index.js`);
  const body = JSON.stringify({ sort: "town", name: "theirs" });
  await page.evaluate(([url, text]) => fetch(`${url}api/levels`, { method: "POST", mode: "no-cors", body: text }), [server.url, body]);
  await page.setContent(`<iframe src="${server.url}#/level/yard" width="600" height="400"></iframe>`);
  await page.frameLocator("iframe").locator(".minimap").waitFor();
  assert.equal(await page.frameLocator("iframe").locator(".tools button, .handle").count(), 0);
  assert.throws(() => read("levels/theirs.yaml"));
  errors.length = 0;
  other.close();
});
