/**
 * Refuses a place or a scale that would draw nothing.
 * @param {string} name
 * @param {{ at: number[], scale?: number }} siting
 */
export declare function checkSiting(name: string, { at, scale }: {
    at: number[];
    scale?: number;
}): void;
