/** @import { AnimationGroup, Camera, PickingInfo, Scene } from "@babylonjs/core" */
/** @import { Engine, Primitive } from "./scene/engine.js" */
import "@babylonjs/core/Animations/animatable.js";
import "@babylonjs/core/Culling/ray.js";
import "@babylonjs/core/Meshes/thinInstanceMesh.js";
import "@babylonjs/loaders/glTF/2.0/glTFLoader.js";
import "@babylonjs/loaders/glTF/2.0/Extensions/EXT_mesh_gpu_instancing.js";
import "@babylonjs/loaders/glTF/2.0/Extensions/EXT_meshopt_compression.js";
import "@babylonjs/loaders/glTF/2.0/Extensions/KHR_materials_unlit.js";
import "@babylonjs/loaders/glTF/2.0/Extensions/KHR_mesh_quantization.js";
import "@babylonjs/loaders/glTF/2.0/Extensions/KHR_texture_transform.js";
import { LoadAssetContainerAsync } from "@babylonjs/core/Loading/sceneLoader.js";
import { Material } from "@babylonjs/core/Materials/material.js";
import { PBRMaterial } from "@babylonjs/core/Materials/PBR/pbrMaterial.js";
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { VertexData } from "@babylonjs/core/Meshes/mesh.vertexData.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { GLTFLoaderAnimationStartMode } from "@babylonjs/loaders/glTF/glTFFileLoader.js";
import { ContentError } from "./core/download.js";
import { looksOf } from "./scene/look.js";

const uvKinds = ["uv", "uv2", "uv3", "uv4"];
const glowName = "kiln-windows", coverName = "kiln-cover";

/**
 * @param {Scene} scene
 * @returns {Engine<TransformNode, AnimationGroup, Camera, PickingInfo>}
 */
export function babylonEngine(scene) {
  const glow = () => scene.getMaterialByName(glowName) ?? Object.assign(new PBRMaterial(glowName, scene), { unlit: true, zOffset: -1, zOffsetUnits: -2 });
  const ground = () => scene.getMaterialByName(coverName) ?? Object.assign(new PBRMaterial(coverName, scene), { metallic: 0, roughness: 1 });
  return {
    root(name) {
      const root = new TransformNode(name, scene);
      root.scaling.x = scene.useRightHandedSystem ? 1 : -1;
      return root;
    },

    async parse(bytes, content, textures) {
      /** @type {any} */
      let json;
      /** @type {string[]} */
      const lent = [];
      /** Babylon wraps what is thrown at it in an error of its own. @type {unknown} */
      let failure;
      const gltf = {
        animationStartMode: GLTFLoaderAnimationStartMode.NONE,
        createInstances: false,
        // The loader keeps what it makes of each node in this JSON, which is the only way from an index to a mesh.
        onParsed: (/** @type {{ json: object }} */ data) => void (json = data.json),
        async preprocessUrlAsync(/** @type {string} */ url) {
          const ref = textures.find(({ path }) => path.endsWith(url.slice(url.lastIndexOf("/"))));
          if (!ref) return url;
          const picture = await content.bytes(ref).catch((error) => Promise.reject((failure = error)));
          lent.push(URL.createObjectURL(new Blob([picture])));
          return lent[lent.length - 1];
        },
      };
      // With one root URL, Babylon keeps one copy of each texture for all cells.
      const container = await LoadAssetContainerAsync(bytes, scene, { rootUrl: "kiln/", pluginExtension: ".glb", pluginOptions: { gltf } })
        .catch((cause) => Promise.reject(failure ?? new ContentError("format", `Babylon.js cannot load a mesh: ${cause.message}`, { cause })))
        .finally(() => lent.forEach((url) => URL.revokeObjectURL(url)));
      const root = container.meshes[0];
      root.rotationQuaternion = null;
      root.scaling.setAll(1);
      root.setEnabled(false);
      container.addAllToScene();
      /** @type {{ name: string, _babylonTransformNode: TransformNode, _primitiveBabylonMeshes?: Mesh[] }[]} */
      const nodes = json.nodes;
      /** @type {Map<number, Primitive<TransformNode>>} */
      const primitives = new Map();
      const lookOf = looksOf(json, bytes);
      nodes.forEach((node, i) => {
        // A skinned node is only a place, with its mesh beside it.
        const mesh = node._primitiveBabylonMeshes?.[0] ?? node._babylonTransformNode;
        if (mesh instanceof Mesh && mesh.skeleton) mesh.alwaysSelectAsActiveMesh = true;
        if (mesh instanceof Mesh) primitives.set(i, primitiveOf(mesh, root, () => lookOf(i)));
      });
      return {
        root, primitives, clips: container.animationGroups, json,
        floats: (accessor) => json.accessors[accessor]._data,
        node: (name) => nodes.find((node) => node.name === name)?._babylonTransformNode,
        dispose: () => container.dispose(),
      };
    },

    mesh(name, { positions, normals, colors, uvs, indices }, like) {
      const mesh = new Mesh(name, scene);
      Object.assign(new VertexData(), { positions, normals, colors, indices }).applyToMesh(mesh);
      uvs.forEach((uv, i) => mesh.setVerticesData(uvKinds[i], uv));
      mesh.sideOrientation = scene.useRightHandedSystem ? Material.CounterClockWiseSideOrientation : Material.ClockWiseSideOrientation;
      mesh.material = like instanceof Mesh ? like.material : like === "ground" ? ground() : glow();
      mesh.isPickable = like !== "ground";
      mesh.hasVertexAlpha = like instanceof Mesh && like.hasVertexAlpha;
      return mesh;
    },

    attach(child, parent) {
      child.parent = parent;
      child.setEnabled(true);
    },

    remove: (node) => node.dispose(),

    eye(camera, root) {
      camera.getViewMatrix();
      return Vector3.TransformCoordinates(camera.globalPosition, Matrix.Invert(root.computeWorldMatrix(true))).asArray();
    },

    struck: ({ pickedMesh, faceId, thinInstanceIndex }) => ({ mesh: pickedMesh ?? undefined, triangle: faceId, instance: Math.max(thinInstanceIndex, 0) }),
  };
}

/**
 * @param {Mesh} mesh
 * @param {TransformNode} root
 * @param {() => string} look
 * @returns {Primitive<TransformNode>}
 */
function primitiveOf(mesh, root, look) {
  const floats = (/** @type {string} */ kind) => Float32Array.from(mesh.getVerticesData(kind) ?? []);
  /** @type {Matrix[] | undefined} */
  let poses;
  mesh.thinInstanceEnablePicking = true;
  return {
    mesh,
    get look() {
      return look();
    },
    triangles() {
      // Only its joints move a skin, whatever node Babylon hangs it from.
      const matrix = mesh.skeleton ? Matrix.Identity() : mesh.computeWorldMatrix(true).multiply(Matrix.Invert(root.computeWorldMatrix(true)));
      const positions = floats("position"), normals = floats("normal"), v = new Vector3();
      for (let i = 0; i < positions.length; i += 3) {
        Vector3.TransformCoordinatesToRef(v.fromArray(positions, i), matrix, v).toArray(positions, i);
        Vector3.TransformNormalToRef(v.fromArray(normals, i), matrix, v).normalize().toArray(normals, i);
      }
      const colors = mesh.isVerticesDataPresent("color") ? floats("color") : new Float32Array((4 * positions.length) / 3).fill(1);
      return { positions, normals, colors, uvs: uvKinds.filter((kind) => mesh.isVerticesDataPresent(kind)).map(floats), indices: this.indices() };
    },
    skin: () => ({ joints: floats("matricesIndices"), weights: floats("matricesWeights") }),
    indices: () => Uint32Array.from(mesh.getIndices() ?? []),
    setIndices: (indices) => void mesh.setIndices(indices),
    setColors: (colors) => void mesh.setVerticesData("color", colors, false, 4),
    showInstance(instance, visible) {
      if (!mesh.hasThinInstances) return mesh.setEnabled(visible);
      poses ??= mesh.thinInstanceGetWorldMatrices().map((pose) => pose.clone());
      mesh.doNotSyncBoundingInfo = true;
      mesh.thinInstanceSetMatrixAt(instance, visible ? poses[instance] : Matrix.Scaling(0, 0, 0).multiply(poses[instance]));
    },
  };
}
