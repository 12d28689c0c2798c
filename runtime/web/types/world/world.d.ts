import type { Cancellable, Content } from "../core/content.js";
import type { Cell, CellData, Collider, Level, RoadGraph, Vec3 } from "../wire.js";
import type { Filter } from "./colliders.js";
import type { Costs } from "./paths.js";
import type { Capsule, Contact } from "./triangle.js";
import { Colliders } from "./colliders.js";
import { Roads } from "./roads.js";
export type Hit = Contact & {
    collider: Collider;
    material: string;
};
export type Loaded = {
    data: CellData;
    solids?: Colliders;
    liquids?: Colliders;
};
/** A capsule with no length. @type {(centre: Vec3, radius: number) => Capsule} */
export declare const sphere: (centre: Vec3, radius: number) => Capsule;
/**
 * A level that answers questions. Those about colliders answer at once, and throw if they reach a cell that is
 * not loaded, since passing through it would give another answer than a server's.
 */
export declare class World {
    #private;
    /** The level's JSON: its spawns, markers, circuit, arena and so on. */
    data: Level;
    roads: Roads;
    /**
     * Call `loadWorld` instead.
     * @param {Content} content
     * @param {Level} data
     * @param {RoadGraph} [graph]
     */
    constructor(content: Content, data: Level, graph?: RoadGraph);
    /** @param {string} name */
    spawn(name: string): import("../wire.js").Anchor | undefined;
    /**
     * The cells that reach within a radius of a point, seen from above, nearest first.
     * @param {Vec3} point
     * @param {number} radius
     */
    near(point: Vec3, radius: number): Cell[];
    /**
     * Fetches the data of some cells, or of all, and keeps it until `forget`.
     * @param {Cell[]} [cells]
     * @param {Cancellable} [options]
     */
    load(cells?: Cell[], options?: Cancellable): Promise<CellData[]>;
    /**
     * Asks a question, and fetches whatever cells it turns out to need.
     * @template T
     * @param {() => T} question It may be asked several times.
     * @param {Cancellable} [options]
     */
    fetching<T>(question: () => T, options?: Cancellable): Promise<T>;
    /**
     * Frees the cells and navigation tiles that are beyond a radius of all the points.
     * @param {number} radius
     * @param {...Vec3} points
     */
    forget(radius: number, ...points: Vec3[]): void;
    /**
     * Makes casts, sweeps and overlaps pass through a placement until `restore`. Paths still go round its place.
     * @param {string} placement
     */
    remove(placement: string): void;
    /** @param {string} placement */
    restore(placement: string): void;
    /**
     * The first collider within reach along a ray. It passes out of any solid that it starts in.
     * @param {Vec3} from
     * @param {Vec3} direction
     * @param {number} reach
     * @param {Filter} [filter]
     */
    cast(from: Vec3, direction: Vec3, reach: number, filter?: Filter): Hit | undefined;
    /**
     * The first collider that a capsule presses on as it moves. One that starts against a surface may slide along it or leave it.
     * @param {Capsule} shape
     * @param {Vec3} direction
     * @param {number} reach
     * @param {Filter} [filter]
     */
    sweep({ a, b, radius }: Capsule, direction: Vec3, reach: number, filter?: Filter): Hit | undefined;
    /**
     * The colliders that reach into a capsule, in the order of their cells.
     * @param {Capsule} shape
     * @param {Filter} [filter]
     */
    overlap(shape: Capsule, filter?: Filter): Collider[];
    /**
     * The height of the terrain, if there is any there. What stands on it or spans it is found by casting down.
     * @param {number} x
     * @param {number} z
     */
    height(x: number, z: number): number | undefined;
    /**
     * The height of the water's surface, if water covers the terrain there. Lava is not water.
     * @param {number} x
     * @param {number} z
     */
    water(x: number, z: number): number | undefined;
    /**
     * What lies under a point: the collider that a ray from half a metre above it lands on, or the water or lava that covers that.
     * @param {Vec3} point
     */
    material([x, y, z]: Vec3): string | undefined;
    /**
     * A way on foot between two points, if there is one. It fetches the tiles that it searches.
     * @param {Vec3} from
     * @param {Vec3} to
     * @param {Cancellable} [options]
     */
    path(from: Vec3, to: Vec3, options?: Cancellable): Promise<Vec3[] | undefined>;
    /**
     * `path` with costs of the game's own. It says what each leg is walked on.
     * @param {Vec3} from
     * @param {Vec3} to
     * @param {Costs & Cancellable} [options]
     */
    walk(from: Vec3, to: Vec3, options?: Costs & Cancellable): Promise<import("./straighten.js").Waypoint[] | undefined>;
}
