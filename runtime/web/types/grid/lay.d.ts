import type { Vec2 } from "../wire.js";
import type { GridOptions, RoadGrid } from "./grid.js";
import type { Classes, RoadTile } from "./tile.js";
export type Survey = GridOptions & {
    grid: RoadGrid;
    classes: Classes;
    arm(column: number, row: number, side: number): string;
};
export type Site = {
    column: number;
    row: number;
    old?: RoadTile;
    end: boolean;
    wet: boolean;
    wish: number;
    least: number;
};
export type Course = {
    before?: Course;
    tile?: RoadTile;
    cost: number;
};
/**
 * The tiles of a line of road, or nothing if it is blocked.
 * @param {Survey} survey
 * @param {Vec2} from
 * @param {Vec2} to
 * @param {string} name
 */
export declare function planLine(survey: Survey, from: Vec2, to: Vec2, name: string): [number, number, RoadTile][] | undefined;
