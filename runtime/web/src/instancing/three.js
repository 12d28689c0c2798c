/** @import { Camera, Material, Mesh, Object3D } from "three" */
/** @import { Instancer, Program } from "./instancer.js" */
/** @import { Table } from "./table.js" */
import {
  Box3, BufferAttribute, DataTexture, InstancedBufferGeometry, Matrix4, MeshDepthMaterial, MeshDistanceMaterial, RGBAIntegerFormat, UnsignedIntType, Vector3,
} from "three";
import { uvNames } from "../three-engine.js";
import { tableFunctions, tableWidth } from "./table.js";

/** @type {WeakMap<Table, { value: DataTexture | null }>} */
const uniforms = new WeakMap();

/**
 * The uniform that holds a table, brought up to date.
 * @param {Table} table
 */
function uniformOf(table) {
  const uniform = uniforms.get(table) ?? { value: null };
  uniforms.set(table, uniform);
  if (uniform.value?.image.data !== table.words) {
    uniform.value?.dispose();
    uniform.value = new DataTexture(table.words, tableWidth, table.height, RGBAIntegerFormat, UnsignedIntType);
  }
  if (table.stale) uniform.value.needsUpdate = true;
  table.stale = false;
  return uniform;
}

/**
 * @param {Material} material
 * @param {Program} program
 * @param {Material} [like] Its own changes to the shader are kept.
 */
function programmed(material, { declarations, prelude, tables }, like = material) {
  const { onBeforeCompile } = like, key = like.customProgramCacheKey() + declarations + prelude;
  material.customProgramCacheKey = () => key;
  material.onBeforeCompile = (shader, renderer) => {
    onBeforeCompile.call(material, shader, renderer);
    for (const [name, table] of Object.entries(tables)) shader.uniforms[name] = uniformOf(table);
    shader.vertexShader = tableFunctions + declarations + shader.vertexShader.replace("void main() {", `$&\n${prelude}\n`);
  };
  return material;
}

/**
 * @param {Mesh} mesh
 * @param {Program["cast"]} cast
 * @returns {Mesh["raycast"]}
 */
function raycastOf(mesh, cast) {
  return ({ ray, near, far }, hits) => {
    if (!cast || !mesh.parent) return;
    const frame = mesh.parent.matrixWorld, { origin, direction } = ray.clone().applyMatrix4(frame.clone().invert());
    for (const { at, normal, owner } of cast(origin.toArray(), direction.toArray())) {
      const point = new Vector3(...at).applyMatrix4(frame), distance = point.distanceTo(ray.origin);
      const face = { a: 0, b: 0, c: 0, materialIndex: 0, normal: new Vector3(...normal) };
      if (distance >= near && distance <= far) hits.push({ object: mesh, point, distance, face, normal: face.normal, instanceId: owner });
    }
  };
}

/** @type {Instancer<Object3D, Camera>} */
export const threeInstancer = {
  uvNames,

  lens(camera, root) {
    camera.updateWorldMatrix(true, false);
    return new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse).multiply(root.matrixWorld).elements;
  },

  move: (node, at) => node.position.fromArray(at),

  nest: (root, parent) => parent.add(root),

  instance(node, program) {
    const mesh = /** @type {Mesh<InstancedBufferGeometry, Material>} */ (node), box = new Box3();
    mesh.geometry = Object.assign(new InstancedBufferGeometry().copy(mesh.geometry), { boundingBox: box });
    for (const [name, { values, size }] of Object.entries(program.attributes ?? {})) mesh.geometry.setAttribute(name, new BufferAttribute(values, size));
    const materials = [programmed(mesh.material.clone(), program, mesh.material), programmed(new MeshDepthMaterial(), program), programmed(new MeshDistanceMaterial(), program)];
    [mesh.material, mesh.customDepthMaterial, mesh.customDistanceMaterial] = materials;
    mesh.frustumCulled = false;
    mesh.visible = false;
    mesh.raycast = raycastOf(mesh, program.cast);
    return {
      draw(count, origin, { min, max }) {
        Object.values(program.tables).forEach(uniformOf);
        mesh.geometry.instanceCount = count;
        mesh.visible = count > 0;
        mesh.position.fromArray(origin);
        box.min.fromArray(min).sub(mesh.position);
        box.max.fromArray(max).sub(mesh.position);
      },
      dispose() {
        for (const table of Object.values(program.tables)) uniforms.get(table)?.value?.dispose();
        for (const material of materials) material.dispose();
      },
    };
  },
};
