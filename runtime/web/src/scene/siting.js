/**
 * Refuses a place or a scale that would draw nothing.
 * @param {string} name
 * @param {{ at: number[], scale?: number }} siting
 */
export function checkSiting(name, { at, scale = 1 }) {
  if (at?.length !== 3 || !at.every(Number.isFinite)) throw new RangeError(`${name} needs three numbers in at`);
  if (!(scale > 0 && scale < Infinity)) throw new RangeError(`${name} needs a scale above 0`);
}
