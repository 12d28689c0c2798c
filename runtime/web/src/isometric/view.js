/** @import { Choice } from "../scene/prefab.js" */
/** @import { Isometric, IsometricFrame, IsometricVariant, Vec2, Vec3 } from "../wire.js" */
import { ContentError } from "../core/download.js";
import { chooseVariant, stageAt } from "../world/building.js";

/** The camera looks down at 30°, which shortens whatever is upright by this much. */
const upright = Math.sqrt(3) / 2;

/**
 * Where a point of the world is drawn, from where its origin is. East runs down to the right, and south down to the left.
 * @param {Isometric} index
 * @param {Vec3} at
 * @returns {Vec2}
 */
export function toPixels({ size, metres, pixels_per_metre }, [x, y, z]) {
  return [((x - z) * size) / (2 * metres), ((x + z) * size) / (4 * metres) - y * upright * pixels_per_metre];
}

/**
 * The x and z of the ground that is drawn at a pixel position.
 * @param {Isometric} index
 * @param {Vec2} position
 * @returns {Vec2}
 */
export function toGround({ size, metres }, [right, down]) {
  return [((2 * down + right) * metres) / size, ((2 * down - right) * metres) / size];
}

/**
 * The frame whose turn is nearest.
 * @param {IsometricFrame[]} frames
 * @param {number} turn
 */
export function frameOf(frames, turn) {
  const gap = (/** @type {IsometricFrame} */ frame) => Math.abs(((((frame.turn - turn) % 360) + 540) % 360) - 180);
  return frames.reduce((best, frame) => (gap(frame) < gap(best) ? frame : best));
}

/**
 * The variant and the frame that show a building or a prop.
 * @param {Isometric} index
 * @param {string} id
 * @param {Choice & { turn?: number }} [choice]
 * @returns {{ variant: IsometricVariant, frame: IsometricFrame, finished: boolean }}
 */
export function lookOf({ things = {} }, id, choice = {}) {
  if (!Object.hasOwn(things, id)) throw new ContentError("missing", `the isometric set has no ${id}, only ${Object.keys(things).join(", ") || "tiles"}`);
  const variant = chooseVariant(id, things[id].variants, choice), stage = stageAt(variant, choice.progress ?? 1);
  return { variant, frame: frameOf((stage ?? variant).frames, choice.turn ?? 0), finished: !stage };
}
