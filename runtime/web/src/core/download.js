/** What went wrong with some content. A cancelled call rejects with its signal's reason instead. */
export class ContentError extends Error {
  /**
   * @param {"missing" | "network" | "damaged" | "format"} code
   * @param {string} message
   * @param {ErrorOptions} [options]
   */
  constructor(code, message, options) {
    super(message, options);
    this.name = "ContentError";
    this.code = code;
  }
}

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
export async function download(url, network, transfer) {
  const { retries = 3, retryDelay = 250 } = network;
  for (let attempt = 0; ; attempt++) {
    try {
      // The browser's own cache may be what holds a damaged copy.
      return await transfer.accept(await receive(url, network, attempt ? { ...transfer, cache: "reload" } : transfer));
    } catch (error) {
      transfer.signal?.throwIfAborted();
      const passing = error instanceof ContentError && (error.code === "network" || error.code === "damaged");
      if (!passing || attempt >= retries) throw error;
    }
    await abortable(new Promise((resolve) => setTimeout(resolve, retryDelay * 2 ** attempt)), transfer.signal);
  }
}

/**
 * @param {URL} url
 * @param {Network} network
 * @param {Transfer<unknown>} transfer
 */
async function receive(url, { timeout = 30000, fetch = globalThis.fetch }, { cache, signal, onBytes }) {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(new Error(`nothing came for ${timeout} ms`)), timeout);
  let timer = watch();
  try {
    const response = await fetch(url, { cache, signal: signal ? AbortSignal.any([signal, stalled.signal]) : stalled.signal });
    const { status } = response;
    if (!response.ok) {
      void response.body?.cancel();
      throw new ContentError(status >= 500 || status === 408 || status === 429 ? "network" : "missing", `${url}: HTTP ${status}`);
    }
    const reader = response.body?.getReader(), chunks = [];
    let received = 0;
    for (let chunk; (chunk = (await reader?.read())?.value);) {
      clearTimeout(timer);
      timer = watch();
      chunks.push({ chunk, at: received });
      received += chunk.length;
      onBytes?.(received);
    }
    const bytes = new Uint8Array(received);
    for (const { chunk, at } of chunks) bytes.set(chunk, at);
    return bytes;
  } catch (cause) {
    throw cause instanceof ContentError ? cause : new ContentError("network", `${url}: ${cause}`, { cause });
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Waits for a promise, or until a signal cancels the wait.
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export function abortable(promise, signal) {
  return new Promise((resolve, reject) => {
    const cancel = () => reject(signal?.reason);
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", cancel));
  });
}
