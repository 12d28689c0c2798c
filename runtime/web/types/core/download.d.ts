/** What went wrong with some content. A cancelled call rejects with its signal's reason instead. */
export declare class ContentError extends Error {
    code: "damaged" | "format" | "missing" | "network";
    /**
     * @param {"missing" | "network" | "damaged" | "format"} code
     * @param {string} message
     * @param {ErrorOptions} [options]
     */
    constructor(code: "missing" | "network" | "damaged" | "format", message: string, options?: ErrorOptions);
}
export type Network = {
    /**
     * How often a failed download is tried again. 3 by default.
     */
    retries?: number;
    /**
     * Milliseconds before the first retry, doubling for each further one. 250 by default.
     */
    retryDelay?: number;
    /**
     * Milliseconds of silence after which a download has failed. 30,000 by default.
     */
    timeout?: number;
    /**
     * Replaces the global one, to add credentials for instance.
     */
    fetch?: (url: URL, init: RequestInit) => Promise<Response>;
};
export type Transfer<T> = {
    cache: RequestCache;
    /**
     * Throws a ContentError if the bytes will not do.
     */
    accept: (bytes: Uint8Array<ArrayBuffer>) => T | Promise<T>;
    signal?: AbortSignal;
    onBytes?: (received: number) => void;
};
/**
 * @typedef {object} Network
 * @property {number} [retries] How often a failed download is tried again. 3 by default.
 * @property {number} [retryDelay] Milliseconds before the first retry, doubling for each further one. 250 by default.
 * @property {number} [timeout] Milliseconds of silence after which a download has failed. 30,000 by default.
 * @property {(url: URL, init: RequestInit) => Promise<Response>} [fetch] Replaces the global one, to add credentials for instance.
 */
/**
 * @template T
 * @typedef {object} Transfer
 * @property {RequestCache} cache
 * @property {(bytes: Uint8Array<ArrayBuffer>) => T | Promise<T>} accept Throws a ContentError if the bytes will not do.
 * @property {AbortSignal} [signal]
 * @property {(received: number) => void} [onBytes]
 */
/**
 * Fetches a file until its bytes are accepted, or the retries are spent.
 * @template T
 * @param {URL} url
 * @param {Network} network
 * @param {Transfer<T>} transfer
 * @returns {Promise<T>}
 */
export declare function download<T>(url: URL, network: Network, transfer: Transfer<T>): Promise<T>;
/**
 * Waits for a promise, or until a signal cancels the wait.
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export declare function abortable<T>(promise: Promise<T>, signal?: AbortSignal): Promise<T>;
