/** @import { Camera, Material, Scene, TransformNode, UniformBuffer } from "@babylonjs/core" */
/** @import { CrowdEngine } from "./crowd.js" */
import { Constants } from "@babylonjs/core/Engines/constants.js";
import { MaterialPluginBase } from "@babylonjs/core/Materials/materialPluginBase.js";
import { ShadowDepthWrapper } from "@babylonjs/core/Materials/shadowDepthWrapper.js";
import { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { copyFunctions, tableWidth } from "./shader.js";

/** Has a material pose and paint its vertices from a table. */
class Posing extends MaterialPluginBase {
  /**
   * @param {Material} material
   * @param {number} stride
   * @param {() => RawTexture | null} table
   */
  constructor(material, stride, table) {
    super(material, "KilnCopies", 100, { COPY_STRIDE: 0 }, true, true);
    this.stride = stride;
    this.table = table;
  }

  /** @param {any} defines */
  prepareDefines(defines) {
    defines.COPY_STRIDE = this.stride;
  }

  /** @param {string[]} attributes */
  getAttributes(attributes) {
    attributes.push("copyBones", "copyWeights", "copyGroup");
  }

  /** @param {string[]} samplers */
  getSamplers(samplers) {
    samplers.push("copyTable");
  }

  /** @param {UniformBuffer} uniforms */
  bindForSubMesh(uniforms) {
    uniforms.setTexture("copyTable", this.table());
  }

  /** @param {string} shader */
  getCustomCode(shader) {
    if (shader !== "vertex") return null;
    return {
      CUSTOM_VERTEX_DEFINITIONS: copyFunctions("COPY_STRIDE"),
      CUSTOM_VERTEX_UPDATE_POSITION: "mat4 pose = copyPose();\npositionUpdated = (pose * vec4(positionUpdated, 1.0)).xyz;",
      CUSTOM_VERTEX_UPDATE_NORMAL: "#ifdef NORMAL\nnormalUpdated = mat3(pose) * normalUpdated;\n#endif",
      CUSTOM_VERTEX_MAIN_END: "#ifdef VERTEXCOLOR\nvColor.rgb *= copyPaint();\n#endif",
    };
  }
}

/**
 * @param {Scene} scene
 * @returns {CrowdEngine<TransformNode, Camera>}
 */
export function babylonCrowds(scene) {
  return {
    lens: (camera, root) => root.getWorldMatrix().multiply(camera.getViewMatrix()).multiply(camera.getProjectionMatrix()).m,

    copier(stride) {
      /** @type {RawTexture | null} */
      let texture = null;
      /** @type {Mesh[]} */
      const meshes = [];
      /** @type {Material[]} */
      const materials = [];
      return {
        adopt(mesh, attributes) {
          if (!(mesh instanceof Mesh)) return;
          for (const [name, values] of Object.entries(attributes)) mesh.setVerticesData(name, values, false, values.length / attributes.copyGroup.length);
          const material = /** @type {Material} */ (mesh.material?.clone("crowd"));
          new Posing(material, stride, () => texture);
          material.shadowDepthWrapper = new ShadowDepthWrapper(material, scene);
          mesh.material = material;
          // The vertices are posed on the GPU, so neither culling nor a ray can tell where they are.
          mesh.alwaysSelectAsActiveMesh = true;
          mesh.doNotSyncBoundingInfo = true;
          mesh.isPickable = false;
          meshes.push(mesh);
          materials.push(material);
        },
        show(table, count) {
          const height = table.length / 4 / tableWidth;
          if (texture?.getSize().height === height) {
            texture.update(table);
          } else {
            texture?.dispose();
            texture = RawTexture.CreateRGBATexture(table, tableWidth, height, scene, false, false, Constants.TEXTURE_NEAREST_SAMPLINGMODE, Constants.TEXTURETYPE_FLOAT);
            // Babylon wants a matrix for each instance. The table does the moving, so each is the identity.
            const matrices = new Float32Array(16 * Math.ceil(table.length / 4 / stride)).map((_, i) => Number((i % 16) % 5 === 0));
            for (const mesh of meshes) mesh.thinInstanceSetBuffer("matrix", matrices);
          }
          for (const mesh of meshes) {
            mesh.thinInstanceCount = Math.max(count, 1);
            mesh.isVisible = count > 0;
          }
        },
        dispose() {
          texture?.dispose();
          for (const material of materials) material.dispose(false, true);
        },
      };
    },
  };
}
