// Casts rays down on a circuit in Rapier, every metre along the centre and near both edges of each deck.
// It compares the colliders with the meshes as three.js loads them, and prints what it measured.
// Usage: deck-rays.mjs GENERATED LEVEL...
import { readFileSync } from "node:fs";
import { join } from "node:path";
import RAPIER from "@dimforge/rapier3d-compat";
import { Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

const [generated, ...levels] = process.argv.slice(2);
const read = (ref) => readFileSync(join(generated, ref.path));
const manifest = JSON.parse(read({ path: "manifest.json" }));
const [inset, above] = [0.3, 1];

async function worldsOf(level) {
  const [solid, drawn] = [0, 1].map(() => new RAPIER.World({ x: 0, y: 0, z: 0 }));
  for (const cell of level.cells) {
    for (const { shape, size, centre, rotation } of JSON.parse(read(cell.data)).colliders ?? []) {
      if (shape !== "box") continue;
      const [x, y, z, w] = rotation;
      solid.createCollider(RAPIER.ColliderDesc.cuboid(...size.map((side) => side / 2)).setTranslation(...centre).setRotation({ x, y, z, w }));
    }
    if (!cell.mesh) continue;
    const { scene } = await new GLTFLoader().parseAsync(new Uint8Array(read(cell.mesh)).buffer, "");
    scene.updateMatrixWorld();
    scene.traverse((node) => {
      if (!node.isMesh || node.isInstancedMesh) return;
      const { index, attributes } = node.geometry;
      const points = new Float32Array(3 * attributes.position.count);
      for (let i = 0; i < attributes.position.count; i++) {
        node.getVertexPosition(i, new Vector3()).applyMatrix4(node.matrixWorld).toArray(points, 3 * i);
      }
      drawn.createCollider(RAPIER.ColliderDesc.trimesh(points, Uint32Array.from(index.array)));
    });
  }
  solid.step();
  drawn.step();
  return [solid, drawn];
}

function* pointsOn({ centreline, distance, width, left, bank, jumps = [] }) {
  for (let i = 0, along = distance[0] + 0.5; along < distance.at(-1) - inset; along++) {
    while (distance[i + 1] < along) i++;
    if (jumps.some(({ from, to }) => along > from - inset && along < to + inset)) continue;
    const share = (along - distance[i]) / (distance[i + 1] - distance[i]);
    const between = (list) => list[i] + share * (list[i + 1] - list[i]);
    const [a, b] = [new Vector3(...centreline[i]), new Vector3(...centreline[i + 1])];
    const angle = (between(bank) * Math.PI) / 180;
    const right = new Vector3(a.z - b.z, 0, b.x - a.x).setLength(Math.cos(angle)).setY(Math.sin(angle));
    for (const offset of [0, inset - between(left), between(width) - between(left) - inset]) {
      yield a.clone().lerp(b, share).addScaledVector(right, offset);
    }
  }
}

await RAPIER.init();
const report = {};
for (const name of levels) {
  const level = JSON.parse(read(manifest.assets[name].files.level));
  const worlds = await worldsOf(level);
  const result = (report[name] = { rays: 0, misses: [], worst: 0, at: [] });
  for (const path of [level.circuit, ...(level.circuit.branches ?? [])]) {
    for (const point of pointsOn(path)) {
      const ray = new RAPIER.Ray({ x: point.x, y: point.y + above, z: point.z }, { x: 0, y: -1, z: 0 });
      const [solid, drawn] = worlds.map((world) => world.castRay(ray, above + 0.4, true)?.timeOfImpact);
      result.rays++;
      if (solid === undefined || drawn === undefined) result.misses.push(`no ${solid === undefined ? "collider" : "mesh"} at ${point.toArray()}`);
      else if (Math.abs(solid - drawn) > result.worst) Object.assign(result, { worst: Math.abs(solid - drawn), at: point.toArray() });
    }
  }
  worlds.forEach((world) => world.free());
}
console.log(JSON.stringify(report));
