/** @import { BufferAttribute as Attribute, AnimationClip, InterleavedBufferAttribute, Intersection, Material, Object3D } from "three" */
/** @import { GLTFParser } from "three/addons/loaders/GLTFLoader.js" */
/** @import { Content } from "./core/content.js" */
/** @import { Engine, Primitive } from "./scene/engine.js" */
/** @import { Ref } from "./wire.js" */
import { BufferAttribute, BufferGeometry, Group, InstancedMesh, Matrix4, Mesh, MeshBasicMaterial, MeshStandardMaterial, Texture, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { looksOf } from "./scene/look.js";

/** @typedef {{ meshoptDecoder?: Parameters<GLTFLoader["setMeshoptDecoder"]>[0] }} ThreeOptions */

const glow = new MeshBasicMaterial({ name: "windows", vertexColors: true, polygonOffset: true, polygonOffsetFactor: -1, polygonOffsetUnits: -2 });
const ground = new MeshStandardMaterial({ name: "cover", vertexColors: true });
/** The attribute of each set of texture coordinates. */
export const uvNames = ["uv", "uv1", "uv2", "uv3"];

/**
 * @param {ThreeOptions} options
 * @returns {Engine<Object3D, AnimationClip, Object3D, Intersection>}
 */
export function threeEngine({ meshoptDecoder }) {
  /** Clones of one texture share one copy on the GPU. @type {Map<string, Promise<Texture>>} */
  const shared = new Map();

  /**
   * @param {Content} content
   * @param {Ref} ref
   */
  async function textureOf(content, ref) {
    const texture = shared.get(ref.sha256)
      ?? content.image(ref, { premultiplyAlpha: "none", colorSpaceConversion: "none" }).then(unchangingTexture);
    shared.set(ref.sha256, texture);
    texture.catch(() => shared.delete(ref.sha256));
    return (await texture).clone();
  }

  return {
    root: (name) => Object.assign(new Group(), { name }),

    async parse(bytes, content, textures) {
      const loader = new GLTFLoader();
      if (meshoptDecoder) loader.setMeshoptDecoder(meshoptDecoder);
      loader.register((parser) => sharedTextures(parser, textures, (ref) => textureOf(content, ref)));
      const { scene, animations, parser } = await loader.parseAsync(bytes.buffer, "");
      /** @type {Object3D[]} */
      const nodes = await parser.getDependencies("node");
      /** @type {Map<number, Primitive<Object3D>>} */
      const primitives = new Map();
      const lookOf = looksOf(parser.json, bytes);
      const meshes = nodes.filter((node) => node instanceof Mesh);
      // three.js bounds a skin once, in its first pose, and would cull a figure that a clip carries away from there.
      for (const mesh of meshes) mesh.frustumCulled = !("isSkinnedMesh" in mesh);
      for (const { material } of meshes) {
        // A pattern runs away down the street, and would blur within a few metres.
        if (material.userData.look && material.map) material.map.anisotropy = 8;
      }
      nodes.forEach((node, i) => node instanceof Mesh && primitives.set(i, primitiveOf(node, scene, () => lookOf(i))));
      return {
        root: scene, clips: animations, primitives, json: parser.json,
        floats: (accessor) => parser.getDependency("accessor", accessor).then((values) => floats(values, values.count, values.itemSize)),
        node: (name) => nodes.find((_, i) => parser.json.nodes[i].name === name),
        dispose() {
          scene.removeFromParent();
          meshes.forEach(free);
        },
      };
    },

    mesh(name, { positions, normals, colors, uvs, indices }, like) {
      const geometry = new BufferGeometry().setIndex(new BufferAttribute(indices, 1))
        .setAttribute("position", new BufferAttribute(positions, 3))
        .setAttribute("normal", new BufferAttribute(normals, 3))
        .setAttribute("color", new BufferAttribute(colors, 4));
      uvs.forEach((uv, i) => geometry.setAttribute(uvNames[i], new BufferAttribute(uv, 2)));
      if (like === "ground") return Object.assign(new Mesh(geometry, ground), { name, raycast() {} });
      return Object.assign(new Mesh(geometry, like instanceof Mesh ? like.material : glow), { name });
    },

    attach: (child, parent) => void parent.add(child),

    remove(node) {
      node.removeFromParent();
      if (node instanceof Mesh) node.geometry.dispose();
    },

    eye(camera, root) {
      root.updateWorldMatrix(true, false);
      return root.worldToLocal(camera.getWorldPosition(new Vector3())).toArray();
    },

    struck: ({ object, faceIndex, instanceId }) => ({ mesh: object, triangle: faceIndex ?? 0, instance: instanceId ?? 0 }),
  };
}

/**
 * Each clone of a texture marks their source as changed, which would send the picture to the GPU again for every cell.
 * @param {ImageBitmap} image
 */
function unchangingTexture(image) {
  const texture = new Texture(image);
  Object.defineProperty(texture.source, "version", { get: () => 1, set() {} });
  return texture;
}

/**
 * A plugin that takes the textures which a GLB names from the content, verified and cached. They are
 * loaded first because GLTFLoader only logs a texture that fails.
 * @param {GLTFParser} parser
 * @param {Ref[]} refs
 * @param {(ref: Ref) => Promise<Texture>} load
 */
function sharedTextures(parser, refs, load) {
  /** @type {(Texture | undefined)[]} */
  let loaded = [];
  return {
    name: "kiln",
    async beforeRoot() {
      /** @type {{ uri?: string }[]} */
      const images = parser.json.images ?? [];
      loaded = await Promise.all(images.map(({ uri }) => {
        const ref = refs.find(({ path }) => path.endsWith(`/${uri}`));
        return ref && load(ref);
      }));
    },
    loadTexture(/** @type {number} */ index) {
      const { source } = parser.json.textures[index], texture = loaded[source];
      /** @type {any} */
      const loader = { load: (/** @type {string} */ _, /** @type {(texture?: Texture) => void} */ done) => done(texture) };
      return texture ? parser.loadTextureImage(index, source, loader) : null;
    },
  };
}

/** @param {Mesh} mesh */
function free(mesh) {
  const material = /** @type {Material} */ (mesh.material);
  for (const value of Object.values(material)) if (value instanceof Texture) value.dispose();
  material.dispose();
  mesh.geometry.dispose();
  if (mesh instanceof InstancedMesh) mesh.dispose();
}

/**
 * An attribute as floats. Components that it lacks are 1.
 * @param {Attribute | InterleavedBufferAttribute | undefined} attribute
 * @param {number} count
 * @param {number} size
 */
function floats(attribute, count, size) {
  const values = new Float32Array(count * size).fill(1);
  for (let c = 0; attribute && c < Math.min(size, attribute.itemSize); c++) {
    for (let i = 0; i < count; i++) values[i * size + c] = attribute.getComponent(i, c);
  }
  return values;
}

/**
 * @param {Mesh} mesh
 * @param {Object3D} root
 * @param {() => string} look
 * @returns {Primitive<Object3D>}
 */
function primitiveOf(mesh, root, look) {
  const { geometry } = mesh, { attributes } = geometry, index = /** @type {Attribute} */ (geometry.index);
  const { count } = attributes.position;
  /** @type {Map<number, Matrix4>} */
  const poses = new Map();
  return {
    mesh,
    get look() {
      return look();
    },
    triangles() {
      const matrix = new Matrix4();
      for (let node = /** @type {Object3D | null} */ (mesh); node && node !== root; node = node.parent) {
        node.updateMatrix();
        matrix.premultiply(node.matrix);
      }
      const positions = floats(attributes.position, count, 3), normals = floats(attributes.normal, count, 3);
      new BufferAttribute(positions, 3).applyMatrix4(matrix);
      new BufferAttribute(normals, 3).transformDirection(matrix);
      const uvs = uvNames.filter((name) => attributes[name]).map((name) => floats(attributes[name], count, 2));
      return { positions, normals, uvs, colors: floats(attributes.color, count, 4), indices: this.indices() };
    },
    skin: () => ({ joints: floats(attributes.skinIndex, count, 4), weights: floats(attributes.skinWeight, count, 4) }),
    indices: () => new Uint32Array(index.array),
    setIndices(indices) {
      index.set(indices).needsUpdate = true;
    },
    setColors(colors) {
      const { color } = attributes;
      for (let i = 0; i < count; i++) color.setXYZ(i, colors[4 * i], colors[4 * i + 1], colors[4 * i + 2]);
      color.needsUpdate = true;
    },
    showInstance(instance, visible) {
      if (!(mesh instanceof InstancedMesh)) {
        // A ray strikes what is invisible, but not what is on no layer.
        mesh.visible = visible;
        if (visible) mesh.layers.enable(0);
        else mesh.layers.disable(0);
        return;
      }
      // The sphere that culls the mesh is worked out once, and must hold the instance when it returns.
      if (!mesh.boundingSphere) mesh.computeBoundingSphere();
      const pose = poses.get(instance) ?? new Matrix4().fromArray(mesh.instanceMatrix.array, 16 * instance);
      poses.set(instance, pose);
      mesh.setMatrixAt(instance, visible ? pose : pose.clone().scale(new Vector3()));
      mesh.instanceMatrix.needsUpdate = true;
    },
  };
}
