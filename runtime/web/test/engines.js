// Runs in the browser. Each engine gives the same few calls, so that one test serves both.

export async function three(content) {
  const [T, adapter, { MeshoptDecoder: meshoptDecoder }] = await Promise.all([import("three"), import("../src/three.js"), import("three/addons/libs/meshopt_decoder.module.js")]);
  const scene = new T.Scene(), camera = new T.PerspectiveCamera(), renderer = new T.WebGLRenderer({ canvas: document.querySelector("canvas") });
  const level = await adapter.loadLevel(content, "level/a", { meshoptDecoder }), district = adapter.createDistrict(content, { meshoptDecoder });
  const model = await adapter.loadModel(content, "building/block", { meshoptDecoder });
  scene.add(level.object, district.object, model.object, new T.AmbientLight("#fff", 3));
  return {
    level, district, model, camera,
    draw([x, y, z]) {
      camera.position.set(x, y, z);
      renderer.render(scene, camera);
    },
    cast: (from, way) => new T.Raycaster(new T.Vector3(...from), new T.Vector3(...way)).intersectObject(scene)[0],
    heightOf: (hit) => hit?.point.y,
    meshes: () => renderer.info.memory.geometries,
  };
}

/** Its scene is left-handed, as Babylon's are by default, so X is mirrored. */
export async function babylon(content) {
  const core = (path) => import(`@babylonjs/core/${path}.js`);
  const [{ Engine }, { Scene }, { FreeCamera }, { Vector3 }, { Ray }, { HemisphericLight }, { MeshoptCompression }] = await Promise.all(
    ["Engines/engine", "scene", "Cameras/freeCamera", "Maths/math.vector", "Culling/ray", "Lights/hemisphericLight", "Meshes/Compression/meshoptCompression"].map(core));
  MeshoptCompression.Configuration.decoder.url = "/node_modules/meshoptimizer/meshopt_decoder.cjs";
  const adapter = await import("../src/babylon.js"), scene = new Scene(new Engine(document.querySelector("canvas"))), camera = new FreeCamera("camera", Vector3.Zero(), scene);
  const mirrored = ([x, y, z]) => new Vector3(-x, y, z);
  camera.rotation.y = Math.PI;
  new HemisphericLight("sky", new Vector3(0, 0, 1), scene);
  return {
    level: await adapter.loadLevel(scene, content, "level/a"), district: adapter.createDistrict(scene, content), model: await adapter.loadModel(scene, content, "building/block"), camera,
    async draw(eye) {
      camera.position = mirrored(eye);
      await scene.whenReadyAsync();
      scene.render();
    },
    cast: (from, way) => scene.pickWithRay(new Ray(mirrored(from), mirrored(way))),
    heightOf: (hit) => hit.pickedPoint?.y,
    meshes: () => scene.meshes.length,
  };
}

/** The red, green and blue in the middle of what was just drawn. */
export function middleColor() {
  const pen = new OffscreenCanvas(1, 1).getContext("2d"), canvas = document.querySelector("canvas");
  pen.drawImage(canvas, 0.5 - canvas.width / 2, 0.5 - canvas.height / 2);
  return [...pen.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
}

/** Uses every feature of an adapter, and says what it saw. */
export async function exercise({ level, district, model, camera, draw, cast, heightOf, meshes }) {
  const seen = {}, down = (x, z) => cast([x, 50, z], [0, -1, 0]), top = (x, z) => Math.round(heightOf(down(x, z)) ?? -1);
  /** The colour in the middle of the picture, as the strongest of its channels. */
  async function look(eye) {
    await draw(eye);
    level.update(camera);
    district.update();
    await level.settled();
    await draw(eye);
    const rgb = middleColor();
    return "rgb"[rgb.indexOf(Math.max(...rgb))];
  }
  const wall = [21.9, 1.5, 30], pane = [20, 1.6, 30];
  seen.baked = [await look(wall), top(20, 20), (await level.pick(down(20, 20))).name, (await level.pick(down(40, 20))).name, (await level.pick(down(60, 60))).name];
  level.hide("home", (storey) => storey > 1);
  level.hide("crate");
  await look(wall);
  seen.hidden = [heightOf(cast([21.9, 4.5, 30], [0, 0, -1])) ?? "clear", Math.round(heightOf(cast([21.9, 1, 30], [0, 0, -1]))), top(40, 20)];
  level.show("home");
  level.show("crate");
  seen.day = await look(pane);
  level.hour = 21;
  seen.night = [await look(pane), top(20, 20), top(40, 20)];

  await district.add("a", "building/block", { at: [100, 0, 100], paint: { walls: "#0f0" } });
  await district.add("b", "building/block", { at: [110, 0, 100], turn: 90, progress: 0.1 });
  seen.district = [await look([101.9, 1.5, 110]), top(100, 100), district.pick(down(100, 100)), district.pick(down(110, 100)), top(110, 100) < 6];
  district.remove("a");
  model.paint({ walls: "#00f" });
  seen.model = [await look([1.9, 1.5, 10]), top(100, 100)];

  const before = meshes();
  await look([9000, 0, 0]);
  seen.freed = [level.cells.length, meshes() < before];
  return seen;
}
