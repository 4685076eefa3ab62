import type { Command, GreedyName } from '../view/model.js';

/** What a player can ask for, by key or by pointer. */
export type Action =
  | { readonly type: Command }
  | { readonly type: 'share'; readonly text: string }
  | { readonly type: 'pick'; readonly color: number }
  | { readonly type: 'compare'; readonly rival: GreedyName }
  | { readonly type: 'step'; readonly moves: number };
