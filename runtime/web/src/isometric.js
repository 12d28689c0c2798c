// The geometry of an isometric town, for any 2D engine. `kiln-runtime/phaser` draws one with it.
export { backToFront } from "./isometric/order.js";
export { frameOf, lookOf, toGround, toPixels } from "./isometric/view.js";
