import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import RAPIER from "@dimforge/rapier3d-compat";
import { openFolder } from "../../../pipeline/internal/testing/checks/world.mjs";
import { streamColliders } from "../src/rapier.js";
import { gateCrossed, loadWorld, pickVariant, progressOn, respawnAt, stageAt, zoneContains } from "../src/world.js";

const answers = fileURLToPath(new URL("../../testdata/answers/", import.meta.url));
const content = await openFolder(`${answers}built`);

/** These follow the askers of runtime/content/vectors_test.go. */
async function askers() {
  const town = await loadWorld(content, "level/town"), { roads } = town;
  const [{ circuit }, { arena }, hut] = await Promise.all(["level/track", "level/pit", "building/hut"].map((id) => content.describe(id)));
  await town.load();
  const point = (n, first = 0) => n.slice(first, first + 3);
  const capsule = (n) => ({ a: point(n), b: point(n, 3), radius: n[6] });
  const hit = (h) => h && [h.distance, h.at, h.normal, h.material, h.collider.placement ?? ""];
  const lights = ({ signal, remaining }) => [signal, Math.min(remaining, 1e9)];
  const fields = (answer, ...names) => answer && names.map((name) => answer[name]);
  return {
    height: (n) => town.height(...n),
    water: (n) => town.water(...n),
    material: (n) => town.material(n),
    cast(n, removed) {
      town.remove(removed);
      const found = town.cast(point(n), point(n, 3), n[6]);
      town.restore(removed);
      return hit(found);
    },
    sweep: (n, skipped) => hit(town.sweep(capsule(n), point(n, 7), n[10], ({ shape }) => shape !== skipped)),
    overlap: (n) => town.overlap(capsule(n)).map(({ shape, material, placement = "" }) => `${shape} ${material} ${placement}`),
    walk: async (n) => (await town.walk(point(n), point(n, 3), { road: n[6] }))?.flatMap(({ at, by }) => [at, by]),
    near: (n) => town.near(point(n), n[3]).map(({ at }) => at),
    nearest: (n) => fields(roads.nearest(n), "lane", "along", "at", "turn"),
    route: (n) => fields(roads.route(roads.on(n[0], n[1]), roads.on(n[2], n[3])), "lanes", "metres", "seconds", "points"),
    signal: (n) => lights(roads.signal(...n)),
    walkSignal: (n) => lights(roads.walkSignal(...n)),
    progress(n) {
      const on = progressOn(circuit, n);
      return [...fields(on, "distance", "branch", "offset", "height", "outside"), respawnAt(circuit, on.distance).at];
    },
    gate: (n) => gateCrossed(circuit.gates[n[6]], point(n), point(n, 3)),
    zone: (n) => zoneContains(arena.zones[0], point(n), n[3]),
    pick: (n, lot) => pickVariant(hut, lot, n[0])?.name,
    stage: (n) => stageAt(hut.variants[0], n[0])?.progress,
  };
}

test("every answer is the Go runtime's, to the last bit", async () => {
  const ask = await askers(), vectors = JSON.parse(readFileSync(`${answers}vectors.json`, "utf8"));
  assert.deepEqual(new Set(vectors.map((vector) => vector.ask)), new Set(Object.keys(ask)));
  for (const { ask: what, numbers, name = "", want } of vectors) {
    assert.equal(JSON.stringify((await ask[what](numbers, name)) ?? null), JSON.stringify(want), `${what} ${numbers} ${name}`);
  }
});

test("a question that reaches an unloaded cell throws, or fetches just that cell", async () => {
  const town = await loadWorld(content, "level/town"), missing = { name: "ContentError", code: "missing" };
  assert.throws(() => town.water(84, 84), missing);
  assert.ok(Math.abs((await town.fetching(() => town.water(84, 84))) + 1.5) < 1e-9);
  assert.throws(() => town.height(10, 10), missing);
  town.forget(10, [10, 0, 10]);
  assert.throws(() => town.water(84, 84), missing);
  await assert.rejects((await loadWorld(content, "level/pit")).path([0, 0, 0], [1, 0, 1]), /navigation: true/);
  await assert.rejects(town.path([10, 0, 10], [80, 0, 10], { signal: AbortSignal.abort() }), { name: "AbortError" });
});

test("Rapier's colliders follow several points", async () => {
  await RAPIER.init();
  const stream = streamColliders(RAPIER, new RAPIER.World({ x: 0, y: 0, z: 0 }), content, await content.describe("level/town"), { within: 5 });
  for (const points of [[[9, 0, 9], [84, 0, 84], [9, 0, 84]], [[84, 0, 84]], []]) {
    stream.update(...points);
    await stream.settled();
    assert.equal(stream.views.length, points.length);
  }
});
