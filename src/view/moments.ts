import { wouldStrike } from '../engine/rules/game.js';
import type { Model } from './model.js';

/** The last action ended the run. One that was restored had ended before. */
export function hasJustEnded({ game, notice }: Model): boolean {
  return game.status !== 'playing' && (notice.about === 'check' || notice.about === 'move');
}

export function hasJustStruck({ game, notice }: Model): boolean {
  return notice.about === 'check' && wouldStrike(game);
}
