// Runs in the browser. Each engine streams a land, and draws it on magenta from an eye towards a target.

const [width, height] = [240, 160];

export async function three(content, id) {
  const [T, { loadLand, loadRoadGrid }] = await Promise.all([import("three"), import("../src/three.js")]);
  const land = await loadLand(content, id, { far: 1500, props: 150 }), camera = new T.PerspectiveCamera(45, width / height, 0.5, 4000);
  const scene = new T.Scene().add(land.object, new T.HemisphereLight("#fff", "#444", 3));
  const renderer = new T.WebGLRenderer({ canvas: Object.assign(document.querySelector("canvas"), { width, height }) });
  renderer.setClearColor("#f0f");
  return {
    land, camera,
    async loadRoads() {
      const roads = await loadRoadGrid(content, "roadset/town", { land });
      scene.add(roads.object);
      return roads;
    },
    aim(eye, target) {
      camera.position.set(...eye);
      camera.lookAt(...target);
    },
    draw: () => renderer.render(scene, camera),
    meshes: () => renderer.info.memory.geometries,
  };
}

export async function babylon(content, id) {
  const core = (path) => import(`@babylonjs/core/${path}.js`);
  const [{ Engine }, { Scene }, { FreeCamera }, { Vector3 }, { HemisphericLight }, { loadLand, loadRoadGrid }] = await Promise.all(
    [...["Engines/engine", "scene", "Cameras/freeCamera", "Maths/math.vector", "Lights/hemisphericLight"].map(core), import("../src/babylon.js")]);
  const engine = new Engine(document.querySelector("canvas"), false, { useLargeWorldRendering: true }), scene = new Scene(engine);
  const camera = Object.assign(new FreeCamera("camera", Vector3.Zero(), scene), { minZ: 0.5, maxZ: 4000 });
  const mirrored = ([x, y, z]) => new Vector3(-x, y, z);
  engine.setSize(width, height);
  scene.clearColor.set(1, 0, 1, 1);
  new HemisphericLight("sky", new Vector3(0, 1, 0), scene);
  const land = await loadLand(scene, content, id, { far: 1500, props: 150 });
  return {
    land, camera,
    loadRoads: () => loadRoadGrid(scene, content, "roadset/town", { land }),
    aim(eye, target) {
      camera.position = mirrored(eye);
      camera.setTarget(mirrored(target));
    },
    async draw() {
      await scene.whenReadyAsync();
      scene.render();
    },
    meshes: () => scene.meshes.length,
  };
}

async function pixelsOf(draw) {
  await draw();
  const pen = new OffscreenCanvas(width, height).getContext("2d");
  pen.drawImage(document.querySelector("canvas"), 0, 0);
  return new Uint32Array(pen.getImageData(0, 0, width, height).data.buffer);
}

async function look({ land, camera, aim, draw }, eye, target) {
  aim(eye, target);
  await draw();
  land.update(camera);
  await land.settled();
  land.update(camera);
  return pixelsOf(draw);
}

const holesIn = (pixels) => pixels.filter((pixel) => pixel === 0xffff00ff).length;
const differing = (a, b) => a.filter((pixel, i) => pixel !== b[i]).length;

/** Flies over hills 1,000 km out. The camera looks below the horizon, so any magenta is a hole. */
export async function fly(stage) {
  const { land, camera, aim, draw, meshes } = stage, x = 1e6, z = -1e6, view = (east) => [[x + east, 70, z], [x + east + 30, 0, z - 110]];
  const first = await look(stage, ...view(0)), before = meshes(), holes = [holesIn(first)];
  for (const east of [60, 120, 180]) {
    aim(...view(east));
    land.update(camera);
    holes.push(holesIn(await pixelsOf(draw)));
  }
  await look(stage, ...view(9000));
  const again = await look(stage, ...view(0)), grown = meshes() / before;
  land.level("yard", { min: [x + 10, z - 130], max: [x + 50, z - 90], height: 12 });
  const levelled = await look(stage, ...view(0));
  land.unlevel("yard");
  const restored = await look(stage, ...view(0));
  land.reach.props = 0;
  const bare = await look(stage, ...view(0));
  return { holes, grown, again: differing(first, again), levelled: differing(first, levelled), restored: differing(first, restored), props: differing(first, bare) };
}

/** Digs the same pond in flat land at the origin and 1,000 km out, and counts the pixels that differ from close by. */
export async function ponds(stage) {
  const pictures = [];
  for (const far of [0, 1024000]) {
    stage.land.level(`${far}`, { min: [far + 20, far + 20], max: [far + 24, far + 24], height: -2 });
    pictures.push(await look(stage, [far + 17.013, 1.7, far + 16.027], [far + 21, -1, far + 21]));
  }
  return { colors: new Set(pictures[0]).size, differing: differing(...pictures) };
}

/** Lays a junction with lights 1,000 km out, and looks at the signal that faces its first lane. */
export async function junction(stage) {
  const roads = await stage.loadRoads(), column = 41666;
  async function shoot(eye, target, seconds) {
    await look(stage, eye, target);
    await roads.settled();
    roads.update(stage.camera, seconds);
    return pixelsOf(stage.draw);
  }
  const above = [[column * 24 + 12, 60, 40], [column * 24 + 12, 0, 12]], bare = await shoot(...above);
  roads.lay([column - 1, 0], [column + 1, 0], "street");
  roads.set(column, 1, { class: "street" });
  roads.set(column, 0, { class: "street", form: "lights" });
  const laid = await shoot(...above), [head] = roads.roads.heads, lamp = head.lamps[1].at, angle = (head.turn * Math.PI) / 180;
  const lamps = [];
  for (const seconds of [1, 25]) {
    const pixels = await shoot([lamp[0] + 3 * Math.sin(angle), lamp[1], lamp[2] + 3 * Math.cos(angle)], lamp, seconds);
    const bright = (own, other) => pixels.filter((pixel) => ((pixel >> own) & 255) > 240 && ((pixel >> other) & 255) < 60 && pixel !== 0xffff00ff).length;
    lamps.push({ signal: roads.roads.signal(head.lanes[0], seconds).signal, red: bright(0, 8), green: bright(8, 0) });
  }
  for (const [across, down] of roads.tiles()) roads.clear(across, down);
  return { laid: differing(bare, laid), cleared: differing(bare, await shoot(...above)), lamps };
}
