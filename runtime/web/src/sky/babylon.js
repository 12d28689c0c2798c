/** @import { AbstractMesh, Material, Scene, TransformNode } from "@babylonjs/core" */
/** @import { Sky, Stage } from "./sky.js" */
import "@babylonjs/core/Lights/Clustered/clusteredLightingSceneComponent.js";
import "@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import { ClusteredLightContainer } from "@babylonjs/core/Lights/Clustered/clusteredLightContainer.js";
import { DirectionalLight } from "@babylonjs/core/Lights/directionalLight.js";
import { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import { CascadedShadowGenerator } from "@babylonjs/core/Lights/Shadows/cascadedShadowGenerator.js";
import { MaterialPluginBase } from "@babylonjs/core/Materials/materialPluginBase.js";
import { PBRMaterial } from "@babylonjs/core/Materials/PBR/pbrMaterial.js";
import { RawCubeTexture } from "@babylonjs/core/Materials/Textures/rawCubeTexture.js";
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { VertexData } from "@babylonjs/core/Meshes/mesh.vertexData.js";
import { CubeMapToSphericalPolynomialTools } from "@babylonjs/core/Misc/HighDynamicRange/cubemapToSphericalPolynomial.js";
import { ambientCube, cubeSide, Dome } from "./dome.js";
import { shoulder, shoulderOf } from "./hour.js";

/** Without clustered lights, a material takes this many beside the sun. */
const plainLamps = 3;

/**
 * @param {Scene} scene
 * @returns {(sky: Sky<TransformNode>, lamps: number) => Stage<TransformNode>}
 */
export const babylonStage = (scene) => (sky, lampCount) => {
  const dome = new Dome(), shell = shellOf(dome, scene), sun = new DirectionalLight("sun", Vector3.Down(), scene);
  const shadows = Object.assign(new CascadedShadowGenerator(2048, sun), { numCascades: 2, lambda: 0.7, stabilizeCascades: true, bias: 0.002, normalBias: 0.04 });
  const cluster = new ClusteredLightContainer("lamps", [], scene);
  const lamps = Array.from({ length: cluster.isSupported ? lampCount : Math.min(lampCount, plainLamps) }, () => {
    const lamp = Object.assign(new PointLight("lamp", Vector3.Zero(), scene, cluster.isSupported), { intensity: 0, range: 1 });
    if (cluster.isSupported) cluster.addLight(lamp);
    return lamp;
  });
  const seen = new WeakSet();
  sun.intensity = Math.PI;

  /** @param {AbstractMesh} mesh */
  function dress(mesh) {
    const { material } = mesh;
    if (seen.has(mesh) || !(material instanceof PBRMaterial) || material.unlit) return;
    seen.add(mesh);
    mesh.receiveShadows = true;
    if (mesh.name !== "cover" && !material.needAlphaBlendingForMesh(mesh)) shadows.addShadowCaster(mesh, false);
    material.usePhysicalLightFalloff = false;
    if (!scene.getEngine().isWebGPU && !material.pluginManager?.getPlugin(Shoulder.title)) new Shoulder(material);
  }

  const framing = scene.onBeforeRenderObservable.add(() => {
    if (!scene.activeCamera) return;
    sky.frame();
    shell.scaling.setAll(0.98 * (scene.activeCamera.maxZ || 10000));
    sun.shadowEnabled = sky.shadows > 0;
    shadows.shadowMaxZ = sky.shadows;
    scene.meshes.forEach(dress);
  });

  return {
    light(light, fog) {
      const [x, y, z] = light.toSun, horizon = Color3.FromArray(light.horizon.map(shoulder)).toGammaSpace();
      shell.setVerticesData("color", dome.paint(light), true, 4);
      sun.direction.set(scene.useRightHandedSystem ? -x : x, -y, -z);
      sun.diffuse = sun.specular = Color3.FromArray(light.sun);
      scene.environmentTexture?.dispose();
      scene.environmentTexture = cubeOf(ambientCube(light), scene);
      scene.clearColor = horizon.toColor4();
      Object.assign(scene, { fogMode: fog ? Constants.FOGMODE_LINEAR : Constants.FOGMODE_NONE, fogColor: horizon, fogStart: fog?.near, fogEnd: fog?.far });
    },
    ahead(root) {
      const ray = /** @type {NonNullable<Scene["activeCamera"]>} */ (scene.activeCamera).getForwardRay();
      return Vector3.TransformCoordinates(ray.origin.add(ray.direction.scale(20)), Matrix.Invert(root.getWorldMatrix())).asArray();
    },
    pool(pools, root) {
      lamps.forEach((lamp, i) => {
        lamp.intensity = pools[i] ? 1.3 * Math.PI : 0;
        lamp.range = 0.9 * (pools[i]?.range ?? 0.01);
        if (!pools[i]) return;
        lamp.position = Vector3.TransformCoordinates(Vector3.FromArray(pools[i].at), root.getWorldMatrix());
        lamp.diffuse = lamp.specular = Color3.FromArray(pools[i].color);
      });
    },
    dispose() {
      framing.remove();
      for (const held of [shadows, sun, cluster, ...lamps, shell.material, shell, scene.environmentTexture]) held?.dispose();
      Object.assign(scene, { environmentTexture: null, fogMode: Constants.FOGMODE_NONE });
    },
  };
};

/** Eases bright light towards white. Babylon's own tone curves would also darken the shade. */
class Shoulder extends MaterialPluginBase {
  static title = "KilnShoulder";

  /** @param {Material} material */
  constructor(material) {
    super(material, Shoulder.title, 500, undefined, true, true);
  }

  /** @param {string} stage */
  getCustomCode(stage) {
    return stage === "fragment" ? { CUSTOM_FRAGMENT_BEFORE_FOG: `finalColor.rgb = ${shoulderOf("finalColor.rgb")};` } : null;
  }
}

/**
 * @param {Dome} dome
 * @param {Scene} scene
 */
function shellOf({ positions, colors, indices }, scene) {
  const shell = Object.assign(new Mesh("dome", scene), { infiniteDistance: true, isPickable: false, applyFog: false, alwaysSelectAsActiveMesh: true });
  Object.assign(new VertexData(), { positions, normals: positions, colors, indices }).applyToMesh(shell);
  shell.material = Object.assign(new PBRMaterial("dome", scene), { unlit: true, backFaceCulling: false, disableDepthWrite: true });
  return shell;
}

/**
 * @param {Uint8Array[]} faces
 * @param {Scene} scene
 */
function cubeOf(faces, scene) {
  const format = Constants.TEXTUREFORMAT_RGBA, type = Constants.TEXTURETYPE_UNSIGNED_BYTE, [right, left, up, down, front, back] = faces;
  const cube = new RawCubeTexture(scene, faces, cubeSide, format, type, true);
  cube.sphericalPolynomial = CubeMapToSphericalPolynomialTools.ConvertCubeMapToSphericalPolynomial({ right, left, up, down, front, back, size: cubeSide, format, type, gammaSpace: true });
  return cube;
}
