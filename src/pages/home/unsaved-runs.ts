import type { FloodItElement, GameState } from '../../index.js';
import { GAME_EVENT_TYPES } from '../shared/event-types.js';
import { canRemember } from './visitor.js';

const runs = new Map<string, GameState>();

/** Only where the element cannot save them. Elsewhere this copy could be older than another tab's. */
export function keepUnsavedRuns(game: FloodItElement): void {
  for (const type of GAME_EVENT_TYPES) {
    game.addEventListener(type, ({ detail }) => {
      if (!canRemember()) runs.set(detail.puzzle, detail);
    });
  }
}

export function resumeUnsavedRun(game: FloodItElement): void {
  const run = game.state && runs.get(game.state.puzzle);
  if (run) game.restore(run);
}
