// A browser and a file server that last for one file of tests.
import { rmSync } from "node:fs";
import { after, before } from "node:test";
import { build, launch, serveFiles, write } from "./browser.mjs";

/** Serves a project that is built from some files, or with none the sample. The fields are set before the first test. */
export function siteOf(files) {
  const site = { browser: undefined, server: undefined };
  let project;
  before(async () => {
    if (files) {
      project = write(files);
      build(project);
    }
    [site.browser, site.server] = await Promise.all([launch(), serveFiles(project)]);
  });
  after(async () => {
    await Promise.all([site.browser.close(), site.server.close()]);
    if (project) rmSync(project, { recursive: true });
  });
  return site;
}
