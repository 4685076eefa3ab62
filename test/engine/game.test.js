import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { check, newGame, play, undo } from '../../dist/lib/engine/rules/game.js';
import { parsePuzzle } from '../../dist/lib/engine/notation/parse.js';
import { restore } from '../../dist/lib/engine/rules/restore.js';
import { stateOf } from '../../dist/lib/engine/rules/state.js';
import { DEFAULT_ID } from '../support/boards.js';
import { boards, holds } from '../support/properties.js';
import { floodAll, isFlooded, regionOf } from '../support/reference.js';

const FRESH = { history: [], strikes: 0, status: 'playing' };

/** The rules as a table of cases, to hold the engine against. */
function modelStep({ board, limit }, run, action) {
  const { history, strikes, status } = run;
  const now = floodAll(board, history);
  if (action === 'restart') return FRESH;
  if (status !== 'playing' && (limit !== null || action !== 'undo')) return run;
  if (action === 'undo') return { ...run, history: history.slice(0, -1), status: 'playing' };
  if (action === 'check') {
    if (limit === null || (!isFlooded(now) && history.length < limit)) return run;
    if (isFlooded(now) && history.length <= limit) return { ...run, status: 'complete' };
    return { history, strikes: strikes + 1, status: strikes === 1 ? 'deadlocked' : 'playing' };
  }
  if (action === now.tiles[0] || !board.tiles.includes(action)) return run;
  const isDone = limit === null && isFlooded(floodAll(now, [action]));
  return { ...run, history: [...history, action], status: isDone ? 'complete' : 'playing' };
}

function engineStep(game, action) {
  if (action === 'restart') return newGame(game.puzzle);
  if (action === 'check') return check(game).game;
  return (action === 'undo' ? undo(game) : play(game, action)) ?? game;
}

const puzzles = fc
  .record({
    board: boards(4, 4),
    limit: fc.option(fc.integer({ min: 1, max: 8 })),
  })
  .map((puzzle) => ({ ...puzzle, mode: puzzle.limit ? 'challenge' : 'practice' }));
const actions = fc.array(
  fc.oneof(
    { arbitrary: fc.nat(9), weight: 8 },
    fc.constant('check'),
    fc.constantFrom('undo', 'undo', 'restart'),
  ),
  { minLength: 30, maxLength: 80 },
);

test('random actions give what a simple model of the rules gives, and restore accepts each state', () => {
  const met = new Set();
  holds(400, puzzles, actions, (puzzle, list) => {
    let game = newGame(puzzle);
    let run = FRESH;
    for (const action of list) {
      game = engineStep(game, action);
      run = modelStep(puzzle, run, action);
      const state = stateOf(game, null);
      const { history, strikes, status, tiles, region, score, mode } = state;
      const now = floodAll(puzzle.board, run.history);

      assert.deepEqual({ history, strikes, status }, run);
      assert.deepEqual({ tiles, region }, { tiles: now.tiles, region: regionOf(now) });
      assert.equal(score, status === 'complete' && mode === 'challenge' ? 1000 : 0);
      assert.deepEqual(restore(puzzle, JSON.parse(JSON.stringify(state))), game);
      met.add(`${mode} ${status}`);
    }
  });
  assert.equal(met.size, 5, 'the actions reach every status of both modes');
});

test('after Coral the default region is tiles 0, 1, 5 and 6', () => {
  assert.deepEqual(stateOf(play(newGame(parsePuzzle(DEFAULT_ID)), 1), null).region, [0, 1, 5, 6]);
});

test('a run holds 999 moves', () => {
  let game = newGame(parsePuzzle(DEFAULT_ID));
  for (let move = 0; move < 999; move++) game = play(game, 1 + (move % 2));
  assert.equal(game.history.length, 999);
  assert.equal(play(game, 3), null);
});

test('undo takes back as many moves as it is asked to, and refuses none or too many', () => {
  const game = [1, 0, 2].reduce(play, newGame(parsePuzzle(DEFAULT_ID)));
  assert.deepEqual([undo(game, 2).history, undo(game, 3).history], [[1], []]);
  assert.deepEqual([undo(game, 0), undo(game, -1), undo(game, 4)], [null, null, null]);
});
