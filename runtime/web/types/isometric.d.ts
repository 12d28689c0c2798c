export { backToFront } from "./isometric/order.js";
export { frameOf, lookOf, toGround, toPixels } from "./isometric/view.js";
