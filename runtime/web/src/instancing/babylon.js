/** @import { Camera, Material, Mesh, Scene, TransformNode, UniformBuffer } from "@babylonjs/core" */
/** @import { Instancer, Program } from "./instancer.js" */
/** @import { Table } from "./table.js" */
import { PickingInfo } from "@babylonjs/core/Collisions/pickingInfo.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import { MaterialPluginBase } from "@babylonjs/core/Materials/materialPluginBase.js";
import { ShadowDepthWrapper } from "@babylonjs/core/Materials/shadowDepthWrapper.js";
import { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { tableFunctions, tableWidth } from "./table.js";

/** @type {WeakMap<Table, RawTexture>} */
const textures = new WeakMap();
/** Babylon tells shaders apart by their defines, so each text gets a number. @type {Map<string, number>} */
const numbers = new Map();

/**
 * Brings the texture that holds a table up to date.
 * @param {Table} table
 * @param {Scene} scene
 */
function upload(table, scene) {
  const texture = textures.get(table);
  if (texture?.getSize().height !== table.height) {
    texture?.dispose();
    const { TEXTUREFORMAT_RGBA_INTEGER: format, TEXTURE_NEAREST_SAMPLINGMODE: sampling, TEXTURETYPE_UNSIGNED_INTEGER: type } = Constants;
    textures.set(table, new RawTexture(table.words, tableWidth, table.height, format, scene, false, false, sampling, type));
  } else if (table.stale) {
    texture.update(table.words);
  }
  table.stale = false;
}

/**
 * @param {Material} material
 * @param {Program} program
 */
function addProgram(material, { declarations, prelude, tables, attributes = {} }) {
  const text = declarations + prelude;
  numbers.set(text, numbers.get(text) ?? numbers.size + 1);
  // Babylon calls these from the constructor, before any field could be set.
  class Plugin extends MaterialPluginBase {
    getAttributes(/** @type {string[]} */ names) {
      names.push(...Object.keys(attributes));
    }

    getSamplers(/** @type {string[]} */ names) {
      names.push(...Object.keys(tables));
    }

    bindForSubMesh(/** @type {UniformBuffer} */ uniforms) {
      for (const [name, table] of Object.entries(tables)) uniforms.setTexture(name, textures.get(table) ?? null);
    }

    getCustomCode(/** @type {string} */ shader) {
      return shader === "vertex" ? { CUSTOM_VERTEX_DEFINITIONS: tableFunctions + declarations, CUSTOM_VERTEX_MAIN_BEGIN: prelude } : null;
    }
  }
  new Plugin(material, "KilnInstances", 100, { KILN_PROGRAM: numbers.get(text) }, true, true);
  material.shadowDepthWrapper = new ShadowDepthWrapper(material, material.getScene());
}

/**
 * @param {Mesh} mesh
 * @param {Program["cast"]} cast
 * @returns {Mesh["intersects"]}
 */
function intersectsOf(mesh, cast) {
  return ({ origin, direction, length }) => {
    const from = origin.add(mesh.position), frame = mesh.getWorldMatrix(), info = new PickingInfo();
    let least = length;
    for (const { at, normal, owner } of cast?.(from.asArray(), direction.asArray()) ?? []) {
      const point = Vector3.FromArray(at);
      if (Vector3.Distance(point, from) > least) continue;
      least = Vector3.Distance(point, from);
      info.pickedPoint = Vector3.TransformCoordinates(point.subtract(mesh.position), frame);
      info.distance = Vector3.Distance(info.pickedPoint, Vector3.TransformCoordinates(origin, frame));
      info.getNormal = (inWorld) => (inWorld ? Vector3.TransformNormal(Vector3.FromArray(normal), frame).normalize() : Vector3.FromArray(normal));
      Object.assign(info, { hit: true, pickedMesh: mesh, thinInstanceIndex: owner });
    }
    return info;
  };
}

/** @type {Instancer<TransformNode, Camera>} */
export const babylonInstancer = {
  uvNames: ["uv", "uv2", "uv3", "uv4"],

  lens: (camera, root) => root.getWorldMatrix().multiply(camera.getViewMatrix()).multiply(camera.getProjectionMatrix()).m,

  move: (node, at) => node.position.fromArray(at),

  nest(root, parent) {
    // The parent already mirrors X where the scene needs it.
    root.scaling.setAll(1);
    root.parent = parent;
  },

  instance(node, program) {
    const mesh = /** @type {Mesh} */ (node), material = /** @type {Material} */ (mesh.material?.clone(mesh.name));
    for (const [name, { values, size }] of Object.entries(program.attributes ?? {})) mesh.setVerticesData(name, values, false, size);
    addProgram(material, program);
    mesh.material = material;
    mesh.alwaysSelectAsActiveMesh = true;
    mesh.isVisible = false;
    mesh.intersects = intersectsOf(mesh, program.cast);
    return {
      draw(count, origin, { min, max }) {
        mesh.overridenInstanceCount = count;
        mesh.isVisible = count > 0;
        if (!count) return;
        for (const table of Object.values(program.tables)) upload(table, mesh.getScene());
        mesh.position.fromArray(origin);
        const local = (/** @type {number[]} */ corner) => Vector3.FromArray(corner).subtract(mesh.position);
        mesh.getBoundingInfo().reConstruct(local(min), local(max), mesh.computeWorldMatrix(true));
      },
      dispose() {
        for (const table of Object.values(program.tables)) textures.get(table)?.dispose();
        material.dispose(false, true);
      },
    };
  },
};
