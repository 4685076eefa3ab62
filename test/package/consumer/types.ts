import { FloodItElement, type FloodItEventMap, type GameState, type Messages } from 'flood-it-5x5';
import { FloodItElement as Unregistered } from 'flood-it-5x5/element';
import { greedyRoute, playRoute } from 'flood-it-5x5/dist/flood-it-5x5-engine.js';
import { parseBoard, solve, type Solution } from 'flood-it-5x5/engine';
import 'flood-it-5x5/lang/es';
import type { JSX } from 'react';

const game: FloodItElement = document.createElement('flood-it-5x5');
export const element: Unregistered = game;
export const state: GameState | null = game.state;
export const solution: Solution = solve(parseBoard('01/10'));

const played = playRoute(parseBoard('01/10'), solution.moves);
[played.gains, played.region, greedyRoute(played, 'largest-region')] satisfies number[][];
// @ts-expect-error: there is no such strategy
greedyRoute(played, 'optimal');

game.addEventListener('complete', (event) => {
  event.detail.score satisfies number;
  // @ts-expect-error: a score is no string
  event.detail.score satisfies string;
  // @ts-expect-error: there is no such field
  void event.detail.points;
});
game.addEventListener('step', ({ detail }) => {
  [detail.step, detail.moves[0], detail.tiles[0], detail.region[0]] satisfies number[];
  // @ts-expect-error: a replay has no score
  void detail.score;
});
game.removeEventListener('step', (event: FloodItEventMap['step']) => event.detail.step);
game.step = '3';
game.step satisfies number | null;
game.highlight = game.state!.region;
export const replayProps: JSX.IntrinsicElements['flood-it-5x5'] = {
  step: '3',
  highlight: [1, 2],
  onstep: (event) => event.detail.step,
};
game.addEventListener('click', (event) => event.clientX);
game.removeEventListener('move', (event: FloodItEventMap['move']) => event.detail.gained);

// @ts-expect-error: the names are not claimed globally
document.addEventListener('complete', (event) => event.detail);
game.daily satisfies { date: string; streak: number; best: number; won: number } | null;
// @ts-expect-error: state is read-only
game.state = null;

game.messages = { check: 'Done', goal: { one: 'One', other: 'Many' } };
// @ts-expect-error: there is no such text
game.messages = { chek: 'Done' };
// @ts-expect-error: a whole language needs every key
export const unfinished: Required<Messages> = { check: 'Done' };

game.form?.reset();
[game.checkValidity(), game.validity.valueMissing, game.required] satisfies boolean[];
export const field: JSX.IntrinsicElements['flood-it-5x5'] = {
  name: 'answer',
  required: true,
  disabled: false,
  onChange: (event) => event.currentTarget.value satisfies string,
};
// @ts-expect-error: the value is read-only
export const given: JSX.IntrinsicElements['flood-it-5x5'] = { value: '' };

// @ts-expect-error: a limit is no boolean
export const props: JSX.IntrinsicElements['flood-it-5x5'] = { limit: true };
// @ts-expect-error: an answer is no prop
export const answer: JSX.IntrinsicElements['flood-it-5x5'] = { state: null };
// @ts-expect-error: nor is a method
export const method: JSX.IntrinsicElements['flood-it-5x5'] = { undo: () => true };
