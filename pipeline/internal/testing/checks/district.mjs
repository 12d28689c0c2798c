// Holds 10,000 buildings of a project's catalogue in a district, and the same in three.js's BatchedMesh. Draws are
// counted and not carried out, so that a frame's time is its script's alone.
import { blankPage, launch, serveFiles } from "./browser.mjs";

const [browser, server] = await Promise.all([launch(), serveFiles(process.argv[2])]);

async function fill(holder) {
  const [T, { openContent }, { createDistrict }, { GLTFLoader }] = await Promise.all(
    ["three", "kiln-runtime", "kiln-runtime/three", "three/addons/loaders/GLTFLoader.js"].map((name) => import(name)));
  const { looksOf } = await import("../src/scene/look.js"), content = await openContent("/generated/"), variants = [];
  for (const { name } of (await content.describe("index/catalogue")).buildings) {
    for (const variant of (await content.describe(`building/${name}`)).variants) variants.push({ id: `building/${name}`, ...variant });
  }
  const lots = Array.from({ length: 10000 }, (_, i) => ({ variant: variants[(i * 7919) % variants.length], at: [24 * (i % 100), 0, 24 * Math.floor(i / 100)], turn: 90 * (i % 4) }));
  const scene = new T.Scene().add(new T.HemisphereLight()), camera = new T.PerspectiveCamera(60, 1.6, 1, 9000);
  const renderer = new T.WebGLRenderer({ canvas: document.querySelector("canvas") }), gl = renderer.getContext();
  gl.drawElementsInstanced = gl.getExtension("WEBGL_multi_draw").multiDrawElementsWEBGL = () => {};

  async function district() {
    const made = createDistrict(content);
    const add = ({ variant: { id, name, ranges = [] }, at, turn }, i) =>
      made.add(`lot-${i}`, id, { variant: name, at, turn, paint: ranges.some((range) => range.paint === "walls") ? { walls: `#${100 + (i % 900)}` } : {} });
    for (const [i, lot] of lots.entries()) await add(lot, i);
    scene.add(made.object);
    return { update: () => made.update(camera), add: (i) => add(lots[i], 10000 + i), night: () => (made.hour = 21) };
  }

  /** One BatchedMesh to a material, which holds each shape once. Normals and colours stay as narrow as they were baked. */
  async function batched() {
    const looks = new Map(), shapes = new Map(), placed = [];
    for (const ref of variants.flatMap(({ mesh, far }) => [mesh, far])) {
      if (shapes.has(ref.sha256)) continue;
      const bytes = await content.bytes(ref), { parser, scene: file } = await new GLTFLoader().parseAsync(bytes.buffer, ""), lookOf = looksOf(parser.json, bytes);
      file.updateMatrixWorld();
      shapes.set(ref.sha256, (await parser.getDependencies("node")).flatMap((mesh, node) => {
        if (!mesh.isMesh) return [];
        const { position, ...others } = mesh.geometry.attributes, geometry = new T.BufferGeometry().setIndex(mesh.geometry.index);
        const floats = Float32Array.from({ length: 3 * position.count }, (_, i) => position.getComponent(Math.floor(i / 3), i % 3));
        geometry.setAttribute("position", new T.BufferAttribute(floats, 3).applyMatrix4(mesh.matrixWorld));
        for (const [name, attribute] of Object.entries(others)) geometry.setAttribute(name, attribute);
        if (!looks.has(lookOf(node))) looks.set(lookOf(node), { material: mesh.material, parts: [], instances: 0 });
        const part = { look: looks.get(lookOf(node)), geometry };
        part.look.parts.push(part);
        return part;
      }));
    }
    const formsOf = ({ variant }) => [variant.mesh, variant.far].map((ref) => shapes.get(ref.sha256));
    for (const part of lots.flatMap(formsOf).flat()) part.look.instances++;
    for (const look of looks.values()) {
      const sum = (count) => look.parts.reduce((total, { geometry }) => total + count(geometry), 0);
      look.mesh = new T.BatchedMesh(look.instances, sum((geometry) => geometry.attributes.position.count), sum((geometry) => geometry.index.count), look.material);
      look.mesh.sortObjects = look.material.transparent;
      for (const part of look.parts) Object.assign(part, { id: look.mesh.addGeometry(part.geometry), geometry: undefined });
      scene.add(look.mesh);
    }
    for (const lot of lots) placed.push({ centre: new T.Vector3(...lot.at), turn: lot.turn, forms: formsOf(lot), form: -1, shown: [] });
    return {
      update() {
        for (const building of placed) {
          const form = Number(building.centre.distanceTo(camera.position) > 120);
          if (form === building.form) continue;
          const matrix = new T.Matrix4().makeRotationY((building.turn * Math.PI) / 180).setPosition(building.centre);
          for (const [mesh, instance] of building.shown) mesh.deleteInstance(instance);
          building.shown = building.forms[form].map(({ look: { mesh }, id }) => [mesh, mesh.addInstance(id)]);
          for (const [mesh, instance] of building.shown) mesh.setMatrixAt(instance, matrix);
          building.form = form;
        }
      },
    };
  }

  const city = await { district, batched }[holder]();
  function frame(i, height) {
    camera.position.set(600 + 8 * i, height, 2400);
    camera.lookAt(600 + 8 * i, 0, 1200);
    city.update();
    renderer.render(scene, camera);
    return renderer.info.render.calls;
  }
  /** The mean milliseconds of some work. */
  async function timed(work) {
    const times = [];
    for (let i = 0; i < 41; i++) {
      const start = performance.now();
      await work(i);
      times.push(performance.now() - start);
      gl.finish();
    }
    return times.reduce((sum, time) => sum + time) / times.length;
  }
  const mostCalls = () => Math.max(...[2, 30, 100, 300, 900].flatMap((height) => [0, 20, 40, 60, 80].map((i) => frame(i, height))));
  const seen = { variants: variants.length, calls: mostCalls(), street: await timed((i) => frame(i, 2)), air: await timed((i) => frame(i, 900)) };
  if (city.add) {
    city.night();
    seen.night = await timed((i) => frame(i, 900));
    seen.nightCalls = mostCalls();
    seen.adding = await timed((i) => city.add(i).then(() => frame(0, 900)));
  }
  window.kept = { city, scene, renderer };
  return seen;
}

async function measure(holder) {
  const { page, errors } = await blankPage({ after() {} }, browser, server.url), tools = await page.context().newCDPSession(page);
  const seen = await page.evaluate(fill, holder);
  await tools.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await tools.send("Runtime.getHeapUsage");
  await page.context().close();
  if (errors.length) throw new Error(errors.join("\n"));
  return { ...seen, megabytes: (usedSize + backingStorageSize) / 1e6 };
}

const ours = await measure("district"), peer = await measure("batched");
await browser.close();
server.close();
console.log(JSON.stringify({
  "memory/batched": ours.megabytes / peer.megabytes, "calls/batched": ours.calls / peer.calls,
  "street-script/batched": ours.street / peer.street, "air-script/batched": ours.air / peer.air,
  variants: ours.variants, MB: ours.megabytes, "night-calls": ours.nightCalls, "air-ms": ours.air, "night-ms": ours.night, "adding-ms": ours.adding,
}));
