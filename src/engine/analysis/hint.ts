import { withoutIdleMoves } from '../rules/flood.js';
import { positionOf, type Game } from '../rules/game.js';
import type { Pausable } from '../pausable.js';
import { search, type Solution } from '../solver/search.js';
import { improve } from './board-analysis.js';

/**
 * The best route from where the player stands. Without a proof, a new search may do worse than an
 * earlier one, so it has to beat what is left of each `known` route from the start.
 */
export function* findHint(game: Game, known: readonly (readonly number[])[]): Pausable<Solution> {
  let hint = yield* search(positionOf(game));
  for (const route of known) {
    if (hint.proven) break;
    hint = improve(hint, remainderOf(route, game));
    yield 1;
  }
  return hint;
}

/** The route from where the run left it, less the moves that no longer gain. It still floods. */
function remainderOf(route: readonly number[], game: Game): number[] {
  const parting = route.findIndex((color, at) => color !== game.history[at]);
  return withoutIdleMoves(positionOf(game), route.slice(parting));
}
