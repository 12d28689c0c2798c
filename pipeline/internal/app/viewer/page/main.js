// Routes the URL to a page, and keeps that page up to date with each build.

/** @import { Content } from "kiln-runtime" */
/** @import { Page, Update } from "./page.js" */
/** @import { Diagnostic } from "./source.js" */
import { openContent } from "kiln-runtime";
import { catalogue, versionOf } from "./catalogue.js";
import { Controls } from "./controls.js";
import { counted, h, section } from "./dom.js";
import { problemOf, sourceLine } from "./source.js";

/** Only the pages of these kinds need three.js. */
const solid = { level: "level", building: "prefab", model: "prefab" };
/** @type {Record<string, string>} */
const pages = { ...solid, sprite: "sprite", sheet: "sheet", atlas: "atlas", backdrop: "backdrop", sound: "sound", voice: "sound" };

const [main, title, status, problems] = ["main", "#title", "#status", "#problems"].map((name) => /** @type {HTMLElement} */ (document.querySelector(name)));
const search = /** @type {HTMLInputElement} */ (document.querySelector("#search"));

/** @type {Content | undefined} */
let content;
/** @type {{ id: string, stop: AbortController, update?: Update } | undefined} */
let shown;
/** Pages open and update one after another. */
let queue = Promise.resolve();

/** @param {() => Promise<unknown>} work */
function inTurn(work) {
  queue = queue.then(async () => {
    document.body.ariaBusy = "true";
    await work().catch((error) => main.replaceChildren(h("div", { className: "stage" }, h("p", {}, String(error.message)))));
    document.body.ariaBusy = "false";
  });
}

/**
 * @param {Content} from
 * @param {string} id
 */
function facts(from, id) {
  const rows = Object.entries(from.asset(id).stats ?? {}).flatMap(([name, value]) => [h("dt", {}, name.replaceAll("_", " ")), h("dd", {}, value.toLocaleString("en"))]);
  return [section("Figures", rows.length > 0 && h("dl", {}, ...rows)), section("Source", !id.startsWith("index/") && sourceLine(id))];
}

async function open() {
  const [path, query] = location.hash.slice(2).split("?"), id = decodeURIComponent(path), [kind] = id.split("/");
  shown?.stop.abort();
  shown = { id, stop: new AbortController() };
  title.textContent = id;
  document.title = id ? `${id} · Kiln` : "Kiln";
  if (!content) return;
  if (!id) {
    const scrolled = main.firstElementChild?.scrollTop ?? 0, list = await catalogue(content, search.value);
    main.replaceChildren(list);
    list.scrollTop = scrolled;
    return;
  }
  const { signal } = shown.stop, stage = h("div", { className: "stage" }), panel = h("div"), about = h("div", {}, ...facts(content, id));
  main.replaceChildren(stage, h("aside", {}, h("div", {}, panel, about)));
  /** @type {{ open(page: Page): Promise<Update | undefined> }} */
  const module = await import(`./pages/${Object.hasOwn(pages, kind) ? pages[kind] : "file"}.js`).catch((cause) => {
    if (!Object.hasOwn(solid, kind)) throw cause;
    throw new Error("three.js could not be loaded. This kiln was compiled without it, and fetches it from a CDN: go online, or use a release build or `make serve`. The catalogue, pictures and sounds work without it.", { cause });
  });
  const update = await module.open({ id, content, stage, panel, signal, controls: new Controls(new URLSearchParams(query), signal) });
  shown.update = update && (async (next) => {
    about.replaceChildren(...facts(next, id));
    await update(next);
  });
}

async function refresh() {
  const before = content;
  content = await (before?.latest() ?? openContent("/generated/"));
  if (!before || !shown) return open();
  const changed = shown.id ? versionOf(before, shown.id) !== versionOf(content, shown.id) : JSON.stringify(before.manifest) !== JSON.stringify(content.manifest);
  if (changed) return shown.update && content.manifest.assets[shown.id] ? shown.update(content).catch(open) : open();
}

/**
 * @param {string} look
 * @param {string} text
 */
const say = (look, text) => Object.assign(status, { className: look, textContent: text });

const news = new EventSource("/api/news");
news.onerror = () => say("error", "Server stopped");
news.onmessage = ({ data }) => {
  /** @type {{ failed: boolean, diagnostics: Diagnostic[] }} */
  const { failed, diagnostics } = JSON.parse(data), severity = failed ? "error" : "warning";
  const listed = diagnostics.filter((diagnostic) => diagnostic.severity === severity);
  say(listed.length ? severity : "", listed.length ? counted(listed.length, severity) : "Up to date");
  Object.assign(problems, { className: severity, hidden: !failed }).replaceChildren(...listed.map(problemOf));
  // After an error the last good build still stands, if there has been one.
  inTurn(() => refresh().catch((error) => failed && !content ? undefined : Promise.reject(error)));
};
status.onclick = () => (problems.hidden = !problems.hidden || !problems.childElementCount);
search.oninput = () => (shown?.id ? (location.hash = "#/") : inTurn(open));
addEventListener("hashchange", () => {
  shown?.stop.abort();
  inTurn(open);
});
