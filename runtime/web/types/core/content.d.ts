import type { Description, Manifest, Ref } from "../wire.js";
import type { Network } from "./download.js";
import type { Progress, StoreOptions } from "./store.js";
import { Store } from "./store.js";
export type Cancellable = {
    signal?: AbortSignal;
};
/** @typedef {{ signal?: AbortSignal }} Cancellable */
/**
 * Loads the manifest of an output folder.
 * @param {string | URL} folder The folder's URL, or that of its manifest.json.
 * @param {Network & StoreOptions & Cancellable} [options] The signal cancels only this call.
 */
export declare function openContent(folder: string | URL, options?: Network & StoreOptions & Cancellable): Promise<Content>;
/** One build: a manifest and the files that it names. Every file is checked against its hash. */
export declare class Content {
    #private;
    manifest: Manifest;
    /**
     * Call `openContent` instead.
     * @param {Manifest} manifest
     * @param {Store} store
     * @param {Network} network
     */
    constructor(manifest: Manifest, store: Store, network: Network);
    /**
     * The newest build in the same folder. This one stays as it is.
     * @param {Cancellable} [options]
     */
    latest({ signal }?: Cancellable): Promise<Content>;
    /**
     * The sorted IDs of all assets, or of those of one kind.
     * @param {string} [kind]
     */
    ids(kind?: string): string[];
    /** @param {string} id Such as "level/harbour". */
    asset(id: string): import("../wire.js").Asset;
    /**
     * The file in one of an asset's roles.
     * @param {string} id
     * @param {string} role
     */
    ref(id: string, role: string): Ref;
    /**
     * A file's bytes. Callers that ask at the same time share them, so copy them before changing them.
     * @param {Ref} ref
     * @param {Cancellable} [options]
     */
    bytes(ref: Ref, { signal }?: Cancellable): Promise<Uint8Array<ArrayBuffer>>;
    /**
     * @param {Ref} ref
     * @param {Cancellable} [options]
     * @returns {Promise<any>}
     */
    json(ref: Ref, options?: Cancellable): Promise<any>;
    /**
     * @param {Ref} ref
     * @param {Cancellable & ImageBitmapOptions} [options]
     */
    image(ref: Ref, options?: Cancellable & ImageBitmapOptions): Promise<ImageBitmap>;
    /**
     * The JSON that describes an asset.
     * @template {string} ID
     * @param {ID} id
     * @param {Cancellable} [options]
     * @returns {Promise<Description<ID>>}
     */
    describe<ID extends string>(id: ID, options?: Cancellable): Promise<Description<ID>>;
    /**
     * Fetches every file of some assets ahead of need, as a loading screen does.
     * @param {string[]} ids
     * @param {Cancellable & { onProgress?: (progress: Progress) => void }} [options]
     */
    preload(ids: string[], { signal, onProgress }?: Cancellable & {
        onProgress?: (progress: Progress) => void;
    }): Promise<void>;
    /**
     * Deletes the cached files that this build no longer names, and says how many there were.
     * @param {Cancellable} [options]
     */
    prune({ signal }?: Cancellable): Promise<number>;
}
