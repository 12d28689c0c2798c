/** @import { Camera, Object3D, PerspectiveCamera, Scene, WebGLRenderer } from "three" */
/** @import { Sky, Stage } from "./sky.js" */
import {
  BufferAttribute, BufferGeometry, Color, CubeTexture, CustomToneMapping, DataTexture, DirectionalLight, DoubleSide, Fog, Group, Mesh,
  MeshBasicMaterial, MeshStandardMaterial, PointLight, ShaderChunk, SRGBColorSpace, Vector3,
} from "three";
import { ambientCube, cubeSide, Dome } from "./dome.js";
import { shoulder, shoulderOf } from "./hour.js";

const shadowSide = 2048;

/**
 * @param {Scene} scene
 * @param {WebGLRenderer} renderer
 * @returns {(sky: Sky<Object3D>, lamps: number) => Stage<Object3D>}
 */
export const threeStage = (scene, renderer) => (sky, lampCount) => {
  const dome = new Dome(), shell = shellOf(dome), sun = new DirectionalLight(), toSun = new Vector3();
  const lamps = Array.from({ length: lampCount }, () => Object.assign(new PointLight(), { decay: 0, visible: false }));
  const group = Object.assign(new Group(), { name: "sky" }).add(shell, sun, sun.target, ...lamps);
  const eye = new Vector3(), forward = new Vector3(), seen = new WeakSet(), before = scene.onBeforeRender;
  scene.add(group);
  sun.shadow.mapSize.setScalar(shadowSide);
  renderer.shadowMap.enabled = true;
  renderer.toneMapping = CustomToneMapping;
  ShaderChunk.tonemapping_pars_fragment = ShaderChunk.tonemapping_pars_fragment
    .replace("CustomToneMapping( vec3 color ) { return color; }", `CustomToneMapping( vec3 color ) { return ${shoulderOf("color")}; }`);

  /** @param {Object3D} node */
  function giveShadows(node) {
    if (seen.has(node)) return;
    seen.add(node);
    if (!(node instanceof Mesh && node.material instanceof MeshStandardMaterial)) return;
    node.receiveShadow = true;
    node.castShadow = node.name !== "cover" && !node.material.transparent;
  }

  /** The shadow map moves by whole texels, so that the edges of shadows do not crawl. */
  function aimSun() {
    const half = sky.shadows / 2, texel = sky.shadows / shadowSide, { shadow } = sun;
    const centre = sun.target.position.copy(eye).addScaledVector(forward, 0.8 * half), right = new Vector3(0, 1, 0).cross(toSun).normalize();
    sun.castShadow = half > 0;
    for (const axis of sun.castShadow ? [right, toSun.clone().cross(right)] : []) centre.addScaledVector(axis, -(centre.dot(axis) % texel));
    sun.position.copy(centre).addScaledVector(toSun, 4 * half + 1);
    Object.assign(shadow.camera, { left: -half, right: half, top: half, bottom: -half, near: 0, far: 8 * half }).updateProjectionMatrix();
    shadow.normalBias = 1.5 * texel;
  }

  scene.onBeforeRender = (...all) => {
    before.apply(scene, all);
    const camera = /** @type {Camera & Partial<Pick<PerspectiveCamera, "far">>} */ (all[2]);
    camera.getWorldPosition(eye);
    camera.getWorldDirection(forward);
    sky.frame();
    shell.position.copy(eye);
    shell.scale.setScalar(0.98 * (camera.far ?? 1000));
    aimSun();
    scene.traverse(giveShadows);
    group.updateMatrixWorld(true);
  };

  return {
    light(light, fog) {
      const horizon = new Color().fromArray(light.horizon.map(shoulder));
      dome.paint(light);
      shell.geometry.attributes.color.needsUpdate = true;
      toSun.fromArray(light.toSun);
      sun.color.fromArray(light.sun);
      sun.intensity = Math.PI;
      scene.environment?.dispose();
      scene.environment = new CubeTexture(ambientCube(light).map((pixels) => new DataTexture(pixels, cubeSide, cubeSide)));
      Object.assign(scene.environment, { colorSpace: SRGBColorSpace, needsUpdate: true });
      scene.background = horizon;
      scene.fog = fog ? new Fog(horizon, fog.near, fog.far) : null;
    },
    ahead: (root) => root.worldToLocal(eye.clone().addScaledVector(forward, 20)).toArray(),
    pool(pools, root) {
      lamps.forEach((lamp, i) => {
        // Another number of lights means new shaders, so the spare ones stay, unlit.
        lamp.visible = pools.length > 0;
        lamp.intensity = pools[i] ? 0.75 * Math.PI : 0;
        if (!pools[i]) return;
        root.localToWorld(lamp.position.fromArray(pools[i].at));
        lamp.color.fromArray(pools[i].color);
        // With these two factors, three's falloff is close to that of `kiln render`.
        lamp.distance = 0.9 * pools[i].range;
      });
    },
    dispose() {
      group.removeFromParent();
      for (const held of [shell.geometry, shell.material, sun, scene.environment]) held?.dispose();
      Object.assign(scene, { onBeforeRender: before, environment: null, background: null, fog: null });
    },
  };
};

/** @param {Dome} dome */
function shellOf({ positions, colors, indices }) {
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(indices, 1))
    .setAttribute("position", new BufferAttribute(positions, 3))
    .setAttribute("color", new BufferAttribute(colors, 4));
  const material = new MeshBasicMaterial({ vertexColors: true, side: DoubleSide, fog: false, toneMapped: false, depthWrite: false });
  return Object.assign(new Mesh(geometry, material), { name: "dome", frustumCulled: false, renderOrder: -1, raycast() {} });
}
