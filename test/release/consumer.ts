// A program written against release 3834ca3. It must compile, unchanged, against every later one.
import { FloodItElement, type FloodItEventMap, type GameState, type Messages } from 'flood-it-5x5';
import {
  formatBoard,
  parseBoard,
  PuzzleError,
  solve,
  solveAsync,
  verifyScore,
  type Board,
  type Solution,
  type SolveAsyncOptions,
  type SolveOptions,
} from 'flood-it-5x5/engine';
import 'flood-it-5x5/lang/de';
import 'flood-it-5x5/react';
import type { JSX } from 'react';

const game: FloodItElement = document.createElement('flood-it-5x5');
game satisfies HTMLElement;
game.board = game.seed = game.size = game.colors = game.limit = game.slack = game.mode = null;
game.seed = game.size = game.colors = game.limit = game.slack = 4;
game.persist = '';
game.board satisfies string | null;
game.error satisfies string | null;
game.ready satisfies Promise<void>;
[game.play(1), game.undo(), game.restore({})] satisfies boolean[];
game.check() satisfies 'complete' | 'incomplete' | 'strike' | 'deadlock' | 'ignored';
game.restart();
game.focus({ preventScroll: true });

const state: GameState = game.state!;
state.mode satisfies 'challenge' | 'practice';
state.status satisfies 'playing' | 'complete' | 'deadlocked';
[state.limit, state.optimum] satisfies (number | null)[];
[state.tiles, state.region, state.history] satisfies (readonly number[])[];
export const madeByHand: GameState = {
  puzzle: '2x2:0110,2',
  mode: 'challenge',
  status: 'playing',
  width: 2,
  height: 2,
  tiles: [0, 1, 1, 0],
  region: [0],
  history: [],
  limit: 2,
  optimum: null,
  strikes: 0,
  score: 0,
};

game.addEventListener('move', ({ detail }) => (detail.color + detail.gained) satisfies number);
game.addEventListener('strike', ({ detail }) => detail.reason satisfies 'unsolved' | 'over-limit');
export const scoreOf = (event: FloodItEventMap['complete']): number => event.detail.score;
export const props: JSX.IntrinsicElements['flood-it-5x5'] = {
  slack: 2,
  oncomplete: (event) => event.detail.score,
};

const board: Board = parseBoard('01/10');
const options: SolveOptions = { maxStates: 10 };
const asyncOptions: SolveAsyncOptions = { ...options, onProgress: (spent) => spent.toFixed() };
solve(board, options) satisfies Solution;
solveAsync(board, asyncOptions) satisfies Promise<Solution>;
verifyScore(state, formatBoard(board, 2)) satisfies number;
export const placeOf = (error: PuzzleError): unknown[] => [error.code, error.row, error.column];
game.messages = { check: '', goal: { one: '', other: '' } } satisfies Messages;
