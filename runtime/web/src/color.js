/** @import { Vec3 } from "./wire.js" */

/** @param {number} value An sRGB channel from 0 to 1. */
export const toLinear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);

/** @param {number} light From 0 to 1. */
export const toSRGB = (light) => (light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055);

/**
 * The sRGB channels of a colour, from 0 to 255.
 * @param {string} color As #rrggbb or #rgb.
 * @returns {Vec3}
 */
export function channelsOf(color) {
  if (!/^#([\da-f]{3}){1,2}$/i.test(color)) throw new RangeError(`"${color}" is not a colour such as #c83c28`);
  const value = parseInt(color.length === 4 ? color.slice(1).replace(/./g, "$&$&") : color.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/** @param {string} color */
export const linearOf = (color) => channelsOf(color).map((channel) => toLinear(channel / 255));
