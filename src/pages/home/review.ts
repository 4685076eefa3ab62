import { parseBoard } from '../../engine/index.js';
import type { FloodItElement, Messages } from '../../index.js';
import { ENGLISH_LABELS } from '../../engine/rules/color-labels.js';
import { byId } from './dom.js';
import { firstLosingMove } from './losing-move.js';

/** The game's own words know nothing of the move that was taken back, or of the challenge's spare moves. */
const MESSAGES: Messages = {
  resumed: 'Practice mode.',
  noLosing: 'The moves now on the board keep to a shortest route.',
  losing: 'Move {count}, {color}, left the shortest routes. {better} stays on one.',
  losingMove: 'left the shortest routes',
};

/** The limit of the challenge that is under review. */
let limit = 0;

/** Turns a deadlocked game into practice, just before the move that lost it, and names that move. */
export function openReview(game: FloodItElement): void {
  const { puzzle, history } = game.state!;
  limit = game.state!.limit!;
  const { color, before, wasFlooded } = firstLosingMove(parseBoard(puzzle), history, limit);
  Object.assign(game, { mode: 'practice', persist: false, messages: MESSAGES });
  game.restore({ ...game.state, history: before, status: wasFlooded ? 'complete' : 'playing' });

  const move = `Move ${before.length + 1}, ${ENGLISH_LABELS.names[color]},`;
  byId('review-move').textContent = `${move} ${wasFlooded ? 'was one too many' : 'lost the game'}.`;
  advise(game);
  setOpen(true);
  // Not the palette, where a spare Enter would play a color.
  byId('review-text').focus({ preventScroll: true });
  byId('review').scrollIntoView({ block: 'nearest' });
}

export function closeReview(game: FloodItElement): void {
  Object.assign(game, { mode: null, persist: true, messages: null });
  setOpen(false);
}

export function followReview(game: FloodItElement): void {
  for (const type of ['move', 'undo', 'restart']) game.addEventListener(type, () => advise(game));
}

function advise({ state }: FloodItElement): void {
  if (state?.mode !== 'practice') return;
  const count = state.history.length;
  const outcome =
    count <= limit ? 'which would win the challenge' : `but the challenge allows ${limit}`;
  const advice =
    state.status === 'complete'
      ? `This floods the board in ${count} moves, ${outcome}.`
      : 'Play on from just before it, or press Hint.';
  // A screen reader may drop the game's message if the page changes with it.
  if (advice !== byId('review-reason').textContent) byId('review-reason').textContent = advice;
}

function setOpen(isOpen: boolean): void {
  byId('review').hidden = !isOpen;
  byId('choices').inert = isOpen;
  // A board that was flooded with hints is still to be won.
  byId('next').hidden = isOpen;
}
