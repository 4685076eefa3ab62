import type { FloodItEventMap } from '../index.js';

export const EVENT_TYPES: readonly (keyof FloodItEventMap)[] = [
  'move',
  'strike',
  'deadlock',
  'complete',
  'undo',
  'restart',
];
