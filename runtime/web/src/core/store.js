/** @import { Ref } from "../wire.js" */
/** @import { Network } from "./download.js" */
import { abortable, ContentError, download } from "./download.js";
import { sha256 } from "./sha256.js";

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
export class Store {
  #options;
  /** @type {Promise<Cache | undefined>} */
  #cache;
  /** @type {Map<string, Job>} */
  #jobs = new Map();
  #progress = { loaded: 0, total: 0 };

  /**
   * @param {URL} folder
   * @param {Network & StoreOptions} options
   */
  constructor(folder, options) {
    this.folder = folder;
    this.#options = options;
    // A sandboxed frame throws at the very mention of `caches`.
    this.#cache = (async () => (options.cache === false ? undefined : caches.open(`kiln:${folder}`)))().catch(() => undefined);
  }

  /**
   * Readers of one file share a download, which stops when the last of them cancels.
   * @param {Ref} ref
   * @param {AbortSignal} [signal]
   */
  async read(ref, signal) {
    signal?.throwIfAborted();
    const job = this.#jobs.get(ref.sha256) ?? this.#start(ref);
    job.readers++;
    try {
      return await abortable(job.bytes, signal);
    } finally {
      if (--job.readers === 0 && signal?.aborted) job.stop.abort();
    }
  }

  /**
   * Deletes every cached file but some, and says how many went.
   * @param {Ref[]} keep
   */
  async prune(keep) {
    const cache = await this.#cache, kept = new Set(keep.map((ref) => this.#key(ref)));
    const stale = ((await cache?.keys()) ?? []).filter((request) => !kept.has(request.url));
    await Promise.all(stale.map((request) => cache?.delete(request)));
    return stale.length;
  }

  /** @param {Ref} ref */
  #key(ref) {
    return this.folder + ref.sha256;
  }

  /** @param {Ref} ref */
  #start(ref) {
    const stop = new AbortController();
    const forget = () => this.#jobs.get(ref.sha256)?.stop === stop && this.#jobs.delete(ref.sha256);
    stop.signal.onabort = forget;
    const loading = this.#load(ref, stop.signal);
    // The job stands in for the cached copy until that is written.
    loading.then(({ written }) => written).then(forget, forget);
    const job = { bytes: loading.then(({ bytes }) => bytes), readers: 0, stop };
    this.#jobs.set(ref.sha256, job);
    return job;
  }

  /**
   * @param {Ref} ref
   * @param {AbortSignal} signal
   */
  async #load(ref, signal) {
    const url = new URL(ref.path.split("/").map(encodeURIComponent).join("/"), this.folder);
    if (!url.href.startsWith(this.folder.href)) throw new ContentError("format", `${ref.path} leads out of ${this.folder}`);
    const intact = async (/** @type {Uint8Array<ArrayBuffer>} */ bytes) => bytes.length === ref.bytes && (await sha256(bytes)) === ref.sha256;
    const meter = this.#meter(ref.bytes), key = this.#key(ref);
    try {
      const cache = await this.#cache;
      const kept = await cache?.match(key).then((response) => response?.arrayBuffer()).catch(() => undefined);
      if (kept) {
        const bytes = new Uint8Array(kept);
        if (await intact(bytes)) return { bytes };
        await cache?.delete(key).catch(() => undefined);
      }
      const bytes = await download(url, this.#options, {
        cache: "default", signal, onBytes: meter.reach,
        async accept(received) {
          if (await intact(received)) return received;
          throw new ContentError("damaged", `${url} does not match its hash`);
        },
      });
      return { bytes, written: cache?.put(key, new Response(bytes)) };
    } finally {
      meter.end();
    }
  }

  /**
   * Adds a file to the progress, which never runs back and is complete only when every read has ended.
   * @param {number} size
   */
  #meter(size) {
    if (this.#progress.loaded === this.#progress.total) this.#progress = { loaded: 0, total: 0 };
    const progress = this.#progress;
    progress.total += size;
    let counted = 0;
    const count = (/** @type {number} */ bytes) => {
      if (bytes <= counted) return;
      progress.loaded += bytes - counted;
      counted = bytes;
      this.#options.onProgress?.({ ...progress });
    };
    return { reach: (/** @type {number} */ bytes) => count(Math.min(bytes, size - 1)), end: () => count(size) };
  }
}
