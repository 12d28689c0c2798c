/** @import { Building, Prefab, Variant } from "../wire.js" */
import { drawAmong, keyOf } from "./exact.js";

/**
 * Gives a lot of the game's own a variant of some tier, with designs drawn by weight. The same lot keeps its
 * design as it changes tier.
 * @param {Building} building
 * @param {string} lot
 * @param {number} tier
 * @returns {Variant | undefined} Nothing when the building has no such tier.
 */
export function pickVariant({ designs, variants }, lot, tier) {
  const key = keyOf(0n, lot);
  const design = designs[drawAmong(keyOf(key, "design"), designs)];
  const draws = variants.filter((variant) => variant.tier === tier && variant.design === design?.name);
  return draws[drawAmong(keyOf(key, "variant"), draws.map((_, i) => ({ name: String(i), weight: 1 })))];
}

/**
 * The stage to show at some progress of construction: the latest that has been reached, or else the first.
 * From 1, or with no stages, the building is finished and there is none.
 * @param {Pick<Prefab, "stages">} variant
 * @param {number} progress
 */
export function stageAt({ stages = [] }, progress) {
  return progress < 1 ? (stages.findLast((stage) => stage.progress <= progress) ?? stages.at(0)) : undefined;
}
