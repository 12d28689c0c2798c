import type { Content } from "kiln-runtime";
import type { Controls } from "./controls.js";

/** What the page of one asset is given. */
export interface Page<ID extends string = string> {
  id: ID;
  content: Content;
  stage: HTMLElement;
  panel: HTMLElement;
  controls: Controls;
  /** Ends when the page is left. */
  signal: AbortSignal;
  /** Calls back after every build, even one that failed or left this asset as it was. */
  onBuild(listener: (next: Content) => unknown): void;
}

/** Swaps in a new build of the asset. A page that gives none is opened again. */
export type Update = (content: Content) => Promise<void>;
