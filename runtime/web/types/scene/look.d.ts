/**
 * Names what each node's material looks like, by the JSON and the pictures of its GLB. Materials with the same
 * name look the same, whatever files they are in.
 * @param {any} json
 * @param {Uint8Array} glb
 * @returns {(node: number) => string}
 */
export declare function looksOf(json: any, glb: Uint8Array): (node: number) => string;
