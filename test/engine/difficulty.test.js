import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { difficultyOf, formatBoard, generateBoard, parseBoard, solve } from 'flood-it-5x5/engine';
import { rateDifficulty } from '../../dist/lib/engine/analysis/difficulty.js';
import { judgeGreedyPlay } from '../../dist/lib/engine/analysis/sacrifices.js';
import { finish } from '../../dist/lib/engine/pausable.js';
import { DEFAULT_ROWS, LESSON_ROWS } from '../support/boards.js';
import { boards, holds } from '../support/properties.js';
import { fewestSacrifices, floodAll, isFlooded } from '../support/reference.js';

const LEVELS = ['easy', 'medium', 'hard'];
const readFixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');

function assertSacrifices(board, count) {
  const solution = solve(board);
  const { route, sacrifices } = finish(judgeGreedyPlay(board, solution));
  assert.deepEqual([difficultyOf(board), sacrifices.length], [LEVELS[Math.min(count, 2)], count]);
  assert.ok(route.length === solution.moves.length && isFlooded(floodAll(board, route)));
}

test('the reference boards are medium and hard', () => {
  assert.deepEqual(
    [DEFAULT_ROWS, LESSON_ROWS].map((rows) => difficultyOf(parseBoard(rows))),
    ['medium', 'hard'],
  );
});

test('120 boards have their known optimum and sacrifices', () => {
  const rows = readFixture('difficulty.tsv').trim().split('\n').slice(1);
  assert.equal(rows.length, 120);
  for (const [id, optimum, sacrifices] of rows.map((row) => row.split('\t'))) {
    assert.equal(solve(parseBoard(id)).moves.length, Number(optimum), id);
    assertSacrifices(parseBoard(id), Number(sacrifices));
  }
});

test('the sacrifices agree with brute force', () => {
  holds(150, boards(5, 5), (board) => assertSacrifices(board, fewestSacrifices(board)));
});

test('there is no difficulty without a proof', () => {
  const board = generateBoard('unproven', { width: 14, colors: 6 });
  assert.equal(finish(rateDifficulty(board, solve(board), 0)), null);
  assert.equal(difficultyOf(generateBoard('unproven', { width: 32, colors: 10 })), null);
});

test('every size and color count in the range gives a board at each level', () => {
  for (let width = 4; width <= 10; width++) {
    for (let height = 4; height <= 10; height++) {
      for (let colors = 3; colors <= 6; colors++) {
        for (const difficulty of LEVELS) {
          const board = generateBoard('range', { width, height, colors, difficulty });
          assert.deepEqual(
            [board.width, board.height, new Set(board.tiles).size, difficultyOf(board)],
            [width, height, colors, difficulty],
          );
          assert.ok(solve(board).moves.length > colors);
        }
      }
    }
  }
});

// Published puzzles depend on these. Add to them, and never change one.
test('each seed keeps its board at each difficulty', () => {
  for (const { seed, options, id } of JSON.parse(readFixture('generated-boards.json')))
    assert.equal(formatBoard(generateBoard(seed, options)), id);
});

test('with no difficulty a seed gives its released board, and a bad option is a RangeError', () => {
  assert.equal(formatBoard(generateBoard(' a ')), '5x5:2301330100021310200310213');
  for (const [options, message] of [
    [{ width: 33 }, /width must be/],
    [{ height: 2.5 }, /height must be/],
    [{ width: 2, colors: 5 }, /colors must be .* to 4/],
    [{ difficulty: 'brutal' }, /easy, medium or hard/],
    [{ width: 11, difficulty: 'easy' }, /sides of 4 to 10/],
    [{ colors: 2, difficulty: 'hard' }, /3 to 6 colors/],
  ])
    assert.throws(() => generateBoard('a', options), { name: 'RangeError', message });
});
