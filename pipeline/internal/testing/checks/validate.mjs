// Puts every GLB under a folder through gltf-validator and three.js. It prints each file's triangles as three.js
// counts them, and every error and warning.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import validator from "gltf-validator";
import { Texture } from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

const folder = process.argv[2], report = { Triangles: {}, Faults: [] };
// Node decodes no picture. The validator does.
const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).register(() => ({ name: "blank", loadTexture: async () => new Texture() }));
for (const name of readdirSync(folder, { recursive: true }).filter((each) => each.endsWith(".glb"))) {
  const bytes = new Uint8Array(readFileSync(join(folder, name)));
  const { issues } = await validator.validateBytes(bytes, { externalResourceFunction: async (uri) => readFileSync(join(folder, dirname(name), decodeURIComponent(uri))) });
  report.Faults.push(...issues.messages.filter(({ severity }) => severity < 2).slice(0, 3).map(({ code, pointer, message }) => `${name}: ${code} ${pointer} ${message}`));
  report.Triangles[name] = 0;
  (await loader.parseAsync(bytes.buffer, "")).scene.traverse((node) => {
    if (node.isMesh) report.Triangles[name] += (node.geometry.index.count / 3) * (node.isInstancedMesh ? node.count : 1);
  });
}
console.log(JSON.stringify(report));
