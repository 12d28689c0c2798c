import type { Content } from "../core/content.js";
import type { Form } from "../core/stream.js";
import type { Template } from "../district/stock.js";
import type { InstancingEngine } from "../instancing/instancer.js";
import type { Model, Variant, Vec3 } from "../wire.js";
import type { Choice } from "./prefab.js";
import type { Paint } from "./ranges.js";
import type { Schedule } from "./windows.js";
import { Windowed } from "./windows.js";
export type Siting = Choice & {
    at: Vec3;
    turn?: number;
    scale?: number;
    paint?: Paint;
};
export type DistrictOptions<Node> = {
    /**
     * The side of the squares by which buildings are culled, 64 m by default.
     */
    cell?: number;
    /**
     * The metres within which buildings take their near form, 120 by default.
     */
    near?: number;
    /**
     * The metres beyond which they are not drawn. By default there is no limit.
     */
    far?: number;
    schedule?: Schedule;
    /**
     * Called for each new mesh, to set its shadows for instance.
     */
    onMesh?: (mesh: Node) => void;
};
export type Building<Node> = {
    name: string;
    template: Template<Node>;
    site: number;
    at: Vec3;
    turn: number;
    scale: number;
    radius: number;
    lit: number[];
    square: Square<Node>;
    form?: Form;
};
export type Square<Node> = {
    key: string;
    buildings: Building<Node>[];
    centre: Vec3;
    radius: number;
    detail: number;
    hour?: number;
};
/**
 * Buildings and models that come and go at run time. Each shape is kept once, and each material is one draw call.
 * @template Node, Hit
 * @template [Camera=never]
 */
export declare class District<Node, Hit, Camera = never> extends Windowed {
    #private;
    object: Node;
    /** The distances at which buildings swap. They may be changed at any time. */
    reach: {
        near: number;
        far: number;
    };
    /**
     * @param {InstancingEngine<Node, Camera, Hit>} engine
     * @param {Content} content
     * @param {DistrictOptions<Node>} options
     */
    constructor(engine: InstancingEngine<Node, Camera, Hit>, content: Content, options: DistrictOptions<Node>);
    /**
     * Adds a building or a model, in place of any of the same name. It shows after the next `update`.
     * @param {string} name
     * @param {string | Model} id An asset, or the description of a model that another asset holds.
     * @param {Siting} siting
     * @returns {Promise<Model | Variant>} Its colliders, anchors and data, in its own frame.
     */
    add(name: string, id: string | Model, siting: Siting): Promise<Model | Variant>;
    /** @param {string} name */
    remove(name: string): void;
    /**
     * Call it every frame.
     * @param {Camera} [camera] Without one, every building is drawn in its near form.
     */
    update(camera?: Camera): void;
    /**
     * The name of what a ray has struck.
     * @param {Hit} hit
     */
    pick(hit: Hit): string | undefined;
    dispose(): void;
}
