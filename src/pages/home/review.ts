import { parseBoard } from '../../engine/index.js';
import type { FloodItElement } from '../../index.js';
import { createTranslator } from '../../view/text/translator.js';
import { byId } from './dom.js';
import { firstLosingMove, type LosingMove } from './losing-move.js';

const english = createTranslator([]);

function describe({ color, before, wasFlooded }: LosingMove, limit: number): [string, string] {
  const move = `Move ${before.length + 1}, ${english.color(color)},`;
  return wasFlooded
    ? [`${move} was one too many.`, 'The board was already flooded, and Check would have won.']
    : [
        `${move} was the first losing move.`,
        `Before it, ${limit} moves could still win. Try another color, or press Hint.`,
      ];
}

/** Turns a deadlocked game into practice, just before its first losing move, and names that move. */
export function openReview(game: FloodItElement): void {
  const { puzzle, history, limit } = game.state!;
  const losing = firstLosingMove(parseBoard(puzzle), history, limit!);
  game.setAttribute('mode', 'practice');
  // After `restore` the status line would say "Welcome back."
  game.messages = { resumed: 'Practice mode.' };
  game.restore({
    ...game.state,
    history: losing.before,
    status: losing.wasFlooded ? 'complete' : 'playing',
  });

  [byId('review-move').textContent, byId('review-reason').textContent] = describe(losing, limit!);
  byId('review').hidden = false;
  byId('choices').inert = true;
  // Not the palette, where a spare Enter would play a color.
  byId('review-text').focus({ preventScroll: true });
}

export function closeReview(game: FloodItElement): void {
  game.removeAttribute('mode');
  game.messages = null;
  byId('review').hidden = true;
  byId('choices').inert = false;
}
