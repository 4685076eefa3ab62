import type { Command, Step } from '../view/model.js';

/** What a player can ask for, by key or by pointer. */
export type Action =
  | { readonly type: Command }
  | { readonly type: 'pick'; readonly color: number }
  | { readonly type: 'step-to'; readonly step: Step }
  | { readonly type: 'step-by'; readonly moves: number };
