// Plays a model's clip named Run in each engine. Both give its vertices and a picture at some times, and then one more picture, painted.

const T = await import("three").catch(() => undefined);

/** The vertices of an object at each time of a clip. This one runs in Node too. */
export function posedByThree(object, clip, times, scale = 1, draw = () => {}) {
  const mixer = new T.AnimationMixer(object);
  mixer.clipAction(clip).play();
  return times.map((time) => {
    const points = [];
    mixer.setTime(time);
    object.updateMatrixWorld(true);
    draw();
    object.traverse((mesh) => {
      for (let i = 0; i < (mesh.geometry?.attributes.position.count ?? 0); i++) {
        points.push(mesh.getVertexPosition(i, new T.Vector3()).applyMatrix4(mesh.matrixWorld).multiplyScalar(scale).toArray());
      }
    });
    return points;
  });
}

export async function three(content, id, times) {
  const model = await (await import("../src/three.js")).loadModel(content, id);
  const renderer = new T.WebGLRenderer(), camera = new T.PerspectiveCamera(), scene = new T.Scene().add(model.object, new T.AmbientLight("#fff", 3));
  const pictures = [];
  camera.position.set(0, 1, 6);
  function draw() {
    renderer.render(scene, camera);
    pictures.push(renderer.domElement.toDataURL());
  }
  const points = posedByThree(model.object, model.clips.find(({ name }) => name === "Run"), times, 1, draw);
  model.paint({ fur: "#00f" });
  draw();
  return { points, pictures };
}

export async function babylon(content, id, times) {
  const [{ Engine }, { Scene }, { FreeCamera }, { Vector3 }, { HemisphericLight }] = await Promise.all(
    ["Engines/engine", "scene", "Cameras/freeCamera", "Maths/math.vector", "Lights/hemisphericLight"].map((path) => import(`@babylonjs/core/${path}.js`)));
  const canvas = document.createElement("canvas"), scene = new Scene(new Engine(canvas, false, { preserveDrawingBuffer: true }));
  new FreeCamera("camera", new Vector3(0, 1, -6), scene);
  new HemisphericLight("sky", new Vector3(0, 0, -1), scene);
  const model = await (await import("../src/babylon.js")).loadModel(scene, content, id);
  const clip = model.clips.find(({ name }) => name === "Run"), points = [], pictures = [];
  async function draw() {
    await scene.whenReadyAsync();
    scene.render();
    pictures.push(canvas.toDataURL());
  }
  clip.start(true).pause();
  for (const time of times) {
    clip.goToFrame(60 * time);
    await draw();
    points.push(model.object.getChildMeshes().filter((mesh) => mesh.skeleton).flatMap((mesh) => {
      const posed = mesh.getPositionData(true, true);
      // The scene is left-handed, so X is mirrored.
      return Array.from({ length: posed.length / 3 }, (_, i) => Vector3.TransformCoordinates(Vector3.FromArray(posed, 3 * i), mesh.getWorldMatrix()).multiplyByFloats(-1, 1, 1).asArray());
    }));
  }
  model.paint({ fur: "#00f" });
  await draw();
  return { points, pictures };
}
