/** @import { Camera, Material, Object3D } from "three" */
/** @import { CrowdEngine } from "./crowd.js" */
import { BufferAttribute, DataTexture, FloatType, InstancedBufferGeometry, Matrix4, Mesh, MeshDepthMaterial, MeshDistanceMaterial, RGBAFormat } from "three";
import { copyFunctions, tableWidth } from "./shader.js";

/**
 * Has a material pose and paint its vertices from a table.
 * @param {Material} material
 * @param {number} stride
 * @param {{ value: DataTexture | null }} copyTable
 * @param {Material} [like] Its own changes to the shader are kept.
 */
function posing(material, stride, copyTable, like = material) {
  const { onBeforeCompile } = like, key = like.customProgramCacheKey();
  material.customProgramCacheKey = () => `${key} copies ${stride}`;
  material.onBeforeCompile = (shader, renderer) => {
    onBeforeCompile.call(material, shader, renderer);
    shader.uniforms.copyTable = copyTable;
    shader.vertexShader = copyFunctions(stride) + shader.vertexShader
      .replace("void main() {", "$& mat4 pose = copyPose();")
      .replace("#include <color_vertex>", "$&\n#if defined(USE_COLOR) || defined(USE_COLOR_ALPHA)\nvColor.rgb *= copyPaint();\n#endif")
      .replace("#include <beginnormal_vertex>", "$&\nobjectNormal = mat3(pose) * objectNormal;")
      .replace("#include <begin_vertex>", "$&\ntransformed = (pose * vec4(transformed, 1.0)).xyz;");
  };
  return material;
}

/** @type {CrowdEngine<Object3D, Camera>} */
export const threeCrowds = {
  lens(camera, root) {
    camera.updateWorldMatrix(true, false);
    return new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse).multiply(root.matrixWorld).elements;
  },

  copier(stride) {
    /** @type {{ value: DataTexture | null }} */
    const texture = { value: null };
    /** @type {Mesh<InstancedBufferGeometry, Material>[]} */
    const meshes = [];
    return {
      adopt(mesh, attributes) {
        if (!(mesh instanceof Mesh)) return;
        mesh.geometry = new InstancedBufferGeometry().copy(mesh.geometry);
        for (const [name, values] of Object.entries(attributes)) {
          mesh.geometry.setAttribute(name, new BufferAttribute(values, values.length / attributes.copyGroup.length));
        }
        mesh.material = posing(mesh.material.clone(), stride, texture, mesh.material);
        mesh.customDepthMaterial = posing(new MeshDepthMaterial(), stride, texture);
        mesh.customDistanceMaterial = posing(new MeshDistanceMaterial(), stride, texture);
        // The vertices are posed on the GPU, so neither culling nor a ray can tell where they are.
        mesh.frustumCulled = false;
        mesh.raycast = () => {};
        meshes.push(mesh);
      },
      show(table, count) {
        if (texture.value?.image.data !== table) {
          texture.value?.dispose();
          texture.value = new DataTexture(table, tableWidth, table.length / 4 / tableWidth, RGBAFormat, FloatType);
        }
        texture.value.needsUpdate = true;
        for (const mesh of meshes) {
          mesh.geometry.instanceCount = count;
          mesh.visible = count > 0;
        }
      },
      dispose() {
        texture.value?.dispose();
        for (const mesh of meshes) [mesh.material, mesh.customDepthMaterial, mesh.customDistanceMaterial].forEach((material) => material?.dispose());
      },
    };
  },
};
