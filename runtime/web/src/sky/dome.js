/** @import { Light } from "./hour.js" */
import { toSRGB } from "../color.js";
import { draw } from "../scene/windows.js";
import { mixed, shoulder } from "./hour.js";
import { smoothstep } from "../world/vector.js";

const columns = 256, rows = 64;

/**
 * Wanders smoothly between 0 and 1, about once in each unit.
 * @param {number} x
 * @param {number} z
 */
function noise(x, z) {
  const left = Math.floor(x), top = Math.floor(z);
  const row = (/** @type {number} */ at) => [left, left + 1].map((column) => draw(Math.imul(at, 0x27d4eb2f), column));
  const [a, b] = mixed(row(top), row(top + 1), smoothstep(0, 1, z - top));
  return a + (b - a) * smoothstep(0, 1, x - left);
}

/** How much cloud lies in a direction. It thins out towards the horizon. @type {(x: number, y: number, z: number) => number} */
function cloudAt(x, y, z) {
  let density = 0, across = (1.6 * x) / (y + 0.15), along = (1.6 * z) / (y + 0.15);
  for (let weight = 0.5; y > 0 && weight > 0.05; weight /= 2) {
    density += weight * noise(across, along);
    [across, along] = [2.1 * along, -2.1 * across];
  }
  return 0.85 * smoothstep(0.51, 0.65, density) * smoothstep(0, 0.12, y);
}

/** A sphere of radius 1 that shows the sky in its vertex colours. Its rows crowd towards the horizon, as the clouds do. */
export class Dome {
  positions = new Float32Array(3 * columns * (rows + 1));
  colors = new Float32Array(4 * columns * (rows + 1)).fill(1);
  indices = new Uint32Array(6 * columns * rows);
  #clouds = new Float32Array(columns * (rows + 1));

  constructor() {
    for (let i = 0; i < this.#clouds.length; i++) {
      const row = Math.floor(i / columns), turn = (2 * Math.PI * i) / columns, next = row * columns + ((i + 1) % columns);
      // The first row is the point straight below.
      const rise = (Math.PI / 2) * (row ? ((row - 1) / (rows - 1)) ** 1.6 : -1);
      const x = Math.cos(rise) * Math.sin(turn), y = Math.sin(rise), z = Math.cos(rise) * Math.cos(turn);
      this.positions.set([x, y, z], 3 * i);
      this.#clouds[i] = cloudAt(x, y, z);
      if (row < rows) this.indices.set([i, i + columns, next, next, i + columns, next + columns], 6 * i);
    }
  }

  /** @param {Light} light */
  paint({ zenith, horizon, cloud }) {
    this.#clouds.forEach((cover, i) => {
      const low = (1 - Math.max(this.positions[3 * i + 1], 0)) ** 4;
      for (let c = 0; c < 3; c++) {
        const clear = zenith[c] + (horizon[c] - zenith[c]) * low;
        this.colors[4 * i + c] = shoulder(clear + (cloud[c] - clear) * cover);
      }
    });
    return this.colors;
  }
}

/** The side of the ambient cube, in pixels. */
export const cubeSide = 16;

/**
 * The six faces of a cube map of all the light but the sun's, in sRGB. It lights the shade, and is what glass and metal mirror.
 * @param {Light} light
 */
export function ambientCube({ skylight, bounce }) {
  const top = 2, bottom = 3;
  return [0, 1, top, bottom, 4, 5].map((face) => {
    const pixels = new Uint8Array(4 * cubeSide * cubeSide).fill(255);
    for (let i = 0; i < cubeSide * cubeSide; i++) {
      const height = face === top ? 1 : face === bottom ? -1 : 1 - (2 * Math.floor(i / cubeSide) + 1) / cubeSide;
      pixels.set(mixed(bounce, skylight, smoothstep(-0.2, 0.2, height)).map((light) => Math.round(255 * toSRGB(light))), 4 * i);
    }
    return pixels;
  });
}
