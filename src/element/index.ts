export type { GameState } from '../engine/rules/state.js';
export type { Messages } from '../view/text/english.js';
export type { FloodItEventMap } from './events.js';
export { FloodItElement } from './flood-it-element.js';
