import { paletteOf } from './board.js';
import {
  check,
  MAX_MOVES,
  MAX_STRIKES,
  newGame,
  positionOf,
  type Game,
  type Puzzle,
} from './game.js';
import { gameIdOf } from '../notation/game-id.js';
import type { GameState } from './state.js';

/** The part of a state from which the rest follows. */
export type Run = Pick<GameState, 'puzzle' | 'mode' | 'history' | 'strikes' | 'status'>;

export function runOf({ puzzle, status, strikes, history }: Game): Run {
  return { puzzle: gameIdOf(puzzle), mode: puzzle.mode, status, strikes, history };
}

export function isUnderWay({ history, strikes }: Game | Run): boolean {
  return history.length + strikes > 0;
}

/**
 * The game that `claim` describes, or null if no play on `puzzle` could have led to it.
 * @param claim A run, or its JSON text.
 */
export function restore(puzzle: Puzzle, claim: unknown): Game | null {
  const run = ((typeof claim === 'string' ? fromJson(claim) : claim) ?? {}) as Partial<
    Record<keyof Run, unknown>
  >;
  const { history, strikes, status } = run;
  if (run.puzzle !== gameIdOf(puzzle) || run.mode !== puzzle.mode) return null;
  if (!Array.isArray(history) || history.length > MAX_MOVES) return null;

  const moves = [...(history as number[])];
  const palette = paletteOf(puzzle.board);
  const before = [puzzle.board.tiles[0], ...moves];
  if (!moves.every((color, at) => palette.includes(color) && color !== before[at])) return null;

  const played: Game = { ...newGame(puzzle), history: moves };
  const possible = puzzle.mode === 'practice' ? practiceGames(played) : challengeGames(played);
  return possible.find((game) => game.strikes === strikes && game.status === status) ?? null;
}

function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Undo keeps strikes, so these moves may stand after any of them, checked or not. */
function challengeGames(played: Game): Game[] {
  const unchecked = Array.from({ length: MAX_STRIKES }, (_, strikes) => ({ ...played, strikes }));
  return unchecked.flatMap((game) => [game, check(game).game]);
}

/** Flooding the board completes a practice run, and no move can follow it. */
function practiceGames(played: Game): Game[] {
  const { flooded, growth, tiles } = positionOf(played);
  if (growth.at(-2) === tiles.length) return [];
  return [{ ...played, status: flooded ? 'complete' : 'playing' }];
}
