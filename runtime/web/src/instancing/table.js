/** A table's texture is this many texels wide, each of four words. */
export const tableWidth = 1024;
const rowWords = 4 * tableWidth;

/** GLSL that reads a word of a table, or four floats that start at a multiple of four. */
export const tableFunctions = `
uvec4 texelOf(highp usampler2D table, int at) { return texelFetch(table, ivec2(at / 4 % ${tableWidth}, at / ${rowWords}), 0); }
uint wordOf(highp usampler2D table, int at) { return texelOf(table, at)[at & 3]; }
float floatOf(highp usampler2D table, int at) { return uintBitsToFloat(wordOf(table, at)); }
vec4 floatsOf(highp usampler2D table, int at) { return uintBitsToFloat(texelOf(table, at)); }
`;

/** Words that a vertex shader reads, as a texture that grows. */
export class Table {
  words = new Uint32Array(rowWords);
  /** The same memory. */
  floats = new Float32Array(this.words.buffer);
  used = 0;
  /** Set whenever the GPU's copy is out of date. */
  stale = true;

  get height() {
    return this.words.length / rowWords;
  }

  /**
   * Takes some more words, and gives the index of the first. It may replace `words` and `floats`.
   * @param {number} count
   */
  take(count) {
    const first = this.used;
    this.used += count;
    this.stale = true;
    if (this.used > this.words.length) {
      const larger = new Uint32Array(rowWords * Math.ceil((1.25 * this.used) / rowWords));
      larger.set(this.words);
      this.words = larger;
      this.floats = new Float32Array(larger.buffer);
    }
    return first;
  }
}
