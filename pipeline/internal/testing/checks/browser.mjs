// What the browser tests and benchmarks share: Chromium, a file server, and kiln itself.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const repository = fileURLToPath(new URL("../../../..", import.meta.url));
export const kiln = process.env.KILN ?? join(repository, "bin", "kiln");

/** The name lan.test leads to this machine, but a browser does not count it as secure. No other name leads anywhere. */
export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader", "--host-resolver-rules=MAP lan.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"] });
}

/** A page that gathers its errors. With no GPU, a small scale factor makes each frame much cheaper. */
export async function newPage(browser, viewport = { width: 900, height: 600 }, deviceScaleFactor = 1) {
  const page = await (await browser.newContext({ viewport, deviceScaleFactor })).newPage(), errors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  page.on("console", (message) => message.type() === "error" && errors.push(`${message.text()} ${message.location().url}`));
  page.setDefaultTimeout(20000);
  return { page, errors };
}

/** A page with an example's import map and canvas, and none of its code. */
export async function blankPage(t, browser, url, example = "three") {
  const { page, errors } = await newPage(browser);
  t.after(() => page.close());
  await page.route(`**/examples/${example}.js`, (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await page.goto(`${url}/runtime/web/examples/${example}.html`);
  return { page, errors };
}

/** Counts the colours of what an element shows. A blank picture has one or two. */
export async function colorsOf(page, selector) {
  const shot = await page.screenshot({ clip: await page.locator(selector).first().boundingBox() });
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    // The bottom edge may hold a caption.
    return new Set(new Uint32Array(pen.getImageData(0, 0, image.width, 0.85 * image.height).data.buffer)).size;
  }, shot.toString("base64"));
}

const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".mjs": "text/javascript", ".cjs": "text/javascript" };

/** Serves the repository, with some project's output as /generated/. It logs each path that is asked for. */
export async function serveFiles(project = repository) {
  const log = [], server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://localhost").pathname);
    log.push(path);
    const body = path.includes("..") ? undefined : await readFile(join(path.startsWith("/generated/") ? project : repository, path)).catch(() => undefined);
    response.writeHead(body ? 200 : 404, { "content-type": types[extname(path)] ?? "application/octet-stream", "cache-control": "no-store" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, log, close: () => server.close().closeAllConnections() };
}

/** Writes files into a project, which is a new one unless it is given. */
export function write(files, project = mkdtempSync(join(tmpdir(), "kiln-"))) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(project, name)), { recursive: true });
    writeFileSync(join(project, name), text);
  }
  return project;
}

export const build = (project) => execFileSync(kiln, ["-C", project, "build"], { stdio: "pipe" });

/** Starts `kiln serve` on a free port, unless it is given an address. */
export async function serveProject(project, address = "127.0.0.1:0") {
  const child = spawn(kiln, ["-C", project, "serve", "--addr", address], { stdio: ["ignore", "pipe", "ignore"] });
  const [url] = String(await once(child.stdout, "data")).match(/http:\S+/);
  child.stdout.resume();
  return {
    url,
    async close() {
      child.kill("SIGINT");
      assert.deepEqual(await once(child, "exit"), [0, null]);
    },
  };
}

/** Opens a page of the viewer, and waits until it has loaded. */
export async function visit(page, url) {
  await page.evaluate(() => (document.body.ariaBusy = "true"));
  await page.goto(url);
  await page.waitForSelector('body[aria-busy="false"]');
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}
