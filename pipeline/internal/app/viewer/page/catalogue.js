/** @import { Content } from "kiln-runtime" */
/** @import { Page } from "./page.js" */
import { ask, editable, write } from "./api.js";
import { counted, crisp, h } from "./dom.js";

const headings = {
  level: "Levels", land: "Lands", roadset: "Roadsets", building: "Buildings", model: "Models", kit: "Kits' models",
  sprite: "Sprites", sheet: "Sheets", atlas: "Atlases", isometric: "Isometric sets", backdrop: "Backdrops",
  sound: "Sounds", voice: "Voices", copy: "Copied files", index: "Indexes",
};

const escaped = (/** @type {string} */ path) => path.split("/").map(encodeURIComponent).join("/");
export const linkTo = (/** @type {string} */ id) => `#/${escaped(id)}`;
export const urlOf = (/** @type {string} */ path) => `/generated/${escaped(path)}`;

/**
 * Changes whenever any file of the asset does.
 * @param {Content} content
 * @param {string} id
 */
export const versionOf = (content, id) => Object.values(content.manifest.assets[id]?.files ?? {}).map((ref) => ref.sha256.slice(0, 12)).join("");

/** Thumbnails are asked for one at a time, so that they never hold up the page of an asset. */
let drawing = Promise.resolve();
const inView = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (!isIntersecting) continue;
    inView.unobserve(target);
    drawing = drawing.then(async () => {
      if (!target.isConnected) return;
      const image = h("img", { src: target.getAttribute("data-src") ?? "", alt: "" });
      await image.decode().then(() => target.replaceChildren(crisp(image)), () => {});
    });
  }
});

/**
 * The place for a picture, which is fetched when it scrolls into view.
 * @param {string} src
 * @param {string} standIn
 */
export function thumbnail(src, standIn) {
  const picture = h("span", { className: "picture" }, standIn);
  picture.dataset.src = src;
  if (src) inView.observe(picture);
  return picture;
}

/** @param {Record<string, number>} stats */
function captionOf(stats) {
  const measure = ["triangles", "frames", "items", "layers", "clips"].find((name) => stats[name] > 1);
  if (measure) return counted(stats[measure], measure.slice(0, -1));
  if (stats.seconds) return `${stats.seconds.toFixed(2)} s`;
  return stats.width ? `${stats.width} × ${stats.height}` : "";
}

/**
 * @param {Content} content
 * @param {string} id
 */
function card(content, id) {
  const [kind] = id.split("/"), asset = content.manifest.assets[id], own = asset?.files.image ?? asset?.files["page.0"];
  const drawn = `/api/thumbnail?${new URLSearchParams({ asset: id, version: versionOf(content, id).slice(0, 120) })}`;
  const hasPicture = asset && kind !== "copy" && kind !== "index", src = own ? urlOf(own.path) : drawn;
  const caption = asset ? captionOf(asset.stats ?? {}) || kind : "not built";
  return h("a", { className: "card", href: linkTo(id), title: id },
    thumbnail(hasPicture ? src : "", kind), h("b", {}, id.slice(kind.length + 1)), h("small", {}, caption));
}

/** A name, and a button for each sort of level. */
function newLevel() {
  const name = h("input", { type: "text", name: "new level", placeholder: "Name", ariaLabel: "The new level's name" });
  const refusal = h("small", { role: "alert" });
  /** @param {string} sort */
  async function create(sort) {
    try {
      location.hash = linkTo((await write("levels", { sort, name: name.value.trim() || sort })).asset);
    } catch (error) {
      refusal.textContent = /** @type {Error} */ (error).message;
    }
  }
  const buttons = ["town", "circuit", "arena"].map((sort) => h("button", { onclick: () => create(sort) }, `New ${sort}`));
  return h("div", { className: "buttons new" }, name, ...buttons, refusal);
}

/**
 * Lists the assets whose ID, or a building's tags, hold every word of the search.
 * @param {Pick<Page, "content" | "controls">} page
 * @param {HTMLElement} main
 */
export async function catalogue({ content, controls }, main) {
  const search = controls.get("search") ?? "", words = search.toLowerCase().split(/\s+/);
  const levelsNow = async () => /** @type {string[]} */ (await ask("levels"));
  const { buildings = [] } = content.manifest.assets["index/catalogue"] ? await content.describe("index/catalogue") : {};
  const levels = await levelsNow(), tags = new Map(buildings.map((building) => [`building/${building.name}`, building.tags]));
  const fits = (/** @type {string} */ id) => words.every((word) => `${id} ${tags.get(id) ?? ""}`.toLowerCase().includes(word));
  inView.disconnect();
  const groups = Object.entries(headings).flatMap(([kind, heading]) => {
    const ids = [...new Set([...content.ids(kind), ...(kind === "level" ? levels : [])])].sort().filter(fits);
    return ids.length ? [h("h2", {}, `${heading} · ${ids.length}`), h("div", { className: "cards" }, ...ids.map((id) => card(content, id)))] : [];
  });
  const nothing = !groups.length && h("p", {}, search ? `No asset matches “${search}”.` : "No source defines an asset yet.");
  const list = h("div", { className: "catalogue" }, editable && !search && newLevel(), ...groups, nothing);
  main.replaceChildren(list);

  // Back returns to the same place, and the same card.
  const last = [...list.querySelectorAll("a")].find((each) => each.title === controls.get("card"));
  if (document.activeElement === document.body) last?.focus({ preventScroll: true });
  list.scrollTop = controls.number("scroll", 0);
  list.onscroll = () => controls.set("scroll", String(Math.round(list.scrollTop)));
  list.addEventListener("focusin", ({ target }) => controls.set("card", target instanceof HTMLAnchorElement ? target.title : ""));

  return async (/** @type {Content} */ before, /** @type {Content} */ next) => {
    // A thumbnail that an error held back may now be drawn.
    for (const picture of list.querySelectorAll('.picture:not([data-src=""], :has(img))')) inView.observe(picture);
    return JSON.stringify([before.manifest, levels]) === JSON.stringify([next.manifest, await levelsNow()]);
  };
}
