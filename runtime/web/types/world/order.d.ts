/**
 * A queue that gives its cheapest item first, and the earliest of those that tie.
 * @template T
 */
export declare class Heap<T> {
    #private;
    /**
     * @param {T} item
     * @param {number} cost
     */
    push(item: T, cost: number): void;
    pop(): T | undefined;
}
/**
 * The first number below a count for which a test holds, or the count. The test must hold for all that follow.
 * @param {number} count
 * @param {(i: number) => boolean} holds
 */
export declare function firstWhere(count: number, holds: (i: number) => boolean): number;
