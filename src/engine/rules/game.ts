import { isSameBoard, paletteOf, type Board } from './board.js';
import { replay, type Position } from './flood.js';

export const MAX_MOVES = 999;
export const MAX_STRIKES = 2;
const WINNING_SCORE = 1000;

export type Mode = Puzzle['mode'];
export type Status = 'playing' | 'complete' | 'deadlocked';
export type StrikeReason = 'unsolved' | 'over-limit';
export type CheckOutcome = 'complete' | 'incomplete' | 'strike' | 'deadlock' | 'ignored';

export type Puzzle =
  | { readonly mode: 'challenge'; readonly board: Board; readonly limit: number }
  | { readonly mode: 'practice'; readonly board: Board; readonly limit: null };

/** All that a game is. The functions here return a new one, or null when the rules say no. */
export interface Game {
  readonly puzzle: Puzzle;
  readonly history: readonly number[];
  readonly strikes: number;
  readonly status: Status;
}

export function practiceOn(board: Board): Puzzle {
  return { mode: 'practice', board, limit: null };
}

export function isSamePuzzle(one: Puzzle, other: Puzzle): boolean {
  return one.limit === other.limit && isSameBoard(one.board, other.board);
}

export function newGame(puzzle: Puzzle): Game {
  return { puzzle, history: [], strikes: 0, status: 'playing' };
}

/** A game never changes, and one drawing asks for its position many times. */
const positions = new WeakMap<Game, Position>();

export function positionOf(game: Game): Position {
  const position = positions.get(game) ?? replay(game.puzzle.board, game.history);
  positions.set(game, position);
  return position;
}

export function regionColorOf({ puzzle, history }: Game): number {
  return history.at(-1) ?? puzzle.board.tiles[0];
}

export function scoreOf({ puzzle, status }: Game): number {
  return status === 'complete' && puzzle.mode === 'challenge' ? WINNING_SCORE : 0;
}

export function play(game: Game, color: number): Game | null {
  const { puzzle, history, status } = game;
  const isMove = paletteOf(puzzle.board).includes(color) && color !== regionColorOf(game);
  if (!isMove || status !== 'playing' || history.length >= MAX_MOVES) return null;

  // Adding 0 turns -0 into 0, which is what JSON would make of it.
  const next: Game = { ...game, history: [...history, color + 0] };
  const completes = puzzle.mode === 'practice' && positionOf(next).flooded;
  return completes ? { ...next, status: 'complete' } : next;
}

export function undo(game: Game, moves = 1): Game | null {
  const isFinal = game.status !== 'playing' && game.puzzle.mode === 'challenge';
  if (isFinal || moves < 1 || moves > game.history.length) return null;
  return { ...game, history: game.history.slice(0, -moves), status: 'playing' };
}

/** What Check board makes of the position. Null in practice mode, where nothing is judged. */
export function judge(game: Game): 'complete' | 'incomplete' | StrikeReason | null {
  const { mode, limit } = game.puzzle;
  const moves = game.history.length;
  if (mode === 'practice') return null;
  if (positionOf(game).flooded) return moves <= limit ? 'complete' : 'over-limit';
  return moves < limit ? 'incomplete' : 'unsolved';
}

/** Whether Check board finds a fault in the position. */
export function wouldStrike(game: Game): boolean {
  const verdict = judge(game);
  return verdict === 'unsolved' || verdict === 'over-limit';
}

export type CheckResult =
  | { readonly game: Game; readonly outcome: 'complete' | 'incomplete' | 'ignored' }
  | { readonly game: Game; readonly outcome: 'strike' | 'deadlock'; readonly reason: StrikeReason };

export function check(game: Game): CheckResult {
  const verdict = game.status === 'playing' ? judge(game) : null;
  if (verdict === null) return { game, outcome: 'ignored' };
  if (verdict === 'incomplete') return { game, outcome: verdict };
  if (verdict === 'complete') return { game: { ...game, status: verdict }, outcome: verdict };

  const strikes = game.strikes + 1;
  return strikes < MAX_STRIKES
    ? { game: { ...game, strikes }, outcome: 'strike', reason: verdict }
    : { game: { ...game, strikes, status: 'deadlocked' }, outcome: 'deadlock', reason: verdict };
}
