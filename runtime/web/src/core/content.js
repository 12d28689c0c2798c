/** @import { Description, Manifest, Ref } from "../wire.js" */
/** @import { Network } from "./download.js" */
/** @import { Progress, StoreOptions } from "./store.js" */
import { ContentError, download } from "./download.js";
import { Store } from "./store.js";

/** The newest manifest format that this code reads. */
const format = 1;
/** As many downloads as a browser runs at once over HTTP/1.1. */
const lanes = 6;

/** @typedef {{ signal?: AbortSignal }} Cancellable */

/**
 * Loads the manifest of an output folder.
 * @param {string | URL} folder The folder's URL, or that of its manifest.json.
 * @param {Network & StoreOptions & Cancellable} [options] The signal cancels only this call.
 */
export async function openContent(folder, options = {}) {
  const url = new URL(folder, globalThis.document?.baseURI ?? globalThis.location?.href);
  const store = new Store(new URL(url.pathname.replace(/\/(manifest\.json)?$/, "") + "/", url), options);
  return new Content(await readManifest(store, options, options.signal), store, options);
}

const parse = (/** @type {Uint8Array} */ bytes) => JSON.parse(new TextDecoder().decode(bytes));

/**
 * @param {Store} store
 * @param {Network} network
 * @param {AbortSignal} [signal]
 * @returns {Promise<Manifest>}
 */
function readManifest(store, network, signal) {
  const url = new URL("manifest.json", store.folder);
  return download(url, network, {
    cache: "no-cache", signal,
    accept(bytes) {
      let manifest;
      try {
        manifest = parse(bytes);
      } catch (cause) {
        throw new ContentError("damaged", `${url} is not JSON`, { cause });
      }
      if (manifest?.format > format) {
        throw new ContentError("format", `${url} has format ${manifest.format} and this runtime reads up to ${format}, so upgrade it`);
      }
      if (manifest?.format !== format || !manifest.assets) throw new ContentError("format", `${url} is not a Kiln manifest`);
      return manifest;
    },
  });
}

/** One build: a manifest and the files that it names. Every file is checked against its hash. */
export class Content {
  #store;
  #network;

  /**
   * Call `openContent` instead.
   * @param {Manifest} manifest
   * @param {Store} store
   * @param {Network} network
   */
  constructor(manifest, store, network) {
    this.manifest = manifest;
    this.#store = store;
    this.#network = network;
  }

  /**
   * The newest build in the same folder. This one stays as it is.
   * @param {Cancellable} [options]
   */
  async latest({ signal } = {}) {
    return new Content(await readManifest(this.#store, this.#network, signal), this.#store, this.#network);
  }

  /**
   * The sorted IDs of all assets, or of those of one kind.
   * @param {string} [kind]
   */
  ids(kind) {
    return Object.keys(this.manifest.assets).filter((id) => !kind || id.startsWith(`${kind}/`)).sort();
  }

  /** @param {string} id Such as "level/harbour". */
  asset(id) {
    if (!Object.hasOwn(this.manifest.assets, id)) throw new ContentError("missing", `${id} is not in the manifest`);
    return this.manifest.assets[id];
  }

  /**
   * The file in one of an asset's roles.
   * @param {string} id
   * @param {string} role
   */
  ref(id, role) {
    const { files } = this.asset(id);
    if (!Object.hasOwn(files, role)) throw new ContentError("missing", `${id} has no ${role}, only ${Object.keys(files).join(", ")}`);
    return files[role];
  }

  /**
   * A file's bytes. Callers that ask at the same time share them, so copy them before changing them.
   * @param {Ref} ref
   * @param {Cancellable} [options]
   */
  bytes(ref, { signal } = {}) {
    return this.#store.read(ref, signal);
  }

  /**
   * @param {Ref} ref
   * @param {Cancellable} [options]
   * @returns {Promise<any>}
   */
  async json(ref, options) {
    return parse(await this.bytes(ref, options));
  }

  /**
   * @param {Ref} ref
   * @param {Cancellable & ImageBitmapOptions} [options]
   */
  async image(ref, options) {
    return createImageBitmap(new Blob([await this.bytes(ref, options)]), options);
  }

  /**
   * The JSON that describes an asset.
   * @template {string} ID
   * @param {ID} id
   * @param {Cancellable} [options]
   * @returns {Promise<Description<ID>>}
   */
  async describe(id, options) {
    const { files } = this.asset(id), [kind, name] = id.split("/");
    return this.json(files.data ?? this.ref(id, kind === "index" ? name : kind), options);
  }

  /**
   * Fetches every file of some assets ahead of need, as a loading screen does.
   * @param {string[]} ids
   * @param {Cancellable & { onProgress?: (progress: Progress) => void }} [options]
   */
  async preload(ids, { signal, onProgress } = {}) {
    const refs = await this.#reach(ids, signal), total = refs.reduce((sum, ref) => sum + ref.bytes, 0);
    let loaded = 0;
    await inLanes(refs, async (ref) => {
      await this.bytes(ref, { signal });
      loaded += ref.bytes;
      onProgress?.({ loaded, total });
    });
  }

  /**
   * Deletes the cached files that this build no longer names, and says how many there were.
   * @param {Cancellable} [options]
   */
  async prune({ signal } = {}) {
    return this.#store.prune(await this.#reach(this.ids(), signal));
  }

  /**
   * Every file that some assets reach, each once.
   * @param {string[]} ids
   * @param {AbortSignal} [signal]
   */
  async #reach(ids, signal) {
    /** @type {Map<string, Ref>} */
    const found = new Map();
    /** @type {Ref[]} */
    const unread = [];
    /** @type {(value: any, leaf: boolean) => void} */
    const scan = (value, leaf) => {
      if (typeof value?.sha256 === "string" && typeof value.path === "string" && value.path.includes(value.sha256.slice(0, 16))) {
        if (!leaf && !found.has(value.sha256) && value.path.endsWith(".json")) unread.push(value);
        found.set(value.sha256, value);
      } else if (value && typeof value === "object") {
        // A cell's data is large and names no file.
        for (const key in value) scan(value[key], leaf || key === "cells");
      }
    };
    // A copied file is the user's, and what looks like a ref in it is not one.
    for (const id of ids) scan(this.asset(id).files, id.startsWith("copy/"));
    while (unread.length) await inLanes(unread.splice(0), async (ref) => scan(await this.json(ref, { signal }), false));
    return [...found.values()];
  }
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => Promise<void>} work
 */
async function inLanes(items, work) {
  // The lanes share one generator, which a failure in any of them closes.
  const queue = (function* () { yield* items; })();
  await Promise.all(Array.from({ length: lanes }, async () => {
    for (const item of queue) await work(item);
  }));
}
