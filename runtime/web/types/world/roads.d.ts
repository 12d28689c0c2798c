import type { RoadGraph, Turn, TurnRef, Vec3 } from "../wire.js";
/** @import { RoadGraph, Turn, TurnRef, Vec3 } from "../wire.js" */
import { Line } from "./line.js";
export type LanePoint = {
    lane: number;
    along: number;
    at: Vec3;
    turn: number;
};
export type Route = {
    lanes: number[];
    points: Vec3[];
    metres: number;
    seconds: number;
};
export type Leg = {
    before?: Leg;
    turn?: Turn;
    lane: number;
    share: number;
    cost: number;
    first: boolean;
};
/** A level's roads as traffic sees them. Nodes, lanes and pavements are named by their index. */
export declare class Roads {
    #private;
    graph: {
        drive: "left" | "right";
        heads?: import("../wire.js").SignalHead[];
        nodes: {
            name: string;
            at: Vec3;
            control?: string;
            signals?: {
                lanes: number[];
                green: number;
                amber: number;
                red: number;
            }[];
        }[];
        lanes: {
            road: string;
            class: string;
            traffic: string;
            from: number;
            to: number;
            number: number;
            speed: number;
            width: number;
            points: Vec3[];
            beside?: number[];
            turns?: Turn[];
            clear?: import("../wire.js").Vec2;
            circulates?: boolean;
        }[];
        pavements: {
            kind: string;
            road?: string;
            width: number;
            points: Vec3[];
            node?: number;
            lanes?: number[];
            phases?: number[];
        }[];
    };
    nodes: {
        name: string;
        at: Vec3;
        control?: string;
        signals?: {
            lanes: number[];
            green: number;
            amber: number;
            red: number;
        }[];
    }[];
    lanes: {
        road: string;
        class: string;
        traffic: string;
        from: number;
        to: number;
        number: number;
        speed: number;
        width: number;
        points: Vec3[];
        beside?: number[];
        turns?: Turn[];
        clear?: import("../wire.js").Vec2;
        circulates?: boolean;
    }[];
    pavements: {
        kind: string;
        road?: string;
        width: number;
        points: Vec3[];
        node?: number;
        lanes?: number[];
        phases?: number[];
    }[];
    heads: import("../wire.js").SignalHead[];
    /** Each lane's line, which has its length. */
    lines: Line[];
    /** @param {RoadGraph} graph */
    constructor(graph: RoadGraph);
    /** @param {TurnRef} ref */
    turn([lane, index]: TurnRef): Turn;
    /**
     * The place some way along a lane, held to its ends.
     * @param {number} lane
     * @param {number} distance
     * @returns {LanePoint}
     */
    on(lane: number, distance: number): LanePoint;
    /**
     * The nearest place on any lane for some traffic. Height counts, so a car on a flyover is not put on the road beneath.
     * @param {Vec3} point
     * @param {string} [traffic]
     */
    nearest(point: Vec3, traffic?: string): LanePoint | undefined;
    /**
     * The lights at the end of a lane.
     * @param {number} lane
     * @param {number} seconds
     */
    signal(lane: number, seconds: number): import("./signal.js").Signal;
    /**
     * The lights of a crossing. Where it has none, people have the right of way.
     * @param {number} pavement
     * @param {number} seconds
     */
    walkSignal(pavement: number, seconds: number): import("./signal.js").Signal;
    /**
     * The quickest way between two places that keeps to the lanes' directions and turns, by Dijkstra's search.
     * @param {Pick<LanePoint, "lane" | "along">} from
     * @param {Pick<LanePoint, "lane" | "along">} to
     */
    route(from: Pick<LanePoint, "lane" | "along">, to: Pick<LanePoint, "lane" | "along">): Route | undefined;
}
