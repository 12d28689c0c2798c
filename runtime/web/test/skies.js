// Runs in the browser. It draws a level under addSky, and sets it beside the pictures of kiln render.

const field = 55;

const engines = {
  async three(content, canvas, eye, target) {
    const [T, { addSky, loadLevel }] = await Promise.all([import("three"), import("../src/three.js")]);
    const scene = new T.Scene(), renderer = new T.WebGLRenderer({ canvas }), camera = new T.PerspectiveCamera(field, 2), level = await loadLevel(content, "level/a");
    camera.position.set(...eye);
    camera.lookAt(...target);
    scene.add(level.object);
    return { level, camera, sky: addSky(scene, renderer, { level }), draw: () => renderer.render(scene, camera), has: (name) => !!scene.getObjectByName(name) };
  },

  async babylon(content, canvas, eye, target) {
    const [{ Engine }, { Scene }, { FreeCamera }, { Vector3 }] = await Promise.all(
      ["Engines/engine", "scene", "Cameras/freeCamera", "Maths/math.vector"].map((path) => import(`@babylonjs/core/${path}.js`)));
    const { addSky, loadLevel } = await import("../src/babylon.js"), mirrored = ([x, y, z]) => new Vector3(-x, y, z);
    const scene = new Scene(new Engine(canvas)), camera = new FreeCamera("camera", mirrored(eye), scene), level = await loadLevel(scene, content, "level/a");
    scene.getEngine().setSize(300, 150);
    camera.setTarget(mirrored(target));
    camera.fov = (field * Math.PI) / 180;
    async function draw() {
      scene.render();
      await scene.whenReadyAsync(true);
      scene.render();
    }
    return { level, camera, sky: addSky(scene, { level }), draw, has: (name) => !!scene.getMeshByName(name) };
  },
};

/** The lower half of a picture, in blocks of ten pixels. */
function blocksOf(picture) {
  const pen = new OffscreenCanvas(30, 15).getContext("2d");
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, 30, 15);
  return [...pen.getImageData(0, 7, 30, 8).data].filter((_, i) => i % 4 < 3);
}

export async function compare(name, eye, target, hours) {
  const content = await (await import("kiln-runtime")).openContent("/generated/"), canvas = document.querySelector("canvas");
  const { level, camera, sky, draw, has } = await engines[name](content, canvas, eye, target), levelsOff = [];
  const look = async () => (await draw(), blocksOf(canvas));
  level.update(camera);
  await level.settled();
  for (const hour of hours) {
    const rendered = blocksOf(await createImageBitmap(await (await fetch(`/generated/${hour}.png`)).blob()));
    sky.hour = hour;
    levelsOff.push((await look()).reduce((sum, value, i) => sum + Math.abs(value - rendered[i]), 0) / rendered.length);
  }
  const lit = await look();
  level.hide("lamp");
  const unlit = await look();
  return { levelsOff, cover: has("cover"), pool: Math.max(...lit.map((value, i) => value / Math.max(unlit[i], 20))) };
}
