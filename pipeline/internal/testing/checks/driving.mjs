// Drives through the harbour with three.js, and holds the main thread's longest tasks beside a frame in which nothing loads.
// A task's time is its processor time from Chromium's trace, which leaves out any wait for the software renderer.
import { blankPage, launch, serveFiles } from "./browser.mjs";

const [browser, server] = await Promise.all([launch(), serveFiles(process.argv[2])]);
const { page } = await blankPage({ after() {} }, browser, server.url, "three");

await page.evaluate(async () => {
  const [{ openContent }, { loadLevel }, T] = await Promise.all(["kiln-runtime", "kiln-runtime/three", "three"].map((name) => import(name)));
  const level = await loadLevel(await openContent("/generated/"), "level/harbour", { near: 60, far: 220 });
  const camera = new T.PerspectiveCamera(60, 2, 0.5, 1000), scene = new T.Scene().add(level.object, new T.HemisphereLight());
  const renderer = new T.WebGLRenderer();
  renderer.setSize(64, 32);
  globalThis.drive = async (frames, from, metres) => {
    for (let frame = 0; frame < frames; frame++) {
      await new Promise(globalThis.requestAnimationFrame);
      camera.position.set(from + (metres * frame) / frames, 8, 270);
      camera.lookAt(1000, 8, 270);
      level.update(camera);
      renderer.render(scene, camera);
    }
    await level.settled();
  };
});

/** The milliseconds of each task of a drive, from the longest. */
async function tasksOf(...drive) {
  await browser.startTracing(page, { categories: ["toplevel", "__metadata"] });
  await page.evaluate((given) => globalThis.drive(...given), drive);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threads = new Set(traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(({ pid, tid }) => `${pid} ${tid}`));
  const tasks = traceEvents.filter(({ name, pid, tid }) => name.endsWith("::RunTask") && threads.has(`${pid} ${tid}`));
  return tasks.map(({ tdur = 0 }) => tdur / 1000).sort((a, b) => b - a);
}

// A first drive compiles every shader.
await tasksOf(60, 20, 400);
await tasksOf(5, 20, 0);
await tasksOf(5, 20, 0);
const frames = 300, still = (await tasksOf(60, 20, 0))[30], driving = await tasksOf(frames, 20, 400);
await browser.close();
server.close();
console.log(JSON.stringify({ "longest-task/still": driving[0] / still, "99th-percentile/still": driving[frames / 100] / still, "still-ms": still }));
