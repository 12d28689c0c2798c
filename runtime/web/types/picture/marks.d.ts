import type { DecalSlot, Livery, SlotPlace } from "../wire.js";
import type { Pixels } from "./pixels.js";
export type Ink = (u: number, v: number, sum: number[]) => void;
/**
 * @param {NonNullable<Livery["stripes"]>[number]} stripe
 * @returns {Ink}
 */
export declare function stripeInk({ color, at, width, upright }: NonNullable<Livery["stripes"]>[number]): Ink;
/**
 * @param {Pixels} picture
 * @param {DecalSlot} slot
 * @param {SlotPlace} place
 * @returns {Ink}
 */
export declare function pictureInk({ width, height, data }: Pixels, { aspect }: DecalSlot, { at, size }: SlotPlace): Ink;
/**
 * A race number, on a disc if it has one.
 * @param {Pixels} digits
 * @param {NonNullable<Livery["numbers"]>[number]} number
 */
export declare function numberPicture(digits: Pixels, { text, color, disc }: NonNullable<Livery["numbers"]>[number]): Pixels;
/**
 * Lays a mark over an opaque coat.
 * @param {Pixels} coat
 * @param {DecalSlot} slot
 * @param {Ink} ink
 */
export declare function lay({ width, height, data }: Pixels, { points }: DecalSlot, ink: Ink): void;
