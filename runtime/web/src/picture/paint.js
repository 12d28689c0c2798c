/** @import { SheetItem } from "../wire.js" */
/** @import { Pixels } from "./pixels.js" */
import { channelsOf } from "../color.js";

/**
 * A sprite in another paint.
 * @param {Pixels} image
 * @param {Pixels} layer Its paint layer.
 * @param {string | Pixels} paint A colour, or a coat of the sprite's size.
 * @returns {Pixels}
 */
export function repaint({ width, height, data: was }, { data: levels }, paint) {
  const data = was.slice(), [coat, stride] = typeof paint === "string" ? [channelsOf(paint), 0] : [paint.data, 1];
  for (let i = 0; i < data.length; i += 4) {
    if (!levels[i + 3] || !was[i + 3]) continue;
    const cover = Math.min(levels[i + 3] / was[i + 3], 1);
    for (let c = 0; c < 3; c++) {
      const color = coat[i * stride + c], shaded = (color * levels[i] + (255 - color) * levels[i + 1]) / 255;
      data[i + c] = was[i + c] + (shaded - was[i + c]) * cover;
    }
  }
  return { width, height, data };
}

/**
 * A decal with new colours for its first regions. Its shading and soft borders survive.
 * @param {Pixels} image
 * @param {Pixels} regionMap
 * @param {SheetItem} item
 * @param {(string | undefined)[]} colors
 * @returns {Pixels}
 */
export function recolor({ width, height, data: was }, { data: map }, { regions = [] }, colors) {
  const shifts = regions.map(({ color }, k) => channelsOf(colors[k] || color).map((channel, c) => channel - channelsOf(color)[c]));
  const data = was.slice();
  for (let i = 0; i < data.length; i += 4) {
    for (let c = 0; c < 3; c++) {
      const first = shifts[map[i]]?.[c] ?? 0, second = shifts[map[i + 1]]?.[c] ?? 0;
      data[i + c] = was[i + c] + first + ((second - first) * map[i + 2]) / 255;
    }
  }
  return { width, height, data };
}
