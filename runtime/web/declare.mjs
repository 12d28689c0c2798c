// Writes types/: declarations from the JSDoc of src/, beside those that are written out.
// With --check it changes nothing, and fails if they are out of date.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));
const checking = process.argv.includes("--check"), out = checking ? mkdtempSync(join(tmpdir(), "kiln-types-")) : "types";
rmSync(out, { recursive: true, force: true });
execFileSync("npx", ["--no", "--", "tsc", "-p", "tsconfig.json", "--outDir", out], { stdio: "inherit", shell: process.platform === "win32" });
cpSync("src", out, { recursive: true, filter: (path) => path.endsWith(".d.ts") || statSync(path).isDirectory() });

function textsOf(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".d.ts"));
  return new Map(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

if (checking) {
  const current = isDeepStrictEqual(textsOf(out), textsOf("types"));
  rmSync(out, { recursive: true });
  if (!current) throw new Error("runtime/web/types is out of date: run `make types`");
}
