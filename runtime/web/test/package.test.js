import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { repository, write } from "../../../pipeline/internal/testing/checks/browser.mjs";

const web = join(repository, "runtime", "web");

test("the core is under 10 KB gzipped, comments and all", () => {
  const files = ["index.js", ...readdirSync(join(web, "src", "core")).map((name) => `core/${name}`)];
  assert.ok(gzipSync(Buffer.concat(files.map((name) => readFileSync(join(web, "src", name))))).length < 10000);
});

test("the packed package installs, runs and checks its types elsewhere", (t) => {
  const game = write({
    "package.json": '{"type": "module"}',
    "game.js": `import { openContent } from "kiln-runtime"; import { engineMix } from "kiln-runtime/sounds";
      console.log(typeof openContent, engineMix([{ rpm: 1000 }], 2000)[0].rate);`,
    "game.ts": `import { openContent } from "kiln-runtime"; import type { Cell } from "kiln-runtime/wire";
      export const cells: Cell[] = (await (await openContent("/")).describe("level/a")).cells;
      // @ts-expect-error
      (await (await openContent("/")).describe("sprite/a")).cells;`,
  });
  t.after(() => rmSync(game, { recursive: true }));
  const run = (program, ...args) => execFileSync(program, args, { cwd: game, encoding: "utf8", stdio: "pipe" }).trim();
  run("npm", "install", "--offline", "--no-audit", `./${run("npm", "pack", web).split("\n").pop()}`);
  assert.deepEqual(readdirSync(join(game, "node_modules")).filter((name) => !name.startsWith(".")), ["kiln-runtime"]);
  assert.equal(run("node", "game.js"), "function 2");
  run(join(repository, "node_modules", ".bin", "tsc"), "--noEmit", "--strict", "--module", "nodenext", "--target", "es2023", "game.ts");
});
