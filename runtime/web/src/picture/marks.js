// The arithmetic is that of docs/artifacts/pictures.md, so that a livery matches a baked one.

/** @import { DecalSlot, Livery, SlotPlace, Vec2 } from "../wire.js" */
/** @import { Pixels } from "./pixels.js" */
import { channelsOf } from "../color.js";
import { blank } from "./pixels.js";

/** @typedef {(u: number, v: number, sum: number[]) => void} Ink Adds a mark's premultiplied colour and alpha, at a place in its slot, to a sum. */

const samples = 4, digitWidth = 64, digitHeight = 96;

/**
 * @param {NonNullable<Livery["stripes"]>[number]} stripe
 * @returns {Ink}
 */
export function stripeInk({ color, at, width, upright }) {
  const ink = [...channelsOf(color), 1];
  return (u, v, sum) => {
    if (Math.abs((upright ? u : v) - at) < width / 2) for (let c = 0; c < 4; c++) sum[c] += ink[c];
  };
}

/**
 * @param {Pixels} picture
 * @param {DecalSlot} slot
 * @param {SlotPlace} place
 * @returns {Ink}
 */
export function pictureInk({ width, height, data }, { aspect }, { at = [0.5, 0.5], size = 0.9 }) {
  const high = Math.max(height, width / aspect) / size;
  return (u, v, sum) => {
    const x = width / 2 + (u - at[0]) * high * aspect - 0.5, y = height / 2 + (v - at[1]) * high - 0.5;
    for (let row = Math.max(Math.floor(y), 0); row <= y + 1 && row < height; row++) {
      for (let column = Math.max(Math.floor(x), 0); column <= x + 1 && column < width; column++) {
        const i = 4 * (row * width + column), weight = ((1 - Math.abs(x - column)) * (1 - Math.abs(y - row)) * data[i + 3]) / 255;
        for (let c = 0; c < 3; c++) sum[c] += data[i + c] * weight;
        sum[3] += weight;
      }
    }
  };
}

/**
 * A race number, on a disc if it has one.
 * @param {Pixels} digits
 * @param {NonNullable<Livery["numbers"]>[number]} number
 */
export function numberPicture(digits, { text, color, disc }) {
  if (!/^\d+$/.test(text)) throw new RangeError(`"${text}" is not a race number`);
  const length = text.length * digitWidth, radius = Math.ceil(Math.hypot(length, digitHeight) / 2) + 4;
  const picture = disc ? blank(2 * radius, 2 * radius) : blank(length, digitHeight), { width, height, data } = picture;
  const ink = channelsOf(color), ground = channelsOf(disc ?? color);
  for (let i = 0; i < width * height; i++) {
    const x = i % width, y = Math.floor(i / width), along = x - (width - length) / 2, down = y - (height - digitHeight) / 2;
    const set = along >= 0 && along < length && down >= 0 && down < digitHeight;
    const cover = set ? digits.data[4 * (down * digits.width + Number(text[Math.floor(along / digitWidth)]) * digitWidth + (along % digitWidth)) + 3] / 255 : 0;
    const under = disc ? Math.min(Math.max(radius - Math.hypot(x + 0.5 - radius, y + 0.5 - radius), 0), 1) * (1 - cover) : 0;
    for (let c = 0; c < 3; c++) data[4 * i + c] = (ink[c] * cover + ground[c] * under) / (cover + under);
    data[4 * i + 3] = 255 * (cover + under);
  }
  return picture;
}

/**
 * Each triangle of a slot's grid, with its corners in the sprite and in the unit square.
 * @param {Vec2[][]} points
 */
function* trianglesOf(points) {
  const rows = points.length - 1, columns = points[0].length - 1;
  for (let cell = 0; cell < rows * columns; cell++) {
    for (const half of [[[0, 0], [1, 0], [0, 1]], [[1, 1], [0, 1], [1, 0]]]) {
      const at = half.map(([dx, dy]) => [(cell % columns) + dx, Math.floor(cell / columns) + dy]);
      yield { corners: at.map(([x, y]) => points[y][x]), places: at.map(([x, y]) => [x / columns, y / rows]) };
    }
  }
}

/**
 * Lays a mark over an opaque coat.
 * @param {Pixels} coat
 * @param {DecalSlot} slot
 * @param {Ink} ink
 */
export function lay({ width, height, data }, { points }, ink) {
  /** Each sample belongs to the first triangle that holds it. @type {Map<number, { placed: number, sum: number[] }>} */
  const inked = new Map();
  for (const { corners: [a, b, c], places: [pa, pb, pc] } of trianglesOf(points)) {
    const area = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
    const [[left, right], [top, bottom]] = [width, height].map((limit, axis) =>
      [Math.max(Math.floor(Math.min(a[axis], b[axis], c[axis])), 0), Math.min(Math.max(a[axis], b[axis], c[axis]), limit - 1)]);
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const pixel = inked.get(y * width + x) ?? { placed: 0, sum: [0, 0, 0, 0] };
        inked.set(y * width + x, pixel);
        for (let k = 0; k < samples ** 2; k++) {
          const dx = x + ((k % samples) + 0.5) / samples - a[0], dy = y + (Math.floor(k / samples) + 0.5) / samples - a[1];
          const s = (dx * (c[1] - a[1]) - dy * (c[0] - a[0])) / area, t = ((b[0] - a[0]) * dy - (b[1] - a[1]) * dx) / area;
          if (pixel.placed & (1 << k) || !(s >= -1e-9 && t >= -1e-9 && s + t <= 1 + 1e-9)) continue;
          pixel.placed |= 1 << k;
          ink(pa[0] + (pb[0] - pa[0]) * s + (pc[0] - pa[0]) * t, pa[1] + (pb[1] - pa[1]) * s + (pc[1] - pa[1]) * t, pixel.sum);
        }
      }
    }
  }
  for (const [i, { sum }] of inked) {
    for (let c = 0; c < 3; c++) data[4 * i + c] += (sum[c] - data[4 * i + c] * sum[3]) / samples ** 2;
  }
}
