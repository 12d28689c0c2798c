import type { Choice } from "../scene/prefab.js";
import type { Isometric, IsometricFrame, IsometricVariant, Vec2, Vec3 } from "../wire.js";
/**
 * Where a point of the world is drawn, from where its origin is. East runs down to the right, and south down to the left.
 * @param {Isometric} index
 * @param {Vec3} at
 * @returns {Vec2}
 */
export declare function toPixels({ size, metres, pixels_per_metre }: Isometric, [x, y, z]: Vec3): Vec2;
/**
 * The x and z of the ground that is drawn at a pixel position.
 * @param {Isometric} index
 * @param {Vec2} position
 * @returns {Vec2}
 */
export declare function toGround({ size, metres }: Isometric, [right, down]: Vec2): Vec2;
/**
 * The frame whose turn is nearest.
 * @param {IsometricFrame[]} frames
 * @param {number} turn
 */
export declare function frameOf(frames: IsometricFrame[], turn: number): IsometricFrame;
/**
 * The variant and the frame that show a building or a prop.
 * @param {Isometric} index
 * @param {string} id
 * @param {Choice & { turn?: number }} [choice]
 * @returns {{ variant: IsometricVariant, frame: IsometricFrame, finished: boolean }}
 */
export declare function lookOf({ things }: Isometric, id: string, choice?: Choice & {
    turn?: number;
}): {
    variant: IsometricVariant;
    frame: IsometricFrame;
    finished: boolean;
};
