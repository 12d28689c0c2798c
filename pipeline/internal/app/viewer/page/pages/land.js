/** @import { Page } from "../page.js" */
import { loadLand } from "kiln-runtime/three";
import { meshoptDecoder } from "../space/space.js";
import { showStreamed } from "../space/streamed.js";

/**
 * A land, to fly over without end.
 * @param {Page<`land/${string}`>} page
 */
export function open(page) {
  return showStreamed(page, async (content, space) => {
    const land = await loadLand(content, page.id, { meshoptDecoder, props: 600 });
    const height = Math.max(land.height(0, 0), land.liquid.height);
    space.subject = () => ({ min: [-100, height, -100], max: [100, height + 20, 100] });
    return land;
  });
}
