/**
 * Names what a node's material looks like, from the JSON of its GLB. Kiln's own surfaces look the same
 * in every file, and so do a kit's textures and patterns. Any other textured material is its file's own.
 * @param {any} json
 * @param {number} node
 * @param {string} file Unique to the file.
 */
export function lookOf(json, node, file) {
  const index = json.meshes[json.nodes[node].mesh].primitives[0].material;
  if (json.materials[index].extras?.look) return `${json.materials[index].extras.look} ${json.materials[index].extras.surface}`;
  // Babylon's loader writes notes of its own into the JSON.
  const text = JSON.stringify(json.materials[index], (key, value) => (key.startsWith("_") || key === "index" ? undefined : value));
  return text.includes('Texture":') ? `${file} ${index}` : text;
}
