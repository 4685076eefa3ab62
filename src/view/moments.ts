import { wouldStrike } from '../engine/rules/game.js';
import type { Model } from './model.js';

/** The last action ended the run, or brought its ending back. One that was restored had ended before. */
export function hasJustEnded({ game, notice }: Model): boolean {
  return game.status !== 'playing' && ['check', 'move', 'restart-undone'].includes(notice.about);
}

export function hasJustStruck({ game, notice }: Model): boolean {
  return notice.about === 'check' && wouldStrike(game);
}
