// Plays a clip in three.js, and prints the bounds of every named node at each of some times.
// Usage: play-clip.mjs FILE.glb CLIP SECONDS...
import { readFile } from "node:fs/promises";
import { AnimationMixer, Box3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

const [path, name, ...times] = process.argv.slice(2);
const { scene, animations } = await new GLTFLoader().parseAsync(new Uint8Array(await readFile(path)).buffer, "");
const clip = animations.find((animation) => animation.name === name);
if (!clip) throw new Error(`${path} has no clip named ${name}`);
const mixer = new AnimationMixer(scene);
mixer.clipAction(clip).play();

const poses = times.map((time) => {
  mixer.setTime(Number(time));
  scene.updateMatrixWorld();
  const pose = {};
  scene.traverse((node) => {
    const { min, max } = new Box3().setFromObject(node, true);
    pose[node.name] = { min: min.toArray(), max: max.toArray() };
  });
  return pose;
});
console.log(JSON.stringify(poses));
