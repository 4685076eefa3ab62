// A program written against release 8f7280e. It must compile, unchanged, against every later one.
// It holds what that release added to the types that consumer.ts uses.
import { FloodItElement, type FloodItEventMap, type GameState } from 'flood-it-5x5';
import * as unregistered from 'flood-it-5x5/element';
import {
  difficultyOf,
  formatBoard,
  generateBoard,
  PuzzleError,
  solve,
  solveAsync,
  type Board,
  type Difficulty,
} from 'flood-it-5x5/engine';
import 'flood-it-5x5/lang/es';
import 'flood-it-5x5/lang/fr';
import 'flood-it-5x5/react';
import 'flood-it-5x5/svelte';
import 'flood-it-5x5/vue';
import type { JSX } from 'react';
import type { SvelteHTMLElements } from 'svelte/elements';
import type { GlobalComponents } from 'vue';

const game: unregistered.FloodItElement = new FloodItElement();
game.mode = 'diagram';
game.mode = 'replay';
game.difficulty = 'hard';
game.moves = 102;
game.mode = game.difficulty = game.moves = game.size = String('from a form');
game.difficulty = game.moves = game.messages = null;
game.persist = true;
game.messages = { check: '', goal: { zero: '', two: '', few: '', many: '', other: '' } };

export function read({
  board,
  difficulty,
  mode,
  seed,
  size,
  colors,
  limit,
  slack,
  moves,
  persist,
  messages,
  state,
}: FloodItElement): void {
  [board, difficulty, mode] satisfies (string | null)[];
  [seed, size, colors, limit, slack, moves] satisfies (string | number | null)[];
  persist satisfies boolean | string;
  messages satisfies Partial<unregistered.Messages> | null;
  state satisfies unregistered.GameState | null;
  state?.mode satisfies 'challenge' | 'practice' | undefined;
}

export class Subclass extends FloodItElement {
  override play(color: number): boolean {
    return super.play(color);
  }
}

const types = ['move', 'strike', 'deadlock', 'complete', 'undo', 'restart'] as const;
const scoreOf = ({ detail }: FloodItEventMap[(typeof types)[number]]): number => detail.score;
for (const type of types satisfies readonly (keyof unregistered.FloodItEventMap)[]) {
  game.addEventListener(type, scoreOf, { once: true });
  game.removeEventListener(type, scoreOf);
}
game.addEventListener('click', (event) => event.clientX);

const props = {
  seed: 'daily',
  size: '7x5',
  colors: 5,
  difficulty: 'easy',
  limit: null,
  slack: 1,
  mode: 'replay',
  moves: 'optimal',
  board: undefined,
  persist: true,
  messages: { check: '' },
} as const;
type ReactProps = JSX.IntrinsicElements['flood-it-5x5'];
type SvelteProps = SvelteHTMLElements['flood-it-5x5'];
type VueElement = InstanceType<GlobalComponents['flood-it-5x5']>;
type VueProps = VueElement['$props'];

// A spread may hold names that its target lacks, so each name is also looked up.
export const inReact: Pick<ReactProps, keyof typeof props | `on${keyof FloodItEventMap}`> = {
  ...props,
  onmove: (event) => event.detail.gained,
};
export const inSvelte: Pick<
  SvelteProps,
  keyof typeof props | `${'on' | 'on:'}${keyof FloodItEventMap}`
> = {
  ...props,
  onstrike: (event) => event.detail.reason,
  'on:complete': (event) => event.detail satisfies GameState,
};
export const inVue: Pick<VueProps, keyof typeof props | `on${Capitalize<keyof FloodItEventMap>}`> =
  {
    ...props,
    onComplete: (event) => event.detail.score,
  };
export const fromRef = (element: VueElement): FloodItElement => element;

const difficulty: Difficulty = 'medium';
const board: Board = generateBoard('a', { width: 6, height: 4, colors: 5, difficulty });
generateBoard('a') satisfies { width: number; height: number; tiles: ArrayLike<number> };
difficultyOf(board) satisfies 'easy' | 'medium' | 'hard' | null;
export const ranks: Record<Difficulty, number> = { easy: 0, medium: 1, hard: 2 };
formatBoard(board) satisfies string;
solve(board) satisfies { moves: readonly number[]; lowerBound: number; proven: boolean };
void solveAsync(board, { signal: new AbortController().signal });
new PuzzleError('size', '', 1, 1) satisfies Error & { code: string; row?: number; column?: number };
