// Runs in the browser. Each engine gives the same few calls, so that one test serves both.
// The camera looks along -Z from [0, 1, 10], and a metre at z = 0 is 20 pixels.

const fov = 2 * Math.atan(150 / 20 / 2 / 10);

export async function three(content) {
  const [T, { createDistrict, loadCrowd, loadModel }, { MeshoptDecoder: meshoptDecoder }] = await Promise.all([import("three"), import("../src/three.js"), import("three/addons/libs/meshopt_decoder.module.js")]);
  const scene = new T.Scene().add(new T.AmbientLight("#fff", 3)), camera = new T.PerspectiveCamera((fov * 180) / Math.PI, 2);
  const renderer = new T.WebGLRenderer({ canvas: Object.assign(document.querySelector("canvas"), { width: 300, height: 150 }) });
  camera.position.set(0, 1, 10);
  return {
    camera,
    /** Shows a model with three.js's own skinning. */
    async play(id, clip, time) {
      const model = await loadModel(content, id, { meshoptDecoder }), mixer = new T.AnimationMixer(model.object);
      mixer.clipAction(model.clips.find(({ name }) => name === clip)).play();
      mixer.setTime(time);
      scene.add(model.object);
    },
    district() {
      const district = createDistrict(content, { meshoptDecoder });
      scene.add(district.object);
      return district;
    },
    async load(id) {
      const crowd = await loadCrowd(content, id, { meshoptDecoder });
      scene.add(crowd.object);
      return crowd;
    },
    draw: () => renderer.render(scene, camera),
  };
}

/** Its scene is left-handed, so the mirrored root and the turned camera leave the picture the same. */
export async function babylon(content) {
  const core = (path) => import(`@babylonjs/core/${path}.js`);
  const [{ Engine }, { Scene }, { FreeCamera }, { Vector3 }, { HemisphericLight }, { MeshoptCompression }] = await Promise.all(
    ["Engines/engine", "scene", "Cameras/freeCamera", "Maths/math.vector", "Lights/hemisphericLight", "Meshes/Compression/meshoptCompression"].map(core));
  MeshoptCompression.Configuration.decoder.url = "/node_modules/meshoptimizer/meshopt_decoder.cjs";
  const { createDistrict, loadCrowd } = await import("../src/babylon.js"), engine = new Engine(document.querySelector("canvas")), scene = new Scene(engine);
  const camera = Object.assign(new FreeCamera("camera", new Vector3(0, 1, 10), scene), { fov });
  engine.setSize(300, 150);
  camera.rotation.y = Math.PI;
  scene.clearColor.set(0, 0, 0, 1);
  new HemisphericLight("sky", new Vector3(0, 0, 1), scene).specular.set(0, 0, 0);
  return {
    camera,
    district: () => createDistrict(scene, content),
    load: (id) => loadCrowd(scene, content, id),
    async draw() {
      await scene.whenReadyAsync();
      scene.render();
    },
  };
}

/** Counts what WebGL is asked to draw. */
async function callsOf(work) {
  let calls = 0;
  for (const name of ["drawElements", "drawElementsInstanced", "drawArrays", "drawArraysInstanced"]) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      calls++;
      draw.apply(this, args);
    };
  }
  await work();
  return calls;
}

/** Draws a frame, and gives the strongest channel at some points of the plane z = 0, or - where nothing is. */
async function colorsAt(points, draw) {
  await draw();
  const pen = new OffscreenCanvas(300, 150).getContext("2d");
  pen.drawImage(document.querySelector("canvas"), 0, 0);
  return points.map(([x, y]) => {
    const rgb = [...pen.getImageData(150 + 20 * x, 75 - 20 * (y - 1), 1, 1).data.subarray(0, 3)];
    return Math.max(...rgb) < 20 ? "-" : "rgb"[rgb.indexOf(Math.max(...rgb))];
  });
}

/** Which pixels a skinned model covers at a moment of a clip: as one of a crowd, or played by the engine itself. */
export async function outlineOf({ camera, load, play, draw }, [id, clip, time], alone) {
  if (alone) {
    await play(id, clip, time);
  } else {
    const crowd = await load(id);
    crowd.add({ clip, time });
    crowd.update(camera);
  }
  await draw();
  const pen = new OffscreenCanvas(300, 150).getContext("2d");
  pen.drawImage(document.querySelector("canvas"), 0, 0);
  return [...new Uint32Array(pen.getImageData(0, 0, 300, 150).data.buffer)].map((pixel) => Number((pixel & 0xfcfcfc) > 0));
}

export async function exerciseDistrict({ camera, district: create, draw }) {
  const [{ isLit }, district, seen] = [await import("../src/scene/windows.js"), create(), {}];
  const look = (...points) => (district.update(camera), colorsAt(points, draw));
  // The whole district is moved back from 1,000 km out, as a game with a floating origin would move it.
  const far = 1e6, wall = [-2.8, 0.3], pane = [-2, 1], aerial = [-2, 3];
  district.object.position.z = -far;
  const { windows: [window] } = await district.add("", "building/kiosk", { at: [-2, 0, far - 0.5] });
  await district.add("b", "building/kiosk", { at: [2, 0, far - 0.5], paint: { walls: "#0f0" } });
  seen.near = await look(wall, pane, aerial, [2.8, 0.3]);
  district.reach.near = 1;
  seen.far = await look(wall, aerial, [2.8, 0.3]);
  // A building's name is hashed into its windows' seeds, and the empty name leaves the hash at its first value.
  const hours = [12, 18, 19, 20, 21, 22, 23, 3];
  seen.wanted = hours.map((hour) => isLit({ ...window, seed: (window.seed ^ 0x811c9dc5) >>> 0 }, hour));
  seen.lit = [];
  for (district.hour of hours) seen.lit.push((await look(pane))[0] !== "g");
  district.reach.near = 120;
  for (let i = 0; i < 10000; i++) await district.add(`lot-${i}`, "building/kiosk", { at: [8 * (i % 100) - 400, 0, far - 20 - 8 * Math.floor(i / 100)], progress: i % 7 ? 1 : 0.5 });
  district.hour = 21;
  district.update(camera);
  seen.calls = await callsOf(draw);
  district.object.position.z = 900 - far;
  district.update(camera);
  seen.behind = await callsOf(draw);
  return seen;
}

export async function exercise({ camera, load, draw }) {
  const seen = {}, crowd = await load("model/signaller");
  const look = (...points) => (crowd.update(camera), colorsAt(points, draw));
  const one = crowd.add(), body = [-0.1, 1.5], hanging = [0.37, 0.8], lifted = [1.5, 2];
  seen.rest = await look(body, hanging, lifted);
  Object.assign(one, { clip: "lift", time: 1 });
  seen.clip = await look(hanging, lifted);
  one.time = 5;
  [seen.repeated] = await look(lifted);
  Object.assign(one, { time: 0.5, joints: { arm: 45 } });
  [seen.joint] = await look(lifted);
  Object.assign(one, { at: [-1, 0, 0], turn: 180 });
  [seen.turned] = await look([-2.5, 2]);
  const other = crowd.add({ at: [3, 0, 0], paint: { coat: "#00f" } });
  seen.painted = await look([2.9, 1.5], [-1, 1]);
  crowd.reach.near = 5;
  seen.far = [...(await look([-1, 1], [-2.55, 2])), crowd.drawn];
  one.at = [0, 0, 40];
  other.at = [80, 0, 0];
  await look();
  seen.behind = crowd.drawn;
  one.at = [0, 0, 0];
  crowd.remove(one);
  [seen.removed] = await look(body);
  try {
    crowd.add({ clip: "wave" });
  } catch (error) {
    seen.misnamed = error.message;
  }
  crowd.dispose();

  const [cars, people] = await Promise.all([load("model/sedan"), load("model/walker")]);
  for (let i = 0; i < 1000; i++) {
    const at = [(i % 10) - 5, 0, -i / 4];
    cars.add({ at, paint: { body: `#${100 + (i % 900)}` }, rolled: i, steer: 10, joints: { "door-front-left": -30 } });
    people.add({ at, paint: { shirt: `#${100 + (i % 900)}` }, clip: "walk", time: i / 7 });
  }
  for (const each of [cars, people]) each.update(camera);
  seen.thousands = cars.drawn.near + cars.drawn.far + people.drawn.near + people.drawn.far;
  seen.calls = await callsOf(draw);
  return seen;
}
