/** A table's texture is this many texels wide, each of four words. */
export declare const tableWidth = 1024;
/** GLSL that reads a word of a table, or four floats that start at a multiple of four. */
export declare const tableFunctions = "\nuvec4 texelOf(highp usampler2D table, int at) { return texelFetch(table, ivec2(at / 4 % 1024, at / 4096), 0); }\nuint wordOf(highp usampler2D table, int at) { return texelOf(table, at)[at & 3]; }\nfloat floatOf(highp usampler2D table, int at) { return uintBitsToFloat(wordOf(table, at)); }\nvec4 floatsOf(highp usampler2D table, int at) { return uintBitsToFloat(texelOf(table, at)); }\n";
/** Words that a vertex shader reads, as a texture that grows. */
export declare class Table {
    words: Uint32Array<ArrayBuffer>;
    /** The same memory. */
    floats: Float32Array<ArrayBuffer>;
    used: number;
    /** Set whenever the GPU's copy is out of date. */
    stale: boolean;
    get height(): number;
    /**
     * Takes some more words, and gives the index of the first. It may replace `words` and `floats`.
     * @param {number} count
     */
    take(count: number): number;
}
