import type { Building, Variant } from "../wire.js";
export type Named = Pick<Variant, "name" | "tier" | "design" | "variant">;
/** @typedef {Pick<Variant, "name" | "tier" | "design" | "variant">} Named What a variant has in 3D and in an isometric set alike. */
/**
 * The first variant that fits all that is given.
 * @template {Named} V
 * @param {string} id
 * @param {V[]} variants
 * @param {{ tier?: number, design?: string, variant?: string | number }} choice
 */
export declare function chooseVariant<V extends Named>(id: string, variants: V[], { tier, design, variant }: {
    tier?: number;
    design?: string;
    variant?: string | number;
}): V;
/**
 * Gives a lot of the game's own a variant of some tier, with designs drawn by weight. The same lot keeps its
 * design as it changes tier.
 * @template {Named} V
 * @param {{ designs: Building["designs"], variants: V[] }} building
 * @param {string} lot
 * @param {number} tier
 * @returns {V | undefined} Nothing when the building has no such tier.
 */
export declare function pickVariant<V extends Named>({ designs, variants }: {
    designs: Building["designs"];
    variants: V[];
}, lot: string, tier: number): V | undefined;
/**
 * The stage to show at some progress of construction: the latest that has been reached, or else the first.
 * From 1, or with no stages, the building is finished and there is none.
 * @template {{ progress: number }} Stage
 * @param {{ stages?: Stage[] }} variant
 * @param {number} progress
 */
export declare function stageAt<Stage extends {
    progress: number;
}>({ stages }: {
    stages?: Stage[];
}, progress: number): Stage | undefined;
