import type { Vec3 } from "../wire.js";
/** @type {(a: Vec3, b: Vec3) => number} */
export declare const between: (a: Vec3, b: Vec3) => number;
/** @param {Vec3[]} points */
export declare const lengthOf: (points: Vec3[]) => number;
/** Two or more points, measured: a lane, a turn, a route or a path. */
export declare class Line {
    #private;
    points: Vec3[];
    /** The distance along the line of each point. */
    along: number[];
    length: number;
    /** @param {Vec3[]} points */
    constructor(points: Vec3[]);
    /**
     * The point at a distance, held to the ends, and the way that the line runs there.
     * @param {number} along
     */
    on(along: number): {
        at: Vec3;
        turn: number;
    };
    /**
     * A quick test that the whole line is further than some reach from a point.
     * @param {Vec3} point
     * @param {number} reach
     */
    beyond([x, , z]: Vec3, reach: number): boolean;
    /**
     * The distance along the line of its nearest place to a point, and the gap between the two.
     * @param {Vec3} point
     */
    nearest(point: Vec3): {
        along: number;
        gap: number;
    };
}
