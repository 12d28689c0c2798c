export { Content, openContent } from "./core/content.js";
export { ContentError } from "./core/download.js";
export { CellStream } from "./core/stream.js";
