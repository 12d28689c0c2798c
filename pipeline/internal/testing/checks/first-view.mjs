// Times the first view of the benchmark city, with an empty cache, up to where it can be drawn. Kiln loads the cells
// within 200 m of the camera. The peer loads the unbaked scene and merges it in three.js, a mesh for each cell.
import { launch, newPage, serveFiles } from "./browser.mjs";

const [browser, server] = await Promise.all([launch(), serveFiles(process.argv[2])]);

async function baked(far) {
  const [{ openContent }, { loadLevel }, { Object3D }, { MeshoptDecoder: meshoptDecoder }] = await Promise.all(
    ["kiln-runtime", "kiln-runtime/three", "three", "three/addons/libs/meshopt_decoder.module.js"].map((name) => import(name)));
  const start = performance.now(), camera = new Object3D(), level = await loadLevel(await openContent("/generated/"), "level/city", { far, meshoptDecoder });
  camera.position.set(800, 2, 800);
  level.update(camera);
  await level.settled();
  if (!level.cells.length) throw new Error("no cell was loaded");
  return performance.now() - start;
}

async function merged() {
  const [{ GLTFLoader }, { mergeGeometries }] = await Promise.all([import("three/addons/loaders/GLTFLoader.js"), import("three/addons/utils/BufferGeometryUtils.js")]);
  const start = performance.now(), { scene } = await new GLTFLoader().loadAsync("/generated/unbaked.glb");
  scene.updateMatrixWorld();
  for (const meshes of Map.groupBy(scene.children, ({ position }) => `${position.x >> 6} ${position.z >> 6}`).values()) {
    mergeGeometries(meshes.map((mesh) => mesh.geometry.clone().applyMatrix4(mesh.matrixWorld)));
  }
  return performance.now() - start;
}

async function median(load, argument) {
  const times = [];
  while (times.length < 5) {
    const { page } = await newPage(browser);
    await page.route("**/examples/three.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
    await page.goto(`${server.url}/runtime/web/examples/three.html`);
    await page.unrouteAll();
    times.push(await page.evaluate(load, argument));
    await page.context().close();
  }
  return times.sort((a, b) => a - b)[2];
}

const [near, wide, peer] = [await median(baked, 200), await median(baked, undefined), await median(merged)];
await browser.close();
server.close();
console.log(JSON.stringify({ "first-view/merging": near / peer, "default-reach/merging": wide / peer, "first-view-ms": near, "merging-ms": peer }));
