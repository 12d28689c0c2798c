/**
 * The hash of some bytes, in hexadecimal.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export declare function sha256(bytes: Uint8Array<ArrayBuffer>): Promise<string>;
