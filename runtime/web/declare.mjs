// Writes types/ for `npm pack`: declarations from the JSDoc of src/, beside those that are written out.
import { execFileSync } from "node:child_process";
import { cpSync, rmSync, statSync } from "node:fs";

rmSync("types", { recursive: true, force: true });
execFileSync("npx", ["--no", "--", "tsc", "-p", "tsconfig.json"], { stdio: "inherit", shell: process.platform === "win32" });
cpSync("src", "types", { recursive: true, filter: (path) => path.endsWith(".d.ts") || statSync(path).isDirectory() });
