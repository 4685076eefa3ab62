import assert from 'node:assert/strict';
import { test } from 'node:test';
import { check, newGame, play, scoreOf } from '../../dist/lib/engine/rules/game.js';
import { parsePuzzle } from '../../dist/lib/engine/notation/parse.js';
import { DEFAULT_BOARD } from '../../dist/lib/engine/settings/settings.js';
import { WINNING_ROUTES } from '../support/boards.js';
import { boardsByDepth, isFlooded, legalRoutes } from '../support/reference.js';

test('an independent search finds 415 boards, the first flooded one at depth 8', () => {
  const tiles = Array.from(DEFAULT_BOARD.replaceAll('/', ''), Number);
  const depths = [...boardsByDepth({ width: 5, tiles })];

  assert.equal(depths.flat().length, 415);
  assert.deepEqual(
    depths.map((boards) => boards.length),
    [1, 3, 3, 9, 13, 26, 56, 90, 91, 72, 45, 6],
  );
  assert.equal(
    depths.findIndex((boards) => boards.some(isFlooded)),
    8,
  );
});

test('of all 6,561 eight-move sequences, three score 1,000 and every other is a strike', () => {
  const start = newGame({ ...parsePuzzle(DEFAULT_BOARD), mode: 'challenge', limit: 8 });
  const results = legalRoutes([0, 1, 2, 3], 0, 8).map((route) => {
    const { game, outcome } = check(route.reduce(play, start));
    return { route: route.join(''), outcome, score: scoreOf(game) };
  });

  assert.equal(results.length, 6561);
  assert.deepEqual(
    results.filter(({ outcome, score }) => outcome !== 'strike' || score !== 0),
    WINNING_ROUTES.map((route) => ({ route, outcome: 'complete', score: 1000 })),
  );
});
