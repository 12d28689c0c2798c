// Routes the URL to a page, and keeps that page up to date with each build.

/** @import { Content } from "kiln-runtime" */
/** @import { Manifest } from "kiln-runtime/wire" */
/** @import { Page, Update } from "./page.js" */
import { ContentError, openContent } from "kiln-runtime";
import { ask } from "./api.js";
import { catalogue, versionOf } from "./catalogue.js";
import { Controls } from "./controls.js";
import { h, section } from "./dom.js";
import { sourceLine } from "./source.js";
import { followBuilds, lookAt, setStatus, status } from "./status.js";

/** Only the pages of these kinds need three.js. */
const solid = { level: "level", land: "land", roadset: "roadset", building: "prefab", model: "prefab", kit: "prefab" };
/** @type {Record<string, string>} */
const pages = { ...solid, sprite: "sprite", sheet: "sheet", atlas: "atlas", isometric: "atlas", backdrop: "backdrop", sound: "sound", voice: "sound" };

const [main, title] = ["main", "#title"].map((name) => /** @type {HTMLElement} */ (document.querySelector(name)));
const search = /** @type {HTMLInputElement} */ (document.querySelector("#search"));

/** @type {Content | undefined} */
let content;
/**
 * @typedef {object} Following
 * @property {(before: Content, next: Content) => Promise<boolean>} [follow] Brings a page from one build to the next, and gives false if it must be opened again.
 * @property {(early: Content) => Promise<void>} [preview] Shows its asset from a build that has not ended.
 */

/** The open page. @type {{ id: string, stop: AbortController, controls: Controls } & Following | undefined} */
let shown;
/** Pages open and update one after another. */
let queue = Promise.resolve();

/** @param {Node[]} more */
const say = (/** @type {string} */ text, ...more) => main.replaceChildren(h("div", { className: "stage" }, h("p", {}, text), ...more));

/** @param {() => Promise<unknown>} work */
function inTurn(work) {
  setStatus({ updates: status.updates + 1 });
  queue = queue.then(async () => {
    document.body.ariaBusy = "true";
    await work().catch((error) => {
      shown?.stop.abort();
      setStatus({ trouble: String(error.message) });
      say(status.stopped ? "The server has stopped. This page comes back when it starts again." : status.trouble);
    });
    setStatus({ updates: status.updates - 1 });
    document.body.ariaBusy = String(status.updates > 0);
  });
}

/**
 * @param {Content} from
 * @param {string} id
 */
async function facts(from, id) {
  const stats = Object.entries(from.manifest.assets[id]?.stats ?? {});
  const rows = stats.flatMap(([name, value]) => [h("dt", {}, name.replaceAll("_", " ")), h("dd", {}, value.toLocaleString("en"))]);
  return [section("Figures", rows.length > 0 && h("dl", {}, ...rows)), section("Source", !id.startsWith("index/") && await sourceLine(id))];
}

/**
 * @param {string} kind
 * @returns {Promise<{ open(page: Page): Promise<Update | undefined> }>}
 */
function moduleOf(kind) {
  return import(`./pages/${Object.hasOwn(pages, kind) ? pages[kind] : "file"}.js`).catch(async (cause) => {
    // This fails too if it is the server that is away.
    await ask("forms");
    if (!Object.hasOwn(solid, kind)) throw cause;
    throw new Error("three.js could not be loaded. This kiln was compiled without it, and fetches it from a CDN: go online, or use a release build or `make serve`. The catalogue, pictures and sounds work without it.", { cause });
  });
}

/**
 * @param {Omit<Page, "stage" | "panel" | "onBuild">} page
 * @returns {Promise<Following | void>}
 */
async function openAsset(page) {
  const { id } = page, [kind] = id.split("/");
  const isBuilt = (/** @type {Content} */ from) => Object.hasOwn(from.manifest.assets, id);
  // A level that has never been built can still be edited.
  const hasSource = !isBuilt(page.content) && Boolean(await ask("source", { asset: id }));
  if (!isBuilt(page.content) && !(hasSource && kind === "level")) {
    const text = hasSource ? `${id} has not been built.` : `No source defines ${id}. It comes back here if one does.`;
    return say(text, h("p", {}, h("a", { href: "#/" }, "Back to the catalogue")));
  }
  const stage = h("div", { className: "stage" }), panel = h("div"), about = h("div", {}, ...await facts(page.content, id));
  main.replaceChildren(stage, h("aside", {}, h("div", {}, panel, about)));
  /** @type {((next: Content) => unknown)[]} */
  const listeners = [];
  const update = await (await moduleOf(kind)).open({ ...page, stage, panel, onBuild: (listener) => listeners.push(listener) });
  // A sound's page shows the whole bank.
  const shows = pages[kind] === "sound" ? "index/sounds" : id;
  let version = versionOf(page.content, shows);
  const differs = (/** @type {Content} */ next) => versionOf(next, shows) !== version;

  /** @param {Content} next */
  async function swap(next) {
    if (!update || !differs(next)) return;
    version = versionOf(next, shows);
    await update(next);
  }

  return {
    preview: swap,
    async follow(before, next) {
      if (isBuilt(before) !== isBuilt(next) || (differs(next) && !update)) return false;
      await swap(next);
      const [lines] = await Promise.all([facts(next, id), ...listeners.map((listener) => listener(next))]);
      about.replaceChildren(...lines);
      return true;
    },
  };
}

async function open() {
  shown?.controls.save();
  shown?.stop.abort();
  const [path, query] = location.hash.slice(2).split("?"), id = decodeURIComponent(path);
  const stop = new AbortController(), controls = new Controls(new URLSearchParams(query), stop.signal);
  shown = { id, stop, controls };
  setStatus({ trouble: "" });
  lookAt(id);
  title.textContent = id;
  document.title = id ? `${id} · Kiln` : "Kiln";
  if (!id) search.value = controls.get("search") ?? "";
  if (!content) return;
  const page = { id, content, controls, signal: stop.signal };
  Object.assign(shown, id ? await openAsset(page) : { follow: await catalogue(page, main) });
}

/**
 * The output folder under a manifest that is not its own.
 * @param {Manifest["assets"]} assets
 */
const contentWith = (assets) => openContent("/generated/", {
  fetch: async (url, init) => (url.pathname === "/generated/manifest.json" ? Response.json({ format: 1, assets }) : fetch(url, init)),
});

/** Until a build has succeeded there is no manifest, which is the same as one with no assets. */
async function latestContent() {
  if (content?.ids().length) return content.latest();
  return openContent("/generated/").catch((error) => {
    if (!(error instanceof ContentError && status.latest.failed && !status.stopped)) throw error;
    return contentWith({});
  });
}

async function refresh() {
  const before = content;
  content = await latestContent();
  const followed = before && !status.trouble && (await shown?.follow?.(before, content).catch(() => false));
  if (!followed) await open();
}

/** @param {Manifest["assets"]} assets */
function preview(assets) {
  const show = async () => content && shown?.preview?.(await contentWith({ ...content.manifest.assets, ...assets }));
  // The end of the build opens the page again if this fails.
  queue = queue.then(show).catch((error) => setStatus({ trouble: String(error.message) }));
}

/** Stops the old page at once, so that it cannot write its settings into the new URL. */
function leave() {
  shown?.stop.abort();
  inTurn(open);
}

followBuilds(() => inTurn(refresh), preview);
search.oninput = () => {
  const url = `#/?${new URLSearchParams({ search: search.value })}`;
  shown?.controls.save();
  if (/^#\/[^?]/.test(location.hash)) history.pushState(null, "", url);
  else history.replaceState(null, "", url);
  leave();
};
addEventListener("hashchange", leave);
addEventListener("click", () => shown?.controls.save(), { capture: true });
// Whatever a control failed to load, the picture no longer shows what the panel says.
addEventListener("unhandledrejection", ({ reason }) => setStatus({ trouble: String(reason?.message ?? reason) }));
