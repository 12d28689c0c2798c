import type { Square } from "./chunk.js";
import type { Pad } from "./pads.js";
export type Request = {
    job: "ground" | "props";
    square: Square;
    pads: [string, Pad][];
};
