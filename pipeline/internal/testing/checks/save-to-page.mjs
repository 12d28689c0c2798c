// Saves a building of the sample project five times, and prints the median times until the viewer has the changed cell, and is idle.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launch, newPage, serveProject, visit, write } from "./browser.mjs";

const project = process.argv[2], file = "buildings/town-hall.yaml", text = readFileSync(join(project, file), "utf8");
const [browser, server] = await Promise.all([launch(), serveProject(project)]), { page } = await newPage(browser);
// The first build is cold.
page.setDefaultTimeout(120000);
await visit(page, `${server.url}#/level/harbour?camera=300_45_330_215_4_235`);
const arrivals = [], times = [];
for (let i = 0; i < 5; i++) {
  await page.waitForTimeout(3000);
  // The page is busy from the news of a build until its cells are swapped in.
  const swapped = page.evaluate(() => new Promise((resolve) => {
    const { document, MutationObserver } = globalThis;
    new MutationObserver(() => document.body.ariaBusy === "false" && resolve(Date.now())).observe(document.body, { attributes: true });
  }));
  await page.waitForTimeout(100);
  const start = Date.now();
  const arrived = page.waitForEvent("requestfinished", (request) => request.url().endsWith(".glb")).then(() => Date.now());
  write({ [file]: text.replace(/^parts:$/m, `parts:\n  post: {box: [0.3, ${2 + i}, 0.3], at: [14, -11]}`) }, project);
  arrivals.push((await arrived) - start);
  times.push((await swapped) - start);
}
await Promise.all([browser.close(), server.close()]);
const median = (list) => list.sort((a, b) => a - b)[2];
console.log(JSON.stringify({ "save-to-cell-ms": median(arrivals), "save-to-page-ms": median(times) }));
