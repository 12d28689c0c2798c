// What the checks of kiln-runtime/world share.
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { openContent } from "../../../../runtime/web/src/index.js";
import { loadWorld } from "../../../../runtime/web/src/world.js";

export const openFolder = (folder) => openContent(pathToFileURL(folder), { fetch: async (url) => new Response(await readFile(url)) });

/** A level with all of its cells loaded, and their colliders. */
export async function wholeWorld(folder, id) {
  const world = await loadWorld(await openFolder(folder), id);
  return { world, colliders: (await world.load()).flatMap((cell) => cell.colliders ?? []) };
}

export function cpuSecondsOf(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}
