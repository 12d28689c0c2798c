/**
 * Names what each node's material looks like, by the JSON and the pictures of its GLB. Materials with the same
 * name look the same, whatever files they are in.
 * @param {any} json
 * @param {Uint8Array} glb
 * @returns {(node: number) => string}
 */
export function looksOf(json, glb) {
  /** @type {string[]} */
  const pictures = [];

  /** @param {number} index */
  function pictureOf(index) {
    const { uri, bufferView } = json.images[index];
    if (uri) return uri;
    // The binary chunk follows the file's header, the JSON chunk and its own header.
    const { byteOffset = 0, byteLength } = json.bufferViews[bufferView];
    const start = 28 + new DataView(glb.buffer, glb.byteOffset).getUint32(12, true) + byteOffset;
    let hash = 0x811c9dc5;
    for (let i = start; i < start + byteLength; i++) hash = Math.imul(hash ^ glb[i], 0x01000193);
    return `${byteLength} ${hash}`;
  }

  /**
   * @param {string} key
   * @param {any} value
   */
  function plain(key, value) {
    // Babylon's loader writes notes of its own into the JSON.
    if (key.startsWith("_") || key === "index") return undefined;
    if (!key.endsWith("Texture")) return value;
    const { source, sampler } = json.textures[value.index];
    pictures[source] ??= pictureOf(source);
    return { ...value, picture: pictures[source], sampler: json.samplers?.[sampler] };
  }

  return (node) => {
    const material = json.materials[json.meshes[json.nodes[node].mesh].primitives[0].material], { look, surface } = material.extras ?? {};
    // A kit's textures and patterns are named when they are baked.
    return look ? `${look} ${surface}` : JSON.stringify(material, plain);
  };
}
