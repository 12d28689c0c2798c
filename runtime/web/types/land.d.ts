import type { Cancellable, Content } from "./core/content.js";
/** @import { Cancellable, Content } from "./core/content.js" */
import { Land } from "./land/land.js";
export { Land };
export type Pad = import("./land/pads.js").Pad;
export type Prop = import("./land/scatters.js").Prop;
/** @typedef {import("./land/pads.js").Pad} Pad */
/** @typedef {import("./land/scatters.js").Prop} Prop */
/**
 * @param {Content} content
 * @param {`land/${string}`} id
 * @param {Cancellable} [options]
 */
export declare function loadLand(content: Content, id: `land/${string}`, options?: Cancellable): Promise<Land>;
