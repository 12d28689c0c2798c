/// <reference types="node" />
import { spawn, spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { defineConfig } from "vite";

/**
 * Runs Kiln beside Vite, and tells the game of each build. Mistakes are printed here, and leave the last good build in place.
 * @type {import("vite").Plugin}
 */
const kiln = {
  name: "kiln",
  configureServer(server) {
    const { error } = spawnSync("kiln", ["build"], { stdio: "inherit" });
    if (error) throw new Error("kiln could not be run; is it on the PATH?", { cause: error });
    const watcher = spawn("kiln", ["build", "--watch"], { stdio: ["ignore", "inherit", "inherit"] });
    server.httpServer?.on("close", () => watcher.kill());
    process.on("exit", () => watcher.kill());
    server.watcher.on("all", (_, path) => {
      if (resolve(path) === resolve("generated/manifest.json")) server.ws.send("kiln:built");
    });
  },
};

export default defineConfig({
  plugins: [kiln],
  base: "./",
  // A file that is missing must not be answered with the page.
  appType: "mpa",
  // Bundling it ahead would part the runtime from its worker.
  optimizeDeps: { exclude: ["kiln-runtime"], include: ["three", "three/addons/loaders/GLTFLoader.js"] },
  server: { watch: { ignored: ["**/.kiln/**"] } },
});
