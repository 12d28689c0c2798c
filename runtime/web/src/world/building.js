/** @import { Building, Variant } from "../wire.js" */
import { ContentError } from "../core/download.js";
import { drawAmong, keyOf } from "./exact.js";

/** @typedef {Pick<Variant, "name" | "tier" | "design" | "variant">} Named What a variant has in 3D and in an isometric set alike. */

/**
 * The first variant that fits all that is given.
 * @template {Named} V
 * @param {string} id
 * @param {V[]} variants
 * @param {{ tier?: number, design?: string, variant?: string | number }} choice
 */
export function chooseVariant(id, variants, { tier, design, variant }) {
  const found = variants.find((v) =>
    (tier ?? v.tier) === v.tier && (design ?? v.design) === v.design && (variant === undefined || variant === v.name || variant === v.variant));
  if (found) return found;
  throw new ContentError("missing", `${id} has no variant ${JSON.stringify({ tier, design, variant })}, only ${variants.map((v) => v.name).join(", ")}`);
}

/**
 * Gives a lot of the game's own a variant of some tier, with designs drawn by weight. The same lot keeps its
 * design as it changes tier.
 * @template {Named} V
 * @param {{ designs: Building["designs"], variants: V[] }} building
 * @param {string} lot
 * @param {number} tier
 * @returns {V | undefined} Nothing when the building has no such tier.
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
 * @template {{ progress: number }} Stage
 * @param {{ stages?: Stage[] }} variant
 * @param {number} progress
 */
export function stageAt({ stages = [] }, progress) {
  return progress < 1 ? (stages.findLast((stage) => stage.progress <= progress) ?? stages.at(0)) : undefined;
}
