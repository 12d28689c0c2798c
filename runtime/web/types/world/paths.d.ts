import type { Cancellable, Content } from "../core/content.js";
import type { Level, Vec2, Vec3 } from "../wire.js";
import type { Waypoint } from "./straighten.js";
export type Costs = {
    ground?: number;
    pavement?: number;
    crossing?: number;
    road?: number;
    link?: number;
};
/**
 * How much a walker minds a metre of each sort. By default they are 1.25, 1, 1, 6 and 3. Infinity forbids.
 * @typedef {{ ground?: number, pavement?: number, crossing?: number, road?: number, link?: number }} Costs
 */
/** A level's navigation mesh, whose tiles are fetched as a search reaches them. */
export declare class Paths {
    #private;
    /**
     * @param {Content} content
     * @param {Level} level
     */
    constructor(content: Content, level: Level);
    /**
     * @param {Vec3} from
     * @param {Vec3} to
     * @param {Costs & Cancellable} options
     */
    walk(from: Vec3, to: Vec3, { ground, pavement, crossing, road, link, signal }: Costs & Cancellable): Promise<Waypoint[] | undefined>;
    /** @param {(at: Vec2) => boolean} far */
    forget(far: (at: Vec2) => boolean): void;
}
