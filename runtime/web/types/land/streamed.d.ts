import type { Cancellable, Content } from "../core/content.js";
import type { InstancingEngine } from "../instancing/instancer.js";
import type { Glb } from "../scene/engine.js";
import type { Square, meshChunk } from "./chunk.js";
/** @import { Cancellable, Content } from "../core/content.js" */
/** @import { InstancingEngine } from "../instancing/instancer.js" */
/** @import { Glb, Triangles } from "../scene/engine.js" */
/** @import { Vec3 } from "../wire.js" */
/** @import { Square, meshChunk } from "./chunk.js" */
/** @import { Pad } from "./pads.js" */
/** @import { Prop } from "./scatters.js" */
import { District } from "../scene/district.js";
import { Land } from "./land.js";
export type LandHooks<Node> = {
    /**
     * The metres out to which the ground is drawn, 2,000 by default.
     */
    far?: number;
    /**
     * The same for its props, 400 by default.
     */
    props?: number;
    /**
     * Called for each new mesh, to set its shadows for instance.
     */
    onMesh?: (mesh: Node, part: "ground" | "liquid" | "props") => void;
};
export type LandOptions<Node> = LandHooks<Node> & Cancellable;
export type Piece<Node> = Square & {
    job: "ground" | "props";
    gap: number;
    fresh?: boolean;
    made?: ReturnType<typeof meshChunk>;
    meshes?: Node[];
    names?: string[];
};
/**
 * A land that streams round a camera, in chunks that double in size with their distance.
 * @template Node, Camera, Hit
 * @extends {Land}
 */
export declare class StreamedLand<Node, Camera, Hit> extends Land {
    #private;
    object: Node;
    /** The distances to which it is drawn. They may be changed at any time. */
    reach: {
        far: number;
        props: number;
    };
    /** It holds the props, under their names. */
    district: District<Node, Hit, Camera>;
    /**
     * @template N, C, H
     * @param {InstancingEngine<N, C, H>} engine
     * @param {Content} content
     * @param {`land/${string}`} id
     * @param {LandOptions<N>} options
     */
    static load<N, C, H>(engine: InstancingEngine<N, C, H>, content: Content, id: `land/${string}`, options: LandOptions<N>): Promise<StreamedLand<N, C, H>>;
    /**
     * @param {InstancingEngine<Node, Camera, Hit>} engine
     * @param {Content} content
     * @param {Land["data"]} data
     * @param {Glb<Node, unknown>} swatches
     * @param {LandOptions<Node>} options
     */
    constructor(engine: InstancingEngine<Node, Camera, Hit>, content: Content, data: Land["data"], swatches: Glb<Node, unknown>, { far, props, onMesh }: LandOptions<Node>);
    /**
     * Call it every frame.
     * @param {Camera} camera
     */
    update(camera: Camera): void;
    /** Waits until all that was asked for is made. It shows after the next `update`. */
    settled(): Promise<void>;
    dispose(): void;
}
