import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { verifyScore } from 'flood-it-5x5/engine';
import { parsePuzzle } from '../../dist/lib/engine/notation/parse.js';
import { restore } from '../../dist/lib/engine/rules/restore.js';
import { DEFAULT_ID, GREEDY, MISS, toMoves, WIN, WINNING_ROUTES } from '../support/boards.js';
import { holds } from '../support/properties.js';

const NO_LIMIT = DEFAULT_ID.replace(',8', '');
const win = {
  puzzle: DEFAULT_ID,
  mode: 'challenge',
  history: toMoves(WIN),
  strikes: 0,
  status: 'complete',
};

test('each winning route earns 1,000, after a first strike too', () => {
  for (const route of WINNING_ROUTES) {
    assert.equal(verifyScore({ ...win, history: toMoves(route) }, DEFAULT_ID), 1000);
  }
  assert.equal(verifyScore({ ...win, strikes: 1 }, DEFAULT_ID), 1000);
});

test('a win on another board, under another limit or in practice earns 0', () => {
  assert.equal(verifyScore(win, `${NO_LIMIT},9`), 0);
  assert.equal(verifyScore({ ...win, puzzle: `${NO_LIMIT},9` }, DEFAULT_ID), 0);
  assert.equal(verifyScore({ ...win, puzzle: '2x2:0111,8', history: [1] }, DEFAULT_ID), 0);
  assert.equal(verifyScore({ ...win, puzzle: NO_LIMIT, mode: 'practice' }, NO_LIMIT), 0);
  assert.equal(verifyScore({ ...win, status: 'playing', score: 1000 }, DEFAULT_ID), 0);
  assert.equal(verifyScore(win, 'no such puzzle'), 0);
});

const IMPOSSIBLE = {
  'a win that does not flood': { history: toMoves(MISS) },
  'a win over the limit': { history: toMoves(GREEDY) },
  'a win after two strikes': { strikes: 2 },
  'a deadlock on a winning position': { strikes: 2, status: 'deadlocked' },
  'a deadlock with one strike': { history: toMoves(MISS), strikes: 1, status: 'deadlocked' },
  'a deadlock before the limit': { history: [1], strikes: 2, status: 'deadlocked' },
  'two strikes and still playing': { history: toMoves(MISS), strikes: 2, status: 'playing' },
  'the region’s own color as a move': { history: [1, 1], status: 'playing' },
  'a color off the palette': { history: [7], status: 'playing' },
  'colors as text': { history: [...WIN] },
  'holes in the history': { history: new Array(3), status: 'playing' },
  '1,000 moves': { history: toMoves('12'.repeat(500)), status: 'playing' },
  'another mode': { mode: 'practice' },
};

for (const [name, changes] of Object.entries(IMPOSSIBLE)) {
  test(`restore refuses ${name}`, () => {
    assert.equal(restore(parsePuzzle(DEFAULT_ID), { ...win, ...changes }), null);
  });
}

test('restore refuses a practice run that plays on after flooding', () => {
  const run = { ...win, puzzle: NO_LIMIT, mode: 'practice' };
  assert.equal(restore(parsePuzzle(NO_LIMIT), run).status, 'complete');
  assert.equal(restore(parsePuzzle(NO_LIMIT), { ...run, history: toMoves(`${WIN}0`) }), null);
});

test('any value at all is refused without an exception', () => {
  holds(500, fc.anything(), fc.constantFrom(...Object.keys(win)), (value, field) => {
    assert.equal(restore(parsePuzzle(DEFAULT_ID), value), null);
    const restored = restore(parsePuzzle(DEFAULT_ID), { ...win, [field]: value });
    assert.ok(restored === null || (field === 'strikes' && [0, 1].includes(value)));
  });
});
