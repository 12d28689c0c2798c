// SHA-256, from FIPS 180-4. A page that is not served over HTTPS or from localhost has no crypto.subtle.

/** @type {number[]} */
const primes = [];
for (let n = 2; primes.length < 64; n++) if (primes.every((p) => n % p)) primes.push(n);

const fraction = (/** @type {number} */ x) => (x % 1) * 2 ** 32;
const start = Int32Array.from(primes.slice(0, 8), (p) => fraction(Math.sqrt(p)));
const rounds = Int32Array.from(primes, (p) => fraction(Math.cbrt(p)));
const rotate = (/** @type {number} */ x, /** @type {number} */ n) => (x >>> n) | (x << (32 - n));

/**
 * Mixes every whole block of 64 bytes into the state.
 * @param {Int32Array} state
 * @param {DataView} blocks
 */
function absorb(state, blocks) {
  const w = new Int32Array(64);
  for (let at = 0; at + 64 <= blocks.byteLength; at += 64) {
    let a = state[0], b = state[1], c = state[2], d = state[3], e = state[4], f = state[5], g = state[6], h = state[7];
    for (let i = 0; i < 64; i++) {
      if (i < 16) {
        w[i] = blocks.getInt32(at + 4 * i);
      } else {
        const x = w[i - 15], y = w[i - 2];
        w[i] = w[i - 16] + (rotate(x, 7) ^ rotate(x, 18) ^ (x >>> 3)) + w[i - 7] + (rotate(y, 17) ^ rotate(y, 19) ^ (y >>> 10));
      }
      const t1 = (h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + rounds[i] + w[i]) | 0;
      const t2 = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      h = g; g = f; f = e; e = (d + t1) | 0;
      d = c; c = b; b = a; a = (t1 + t2) | 0;
    }
    state[0] += a; state[1] += b; state[2] += c; state[3] += d;
    state[4] += e; state[5] += f; state[6] += g; state[7] += h;
  }
}

/** @param {Uint8Array} bytes */
function digest(bytes) {
  const state = start.slice();
  absorb(state, new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  const rest = bytes.length % 64, tail = new Uint8Array(rest < 56 ? 64 : 128), view = new DataView(tail.buffer);
  tail.set(bytes.subarray(bytes.length - rest));
  tail[rest] = 0x80;
  view.setBigUint64(tail.length - 8, BigInt(bytes.length * 8));
  absorb(state, view);
  state.forEach((word, i) => view.setInt32(4 * i, word));
  return tail.slice(0, 32);
}

/**
 * The hash of some bytes, in hexadecimal.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export async function sha256(bytes) {
  const sum = globalThis.crypto?.subtle ? new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)) : digest(bytes);
  return Array.from(sum, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
