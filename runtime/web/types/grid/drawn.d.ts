import type { Cancellable, Content } from "../core/content.js";
import type { InstancingEngine } from "../instancing/instancer.js";
import type { DistrictOptions } from "../scene/district.js";
import type { Roadset } from "../wire.js";
import type { GridOptions } from "./grid.js";
/** @import { Cancellable, Content } from "../core/content.js" */
/** @import { InstancingEngine } from "../instancing/instancer.js" */
/** @import { DistrictOptions } from "../scene/district.js" */
/** @import { Roadset, Vec2, Vec3 } from "../wire.js" */
/** @import { GridOptions, LaidPiece } from "./grid.js" */
import { District } from "../scene/district.js";
import { RoadGrid } from "./grid.js";
export type DrawnOptions<Node> = GridOptions & Cancellable & Pick<DistrictOptions<Node>, "near" | "far" | "onMesh">;
/**
 * A grid that draws its pieces, and lights their signals.
 * @template Node, Camera, Hit
 * @extends {RoadGrid}
 */
export declare class DrawnGrid<Node, Camera, Hit> extends RoadGrid {
    #private;
    /** It holds each piece under its column and row, such as "3 -2". */
    district: District<Node, Hit, Camera>;
    object: Node;
    /**
     * @param {InstancingEngine<Node, Camera, Hit>} engine
     * @param {Content} content
     * @param {Roadset} data
     * @param {DrawnOptions<Node>} options
     */
    constructor(engine: InstancingEngine<Node, Camera, Hit>, content: Content, data: Roadset, options: DrawnOptions<Node>);
    /**
     * Call it every frame.
     * @param {Camera} camera
     * @param {number} [seconds] The clock of the signals. Without it they are dark.
     */
    update(camera: Camera, seconds?: number): void;
    /** Waits until every piece has loaded. They show after the next `update`. */
    settled(): Promise<void>;
    dispose(): void;
}
