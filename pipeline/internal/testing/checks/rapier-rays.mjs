// Times some rays in Rapier and in kiln-runtime/world. Usage: GENERATED LEVEL RAYS.json
import { readFileSync } from "node:fs";
import RAPIER from "@dimforge/rapier3d-compat";
import { describeCollider } from "../../../../runtime/web/src/rapier.js";
import { cpuSecondsOf, wholeWorld } from "./world.mjs";

const [folder, id, file] = process.argv.slice(2), rounds = 20;
const { world, colliders } = await wholeWorld(folder, id), rays = JSON.parse(readFileSync(file, "utf8"));
await RAPIER.init();
const physics = new RAPIER.World({ x: 0, y: 0, z: 0 });
for (const description of colliders.map((collider) => describeCollider(RAPIER, collider))) if (description) physics.createCollider(description);
physics.step();

const vector = ([x, y, z]) => ({ x, y, z });
const prepared = rays.map(({ From, Direction }) => new RAPIER.Ray(vector(From), vector(Direction)));
const theirs = ({ Reach }, i) => physics.castRay(prepared[i], Reach, true)?.timeOfImpact ?? Reach;
const ours = ({ From, Direction, Reach }) => world.cast(From, Direction, Reach)?.distance ?? Reach;

function nanoseconds(cast) {
  const all = () => Array.from({ length: rounds }, () => rays.forEach(cast));
  all();
  return (1e9 * cpuSecondsOf(all)) / (rounds * rays.length);
}

const agreed = rays.filter((ray, i) => Math.abs(ours(ray) - theirs(ray, i)) < 0.01).length / rays.length;
console.log(JSON.stringify({ "rapier-ns": nanoseconds(theirs), "js-ns": nanoseconds(ours), agreed }));
