/** @import { Content } from "kiln-runtime" */
import { counted, h } from "./dom.js";

const headings = {
  level: "Levels", building: "Buildings", model: "Models", sprite: "Sprites", sheet: "Sheets", atlas: "Atlases",
  backdrop: "Backdrops", sound: "Sounds", voice: "Voices", copy: "Copied files", index: "Indexes",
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
      await image.decode().then(() => target.replaceChildren(image), () => {});
    });
  }
});

/**
 * @param {Content} content
 * @param {string} id
 */
function card(content, id) {
  const [kind] = id.split("/"), { files, stats = {} } = content.asset(id), own = files.image ?? files["page.0"];
  const src = own ? urlOf(own.path) : `/api/thumbnail?${new URLSearchParams({ asset: id, version: versionOf(content, id).slice(0, 120) })}`;
  const picture = h("span", { className: "picture" });
  picture.append(kind);
  picture.dataset.src = src;
  if (kind !== "copy" && kind !== "index") inView.observe(picture);
  const [measure] = ["triangles", "frames", "items", "layers", "clips"].filter((name) => stats[name] > 1);
  const caption = measure ? counted(stats[measure], measure.slice(0, -1)) : stats.seconds ? `${stats.seconds.toFixed(2)} s` : stats.width ? `${stats.width} × ${stats.height}` : kind;
  return h("a", { className: "card", href: linkTo(id), title: id }, picture, h("b", {}, id.slice(kind.length + 1)), h("small", {}, caption));
}

/**
 * Lists the assets whose ID, or a building's tags, hold every word of a search.
 * @param {Content} content
 * @param {string} search
 */
export async function catalogue(content, search) {
  const { buildings = [] } = content.manifest.assets["index/catalogue"] ? await content.describe("index/catalogue") : {};
  inView.disconnect();
  const tags = new Map(buildings.map((building) => [`building/${building.name}`, building.tags]));
  const words = search.toLowerCase().split(/\s+/), fits = (/** @type {string} */ id) => words.every((word) => `${id} ${tags.get(id) ?? ""}`.toLowerCase().includes(word));
  const groups = Object.entries(headings).flatMap(([kind, heading]) => {
    const ids = content.ids(kind).filter(fits);
    return ids.length ? [h("h2", {}, `${heading} · ${ids.length}`), h("div", { className: "cards" }, ...ids.map((id) => card(content, id)))] : [];
  });
  return h("div", { className: "catalogue" }, ...groups, !groups.length && h("p", {}, search ? `No asset matches “${search}”.` : "No source defines an asset yet."));
}
