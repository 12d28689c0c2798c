/**
 * A queue that gives its cheapest item first, and the earliest of those that tie.
 * @template T
 */
export class Heap {
  /** @type {{ cost: number, order: number, item: T }[]} */
  #entries = [];
  #pushed = 0;

  /**
   * @param {T} item
   * @param {number} cost
   */
  push(item, cost) {
    let at = this.#entries.push({ cost, order: this.#pushed++, item }) - 1;
    while (at > 0 && this.#rise(at)) at = (at - 1) >> 1;
  }

  pop() {
    const entries = this.#entries, top = entries.at(0), last = entries.pop();
    if (last && entries.length) entries[0] = last;
    for (let child = 1; child < entries.length; child = 2 * child + 1) {
      if (child + 1 < entries.length && this.#before(child + 1, child)) child++;
      if (!this.#rise(child)) break;
    }
    return top?.item;
  }

  /** @type {(i: number, j: number) => boolean} */
  #before(i, j) {
    const a = this.#entries[i], b = this.#entries[j];
    return a.cost < b.cost || (a.cost === b.cost && a.order < b.order);
  }

  /** Swaps an entry with its parent, if it comes before it. @param {number} at */
  #rise(at) {
    const entries = this.#entries, parent = (at - 1) >> 1, rises = this.#before(at, parent);
    if (rises) [entries[at], entries[parent]] = [entries[parent], entries[at]];
    return rises;
  }
}

/**
 * The first number below a count for which a test holds, or the count. The test must hold for all that follow.
 * @param {number} count
 * @param {(i: number) => boolean} holds
 */
export function firstWhere(count, holds) {
  let low = 0, high = count;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
