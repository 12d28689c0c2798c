// Installs each package outside the checkout, and runs its main job.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { stripVTControlCharacters } from "node:util";
import { colorsOf, launch, newPage, repository, write } from "../../../pipeline/internal/testing/checks/browser.mjs";

const home = write({}), [origin, release, town] = ["origin", "release", "town"].map((name) => join(home, name));
const module = "github.com/kiln/kiln", env = { ...process.env, PATH: `${release}:${process.env.PATH}` };
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" }).trim();

before(() => {
  for (const name of run(repository, "git", "ls-files", "-z").split("\0").filter(Boolean)) cpSync(join(repository, name), join(origin, name));
  run(origin, "git", "init", "--initial-branch", "main");
  run(origin, "git", "add", "--all");
  run(origin, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--message", "All of it");
  const target = run(repository, "go", "env", "GOOS", "GOARCH").replace("\n", "/");
  const archive = run(repository, "go", "run", "./internal/tools/dist", "-quick", "-version", "v0-test", "-targets", target, "-o", home);
  run(home, "tar", "--extract", "--file", archive, "--one-top-level=release");
  run(home, "kiln", "init", "town", "--web", "--server");
});
after(() => rmSync(home, { recursive: true }));

/** Starts a program that lasts for one test, and gives the address that it prints. */
function serve(t, cwd, program, ...args) {
  const child = spawn(program, args, { cwd, env, detached: true });
  t.after(() => process.kill(-child.pid));
  return new Promise((resolve, reject) => {
    let printed = "";
    const read = (text) => {
      printed += stripVTControlCharacters(String(text));
      const [address] = printed.match(/http:\/\/127\.0\.0\.1:\d+/) ?? [];
      if (address) resolve(address);
    };
    for (const stream of [child.stdout, child.stderr]) stream.on("data", read);
    child.on("exit", () => reject(new Error(printed)));
  });
}

function edit(from, to) {
  const path = join(town, "levels/village.yaml");
  writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
}

test("a release has a manual with no dead link, and the notices of what it holds", () => {
  const pages = readdirSync(release, { recursive: true }).filter((name) => name.endsWith(".md"));
  assert.ok(pages.includes("docs/reference.md"));
  for (const page of pages) {
    for (const [, link] of readFileSync(join(release, page), "utf8").matchAll(/\]\(([^):#]+)[)#]/g)) assert.ok(existsSync(join(release, dirname(page), link)), `${page}: ${link}`);
  }
  const notices = readFileSync(join(release, "NOTICES.txt"), "utf8");
  const linked = ["kiln", "kiln-farm"].flatMap((name) => [...run(release, "go", "version", "-m", name).matchAll(/\tdep\t(\S+)/g)].map(([, path]) => path));
  assert.ok(linked.length > 30);
  for (const name of [...linked, "Go", "three"]) assert.ok(notices.includes(`==== ${name} ====`), name);
  assert.match(notices, /Bigelow & Holmes/);
});

for (const [from, address] of [["an archive", join(release, "kiln-runtime.tgz")], ["a git URL", `git+file://${origin}`]]) {
  test(`the browser runtime installs alone from ${from}, runs and checks its types`, (t) => {
    const game = write({
      "package.json": '{"type": "module"}',
      "game.js": `import { readFile } from "node:fs/promises"; import { openContent } from "kiln-runtime"; import { loadWorld } from "kiln-runtime/world";
        const fetch = async (url) => new Response(await readFile(new URL(url)));
        console.log((await loadWorld(await openContent(process.argv[2], { fetch }), "level/village")).spawn("player").name);`,
      "game.ts": `import { openContent } from "kiln-runtime"; import type { Cell } from "kiln-runtime/wire";
        export const cells: Cell[] = (await (await openContent("/")).describe("level/a")).cells;
        // @ts-expect-error
        (await (await openContent("/")).describe("sprite/a")).cells;`,
    });
    t.after(() => rmSync(game, { recursive: true }));
    run(town, "kiln", "build");
    run(game, "npm", "install", "--offline", "--no-audit", address);
    assert.deepEqual(readdirSync(join(game, "node_modules")).filter((name) => !name.startsWith(".")), ["kiln-runtime"]);
    assert.equal(run(game, "node", "game.js", `file://${town}/generated/`), "player");
    run(game, join(repository, "node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "--target", "es2023", "game.ts");
  });
}

test("the starter's game installs, walks, follows a save and builds", async (t) => {
  run(town, "npm", "install", "--prefer-offline", "--no-audit");
  const browser = await launch(), { page, errors } = await newPage(browser, { width: 320, height: 240 });
  t.after(() => browser.close());
  await page.goto(await serve(t, town, "npm", "run", "dev", "--", "--host", "127.0.0.1"));
  const start = await page.evaluate(async () => {
    window.game = await import("/game/main.js");
    await new Promise(requestAnimationFrame);
    await window.game.level.settled();
    return window.game.player.position.x;
  });
  assert.ok((await colorsOf(page, "canvas")) > 500);
  await page.mouse.click(250, 150);
  await page.waitForFunction((x) => window.game.player.position.x > x + 3, start);
  edit("level: village\n", "level: village\ndata: {saved: true}\n");
  await page.waitForFunction(() => window.game.level.data.data?.saved);
  assert.deepEqual(errors, []);
  run(town, "npm", "run", "build");
  assert.ok(["index.html", "generated/manifest.json"].every((name) => existsSync(join(town, "dist", name))));
});

test("the starter's server gets the Go runtime from a git URL, and follows a build", async (t) => {
  const server = join(town, "server");
  // Other modules come from what this checkout has already downloaded.
  Object.assign(env, {
    GOPROXY: `file://${run(repository, "go", "env", "GOMODCACHE")}/cache/download`, GOMODCACHE: join(home, "modules"), GONOPROXY: module, GOSUMDB: "off",
    GOFLAGS: "-modcacherw -buildvcs=false", GOTOOLCHAIN: "local",
    GIT_CONFIG_COUNT: "1", GIT_CONFIG_KEY_0: `url.file://${origin}.insteadOf`, GIT_CONFIG_VALUE_0: `https://${module}`,
  });
  run(server, "go", "get", `${module}/runtime/content`);
  run(town, "kiln", "build");
  const address = await serve(t, server, "go", "run", ".", "-addr", "127.0.0.1:0"), ask = async (path) => (await fetch(address + path)).json();
  assert.deepEqual((await ask("/path?x=100&z=64")).at(-1).map(Math.round), [100, 0, 64]);
  edit("baker.entrance", "[20, 64]");
  run(town, "kiln", "build");
  assert.deepEqual((await ask("/spawn")).map(Math.round), [20, 0, 64]);
  assert.doesNotMatch(run(server, "go", "list", "-deps", "-tags", "kiln_nohttp", `${module}/runtime/content`), /^net\/http$/m);
});
