/** @import { Glb, Primitive } from "../scene/engine.js" */
/** @import { Joint, Vec3 } from "../wire.js" */
/** @import { Affine } from "./affine.js" */
/** @import { Copy } from "./crowd.js" */
import { around, compose, hinge, identity, inverse, multiply } from "./affine.js";

/** @typedef {{ node: number, parent: number, rest: Affine, unrest: Affine, joint?: Joint, posed: Affine }} Bone */
/** @typedef {{ node: number, path: string, step: boolean, times: Float32Array, values: Float32Array }} Track */
/** @typedef {{ tracks: Track[], duration: number, steps: number, frames: Float32Array[] }} Clip */

/** Clips are sampled this often, once each, and every copy blends two of those frames. */
const framesPerSecond = 30;
/** @type {Vec3} */
const up = [0, 1, 0];
const scratch = identity();

/**
 * A track's value at a time. A rotation is left for `compose` to normalise.
 * @param {Track} track
 * @param {number} time
 */
function sample({ path, step, times, values }, time) {
  const size = values.length / times.length;
  const key = Math.max(times.findLastIndex((each) => each <= time), 0);
  const from = values.slice(size * key, size * key + size);
  if (step || key === times.length - 1 || time < times[0]) return from;
  const to = values.subarray(size * key + size), share = (time - times[key]) / (times[key + 1] - times[key]);
  if (path !== "rotation") return from.map((value, i) => value + (to[i] - value) * share);
  const cos = from.reduce((sum, value, i) => sum + value * to[i], 0);
  const angle = Math.max(Math.acos(Math.min(Math.abs(cos), 1)), 1e-3);
  return from.map((value, i) => value * Math.sin((1 - share) * angle) + to[i] * Math.sin(share * angle) * (cos < 0 ? -1 : 1));
}

/** @param {{ translation?: number[], rotation?: number[], scale?: number[] }} node */
const localOf = ({ translation = [0, 0, 0], rotation = [0, 0, 0, 1], scale = [1, 1, 1] }) => compose(identity(), translation, rotation, scale);

/** The bones of a GLB. Each is posed as the transform from the model at rest to the world. Bone 0 is the model itself. */
export class Skeleton {
  /** Parents come before their children. @type {Bone[]} */
  bones = [{ node: -1, parent: -1, rest: identity(), unrest: identity(), posed: identity() }];
  /** The bone that moves each node. @type {number[]} */
  #boneOf = [];
  /** @type {Map<string, Clip>} */
  #clips = new Map();
  /** Each joint of each skin, as a bone and the transform from the skin's vertices to the model at rest. @type {{ bone: number, bind: Affine }[]} */
  #binds = [];
  /** The place among the transforms of each skin's first joint. @type {number[]} */
  #firstBinds = [];
  #nodes;

  /**
   * @param {Glb<unknown, unknown>} glb
   * @param {Joint[]} joints
   */
  static async of(glb, joints) {
    const skeleton = new Skeleton(glb.json, joints);
    for (const skin of glb.json.skins ?? []) skeleton.#addSkin(skin.joints, await glb.floats(skin.inverseBindMatrices));
    for (const { name, channels, samplers } of glb.json.animations ?? []) {
      /** @type {Track[]} */
      const tracks = [];
      for (const { sampler, target } of channels) {
        const { input, output, interpolation } = samplers[sampler];
        tracks.push({ ...target, step: interpolation === "STEP", times: await glb.floats(input), values: await glb.floats(output) });
      }
      const duration = Math.max(...tracks.map(({ times }) => times[times.length - 1]), 1e-6);
      skeleton.#clips.set(name, { tracks, duration, steps: Math.ceil(duration * framesPerSecond), frames: [] });
    }
    return skeleton;
  }

  /**
   * @param {any} json
   * @param {Joint[]} joints
   */
  constructor(json, joints) {
    this.#nodes = json.nodes ?? [];
    const visit = (/** @type {number} */ index, /** @type {number} */ parent) => {
      const node = this.#nodes[index];
      this.#boneOf[index] = parent;
      if (node.mesh !== undefined) return;
      const rest = multiply(identity(), this.bones[parent].rest, localOf(node));
      const joint = joints.find(({ name }) => name === node.name);
      this.#boneOf[index] = this.bones.push({ node: index, parent, rest, unrest: inverse(rest), joint, posed: identity() }) - 1;
      for (const child of node.children ?? []) visit(child, this.#boneOf[index]);
    };
    for (const root of json.scenes[0].nodes ?? []) visit(root, 0);
  }

  /** How many transforms a pose has: one for each bone, and then one for each joint of each skin. */
  get transforms() {
    return this.bones.length + this.#binds.length;
  }

  /**
   * @param {number[]} nodes
   * @param {Float32Array} matrices Four by four, column by column.
   */
  #addSkin(nodes, matrices) {
    this.#firstBinds.push(this.transforms);
    for (const [i, node] of nodes.entries()) {
      const bone = this.#boneOf[node], bind = identity().map((_, k) => matrices[16 * i + 4 * (k % 4) + Math.floor(k / 4)]);
      this.#binds.push({ bone, bind: multiply(identity(), this.bones[bone].rest, bind) });
    }
  }

  /**
   * The four transforms that move each of a node's vertices, and their weights.
   * @param {number} node
   * @param {Primitive<unknown>} primitive
   * @param {number} count
   */
  bindingOf(node, primitive, count) {
    const { skin } = this.#nodes[node];
    if (skin !== undefined) {
      const { joints, weights } = primitive.skin();
      return { bones: joints.map((joint) => this.#firstBinds[skin] + joint), weights };
    }
    return { bones: new Float32Array(4 * count).fill(this.#boneOf[node]), weights: new Float32Array(4 * count).map((_, i) => Number(i % 4 === 0)) };
  }

  /**
   * Writes twelve numbers for each transform. They are measured from an origin, so that 32 bits hold them anywhere.
   * @param {Copy} copy
   * @param {Vec3} origin
   * @param {Float32Array} out
   * @param {number} offset
   */
  pose(copy, origin, out, offset) {
    const { bones } = this, clip = this.#clips.get(copy.clip ?? "");
    const place = clip ? placeIn(clip, copy.time) : 0, share = place % 1;
    const from = clip && this.#frame(clip, Math.floor(place)), to = clip && this.#frame(clip, Math.ceil(place));
    const at = [copy.at[0] - origin[0], copy.at[1] - origin[1], copy.at[2] - origin[2]];
    compose(bones[0].posed, at, copy.rotation ?? around(up, copy.turn), [copy.scale, copy.scale, copy.scale]);
    out.set(bones[0].posed, offset);
    for (let b = 1; b < bones.length; b++) {
      const { posed, parent, joint } = bones[b];
      if (from && to) {
        for (let i = 0, k = 12 * b; i < 12; i++, k++) scratch[i] = from[k] + (to[k] - from[k]) * share;
        multiply(posed, bones[parent].posed, scratch);
      } else {
        posed.set(bones[parent].posed);
      }
      if (joint) turnJoint(posed, joint, copy);
      out.set(posed, offset + 12 * b);
    }
    this.#binds.forEach(({ bone, bind }, i) => out.set(multiply(scratch, bones[bone].posed, bind), offset + 12 * (bones.length + i)));
  }

  /**
   * How each bone has moved from rest, apart from what its parents do.
   * @param {Clip} clip
   * @param {number} step
   */
  #frame(clip, step) {
    if (clip.frames[step]) return clip.frames[step];
    const frame = new Float32Array(12 * this.bones.length);
    for (const [b, { node, parent, unrest }] of this.bones.entries()) {
      if (!b) continue;
      const moved = { ...this.#nodes[node] };
      for (const track of clip.tracks) if (track.node === node) moved[track.path] = sample(track, (clip.duration * step) / clip.steps);
      const world = multiply(identity(), this.bones[parent].rest, localOf(moved));
      frame.set(multiply(world, world, unrest), 12 * b);
    }
    clip.frames[step] = frame;
    return frame;
  }
}

/**
 * A time as a count of frames. A clip repeats, but its duration is its end, so that a game can hold it there.
 * @param {Clip} clip
 * @param {number} time
 */
function placeIn({ duration, steps }, time) {
  const laps = time / duration;
  return steps * (laps > 0 && laps < 1.0001 ? Math.min(laps, 1) : laps - Math.floor(laps));
}

/**
 * @param {Affine} posed
 * @param {Joint} joint
 * @param {Copy} copy
 */
function turnJoint(posed, { name, pivot, axis, radius, steers }, { joints, steer, rolled }) {
  const own = Object.hasOwn(joints, name) ? joints[name] : 0;
  if (steers && steer) multiply(posed, posed, hinge(scratch, pivot, around(up, steer)));
  if (radius && rolled) multiply(posed, posed, hinge(scratch, pivot, around(axis, (Math.sign(axis[0]) * rolled * 180) / (Math.PI * radius))));
  if (own) multiply(posed, posed, hinge(scratch, pivot, typeof own === "number" ? around(axis, own) : own));
}
