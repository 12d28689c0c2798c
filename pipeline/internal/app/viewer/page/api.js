// The routes of `kiln serve`.

/** @import { Indirect } from "./edit/edit.js" */

const token = document.querySelector('meta[name="kiln-token"]')?.getAttribute("content") ?? "";

/** Within another site's frame, a click may not be what it seems. */
export const editable = token !== "" && top === self;

/**
 * Gives undefined when the server has no answer.
 * @param {string} route
 * @param {Record<string, string>} [params]
 * @returns {Promise<any>}
 */
export async function ask(route, params = {}) {
  const response = await fetch(`/api/${route}?${new URLSearchParams(params)}`);
  if (!response.ok) throw new Error(`The server answered ${response.status} to ${route}.`);
  return response.status === 204 ? undefined : response.json();
}

/** Why nothing was written. */
export class Refusal extends Error {
  /** @param {{ message: string, hint?: string, from?: Indirect }} reason */
  constructor({ message, hint, from }) {
    super(hint ? `${message}; ${hint}` : message);
    /** Set when the value comes from a param, a draw or an alias. */
    this.from = from;
  }
}

/**
 * @param {string} route
 * @param {unknown} body
 * @returns {Promise<any>}
 */
export async function write(route, body) {
  const headers = { "Content-Type": "application/json", "X-Kiln-Token": token };
  const response = await fetch(`/api/${route}`, { method: "POST", headers, body: JSON.stringify(body) }).catch(() => {
    throw new Refusal({ message: "the server did not answer" });
  });
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer);
  return answer;
}
