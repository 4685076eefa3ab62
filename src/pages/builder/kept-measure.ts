import { improve } from '../../engine/analysis/board-analysis.js';
import { DIFFICULTIES, rateDifficulty } from '../../engine/analysis/difficulty.js';
import type { Board } from '../../engine/rules/board.js';
import { gameIdOf } from '../../engine/notation/game-id.js';
import type { Pausable } from '../../engine/pausable.js';
import { shortHash } from '../../engine/saved/short-hash.js';
import { isSmall, search } from '../../engine/solver/search.js';
import { floods } from '../shared/floods.js';
import type { Measure } from './measure.js';

/**
 * What a search found for a large board. The design keeps it, since another search may find a route
 * of another length, and so change a limit that was published.
 */
export interface KeptMeasure extends Measure {
  /** The game ID of the one board that this is true of. */
  readonly boardId: string;
  /** How much a longer search cut from the first one's route. Null if there has been none. */
  readonly movesSaved: number | null;
}

/** Null for a small board, whose optimum every search proves. */
export function measureToKeep(board: Board, first: Measure): KeptMeasure | null {
  return isSmall(board) ? null : { ...first, boardId: gameIdOf({ board }), movesSaved: null };
}

export function isFromLongSearch(measure: KeptMeasure | null): boolean {
  return measure !== null && measure.movesSaved !== null;
}

/** A wider search may still miss what the first one found, so the better of each is kept. */
export function* measureLonger(board: Board, first: Measure): Pausable<KeptMeasure> {
  const found = yield* search(board, Infinity);
  const { moves } = improve(first, found.moves);
  const lowerBound = Math.max(first.lowerBound, found.lowerBound);
  const solution = { moves, lowerBound, proven: moves.length === lowerBound };
  return {
    ...solution,
    difficulty: yield* rateDifficulty(board, solution),
    boardId: gameIdOf({ board }),
    movesSaved: first.moves.length - moves.length,
  };
}

/** For the address. A replay cannot check a bound, so a hash ties all of it to the board. */
export function formatKeptMeasure(measure: KeptMeasure): string {
  const { moves, lowerBound, movesSaved, difficulty, boardId } = measure;
  const facts = [moves.join(''), lowerBound, movesSaved ?? '', difficulty ?? ''].join('.');
  return `${facts}.${shortHash(`${boardId}.${facts}`)}`;
}

/** Null if the text is damaged or is another board's. The author can then search again. */
export function readKeptMeasure(text: string, board: Board): KeptMeasure | null {
  const [, route, bound, saved, rating] = /^(\d+)\.(\d+)\.(\d*)\.(\w*)\./.exec(text) ?? [];
  if (!route) return null;
  const [moves, lowerBound] = [Array.from(route, Number), Number(bound)];
  const measure = {
    moves,
    lowerBound,
    proven: moves.length === lowerBound,
    difficulty: DIFFICULTIES.find((difficulty) => difficulty === rating) ?? null,
    boardId: gameIdOf({ board }),
    movesSaved: saved ? Number(saved) : null,
  };
  const isIntact = formatKeptMeasure(measure) === text && lowerBound <= moves.length;
  return isIntact && floods(board, moves) ? measure : null;
}
