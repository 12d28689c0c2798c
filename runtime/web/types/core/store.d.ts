import type { Ref } from "../wire.js";
import type { Network } from "./download.js";
export type Progress = {
    /**
     * Bytes that have arrived, from the network or the cache.
     */
    loaded: number;
    /**
     * Bytes asked for.
     */
    total: number;
};
export type StoreOptions = {
    /**
     * False keeps nothing in the Cache API.
     */
    cache?: boolean;
    /**
     * Follows every read since the last time that none was under way.
     */
    onProgress?: (progress: Progress) => void;
};
export type Job = {
    bytes: Promise<Uint8Array<ArrayBuffer>>;
    readers: number;
    stop: AbortController;
};
/**
 * @typedef {object} Progress
 * @property {number} loaded Bytes that have arrived, from the network or the cache.
 * @property {number} total Bytes asked for.
 */
/**
 * @typedef {object} StoreOptions
 * @property {boolean} [cache] False keeps nothing in the Cache API.
 * @property {(progress: Progress) => void} [onProgress] Follows every read since the last time that none was under way.
 */
/** @typedef {{ bytes: Promise<Uint8Array<ArrayBuffer>>, readers: number, stop: AbortController }} Job */
/** The hashed files of one folder. The cache is only ever a saving: when it fails, the network is used. */
export declare class Store {
    #private;
    folder: URL;
    /**
     * @param {URL} folder
     * @param {Network & StoreOptions} options
     */
    constructor(folder: URL, options: Network & StoreOptions);
    /**
     * Readers of one file share a download, which stops when the last of them cancels.
     * @param {Ref} ref
     * @param {AbortSignal} [signal]
     */
    read(ref: Ref, signal?: AbortSignal): Promise<Uint8Array<ArrayBuffer>>;
    /**
     * Deletes every cached file but some, and says how many went.
     * @param {Ref[]} keep
     */
    prune(keep: Ref[]): Promise<number>;
}
