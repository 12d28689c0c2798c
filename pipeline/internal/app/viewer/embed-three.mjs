// Copies the files of three.js that the viewer imports, and all that they import, from node_modules into a folder.
import { cpSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";

const from = "node_modules/three", to = process.argv[2];
const addons = ["controls/OrbitControls.js", "geometries/ConvexGeometry.js", "libs/meshopt_decoder.module.js", "loaders/GLTFLoader.js"];
const files = new Set(["LICENSE", "build/three.module.js", ...addons.map((name) => `examples/jsm/${name}`)]);
rmSync(to, { recursive: true, force: true });
for (const file of files) {
  cpSync(join(from, file), join(to, file));
  for (const [, name] of readFileSync(join(from, file), "utf8").matchAll(/ from '(\.[^']+)';$/gm)) files.add(join(dirname(file), name));
}
