import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { repository } from "../../../pipeline/internal/testing/checks/browser.mjs";

const web = join(repository, "runtime", "web");

test("the core is under 10 KB gzipped, comments and all", () => {
  const files = ["index.js", ...readdirSync(join(web, "src", "core")).map((name) => `core/${name}`)];
  assert.ok(gzipSync(Buffer.concat(files.map((name) => readFileSync(join(web, "src", name))))).length < 10000);
});

test("the root's package.json, which a git URL installs, describes the same package", () => {
  const [root, own] = [repository, web].map((folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8").replaceAll("runtime/web/", "")));
  for (const field of Object.keys(own)) assert.deepEqual(root[field], own[field], field);
  assert.deepEqual(Object.keys(root.scripts), ["lint", "test"], "with a script such as prepare, npm would first install every tool");
});
