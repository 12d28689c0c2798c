// Sprites in a player's own paint and livery, for any engine.

/** @import { Content } from "./core/content.js" */
/** @import { Pixels } from "./picture/pixels.js" */
/** @import { Paint } from "./scene/ranges.js" */
/** @import { Livery, Sprite } from "./wire.js" */
import { channelsOf } from "./color.js";
import { ContentError } from "./core/download.js";
import { lay, numberPicture, pictureInk, stripeInk } from "./picture/marks.js";
import { recolor, repaint } from "./picture/paint.js";
import { blank, loadPixels } from "./picture/pixels.js";

export { recolor, repaint } from "./picture/paint.js";
export { canvasOf, loadPixels } from "./picture/pixels.js";

/**
 * @typedef {object} Dress
 * @property {string | Paint} [paint] A colour for the main paint group, or colours by group.
 * @property {Livery} [livery] Goes on the main paint group.
 * @property {number} [scale] One of the sprite's scales.
 */

/**
 * @template T
 * @param {T[] | undefined} list
 * @param {keyof T} key
 * @param {string | undefined} wanted The first is given when this is undefined.
 * @param {string} what
 */
function named(list, key, wanted, what) {
  const found = list?.find((each) => wanted === undefined || each[key] === wanted);
  if (found) return found;
  throw new ContentError("missing", `there is no ${what} ${wanted ?? "at all"}${list?.length ? `, only ${list.map((each) => each[key]).join(", ")}` : ""}`);
}

/**
 * One item of a sheet.
 * @param {Content} content
 * @param {string} use Such as "decals/star".
 * @param {(string | undefined)[]} [colors] New colours for its first regions.
 */
export async function loadDecal(content, use, colors = []) {
  const slash = use.indexOf("/"), { items } = await content.describe(`sheet/${use.slice(0, slash)}`);
  const item = named(items, "name", use.slice(slash + 1), "decal"), image = await loadPixels(content, item.image);
  return colors.length && item.region_map ? recolor(image, await loadPixels(content, item.region_map), item, colors) : image;
}

/**
 * @param {Content} content
 * @param {Sprite} sprite
 * @param {Livery} livery
 * @param {string} base
 */
async function coatOf(content, { width, height, slots, digits }, { stripes = [], decals = [], numbers = [] }, base) {
  const coat = blank(width, height), color = [...channelsOf(base), 255];
  const slotOf = (/** @type {{ slot: string }} */ mark) => named(slots, "name", mark.slot, "slot");
  for (let i = 0; i < coat.data.length; i += 4) coat.data.set(color, i);
  for (const stripe of stripes) lay(coat, slotOf(stripe), stripeInk(stripe));
  const pictures = await Promise.all([
    ...decals.map(({ use, colors }) => loadDecal(content, use, colors)),
    ...numbers.map(async (number) => (digits ? numberPicture(await loadPixels(content, digits), number) : blank(1, 1))),
  ]);
  [...decals, ...numbers].forEach((mark, i) => lay(coat, slotOf(mark), pictureInk(pictures[i], slotOf(mark), mark)));
  return coat;
}

/**
 * A sprite's description and its picture, dressed as asked.
 * @param {Content} content
 * @param {string} id
 * @param {Dress} [dress]
 * @returns {Promise<{ data: Sprite, pixels: Pixels }>}
 */
export async function loadSprite(content, id, { paint = {}, livery, scale = 1 } = {}) {
  const file = (/** @type {string} */ role) => content.ref(id, scale === 1 ? role : `${role}@${scale}x`);
  /** @type {Sprite} */
  const data = await content.json(file("data")), groupOf = (/** @type {string | undefined} */ name) => named(data.paints, "group", name, "paint group");
  /** @type {Record<string, string | Pixels>} */
  const coats = typeof paint === "string" ? { [groupOf(undefined).group]: paint } : { ...paint };
  if (livery) {
    const { group, factory } = groupOf(undefined);
    coats[group] = await coatOf(content, data, livery, livery.paint ?? String(coats[group] ?? factory));
  }
  let pixels = await loadPixels(content, file("image"));
  for (const [group, coat] of Object.entries(coats)) pixels = repaint(pixels, await loadPixels(content, file(groupOf(group).role)), coat);
  return { data, pixels };
}
