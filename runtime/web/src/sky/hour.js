// The light at each hour. `kiln render --hour` works out the same, and runtime/testdata/hours.json holds the two together.

/** @import { Level, Vec3 } from "../wire.js" */
import { smoothstep } from "../world/vector.js";
import { linearOf } from "../color.js";

/**
 * Linear colours. Skylight and bounce are what reaches a surface from above and from below.
 * @typedef {Record<"sun" | "skylight" | "bounce" | "zenith" | "horizon" | "cloud", number[]>} Colors
 */

/** @typedef {Colors & { toSun: Vec3, dark: number }} Light At night the sun is the moon. Dark is how brightly lamps shine. */

const sunrise = 6, dayLength = 13;

/** By the height of the sun, from -1 at midnight to 1 at noon. @type {[number, Colors][]} */
const lights = [
  [-0.25, { sun: [0.06, 0.085, 0.15], skylight: [0.04, 0.058, 0.13], bounce: [0.035, 0.033, 0.055], zenith: [0.003, 0.007, 0.03], horizon: [0.03, 0.042, 0.1], cloud: [0.035, 0.042, 0.08] }],
  [0, { sun: [0.5, 0.2, 0.1], skylight: [0.2, 0.21, 0.38], bounce: [0.2, 0.14, 0.16], zenith: [0.05, 0.09, 0.32], horizon: [0.85, 0.42, 0.26], cloud: [0.72, 0.34, 0.34] }],
  [0.35, { sun: [1.35, 0.98, 0.56], skylight: [0.46, 0.53, 0.72], bounce: [0.56, 0.45, 0.38], zenith: [0.12, 0.31, 0.74], horizon: [0.9, 0.8, 0.7], cloud: [1.2, 1.02, 0.84] }],
  [0.8, { sun: [0.98, 0.86, 0.66], skylight: [0.44, 0.52, 0.68], bounce: [0.4, 0.36, 0.33], zenith: [0.13, 0.34, 0.8], horizon: [0.68, 0.8, 0.92], cloud: [1, 1, 1] }],
];

/** @type {(a: number[], b: number[], share: number) => number[]} */
export const mixed = (a, b, share) => a.map((value, i) => value + (b[i] - value) * share);

/**
 * @param {number} hour
 * @param {Level["environment"]} [environment] Its sky and fog colours count by day.
 * @returns {Light}
 */
export function lightAt(hour, environment) {
  const since = (((hour - sunrise) % 24) + 24) % 24;
  const angle = Math.PI * (since > dayLength ? 1 + (since - dayLength) / (24 - dayLength) : since / dayLength), height = Math.sin(angle);
  const colors = { ...lights[0][1] }, names = /** @type {(keyof Colors)[]} */ (Object.keys(colors));
  for (let i = 1; i < lights.length; i++) {
    for (const name of names) colors[name] = mixed(colors[name], lights[i][1][name], smoothstep(lights[i - 1][0], lights[i][0], height));
  }
  let { zenith, horizon } = colors;
  if (environment?.sky) {
    zenith = linearOf(environment.sky);
    const pale = Math.min(0.9, 2.5 * (0.2126 * zenith[0] + 0.7152 * zenith[1] + 0.0722 * zenith[2]));
    horizon = mixed(zenith, [pale, pale, pale], 0.6);
  }
  if (environment?.fog?.color) horizon = linearOf(environment.fog.color);
  const daytime = smoothstep(0, 0.35, height), [x, y, z] = [Math.cos(angle), Math.max(Math.abs(height), 0.2), 0.6], length = Math.hypot(x, y, z);
  return {
    ...colors,
    zenith: mixed(colors.zenith, zenith, daytime),
    horizon: mixed(colors.horizon, horizon, daytime),
    toSun: [x / length, y / length, z / length],
    dark: 1 - smoothstep(-0.1, 0.15, height),
  };
}

/** Light above this is eased towards white, where clipping would flatten it. */
const knee = 0.75;

/** @param {number} light */
export const shoulder = (light) => (light <= knee ? light : 1 - (1 - knee) ** 2 / (light + 1 - 2 * knee));

/**
 * The same in GLSL.
 * @param {string} color An expression of type vec3.
 */
export const shoulderOf = (color) => `min(${color}, 1.0 - ${(1 - knee) ** 2} / (max(${color}, ${knee}) - ${2 * knee - 1}))`;
