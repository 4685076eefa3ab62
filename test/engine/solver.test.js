import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { difficultyOf, formatBoard, parseBoard, solve, solveAsync } from 'flood-it-5x5/engine';
import { seededBoard } from '../../dist/lib/engine/generate/seeded-board.js';
import { Budget } from '../../dist/lib/engine/solver/budget.js';
import { instantLowerBound } from '../../dist/lib/engine/solver/search.js';
import { DEFAULT_ROWS, LESSON_ROWS, WINNING_ROUTES } from '../support/boards.js';
import { boards, holds } from '../support/properties.js';
import { fewestMoves, floodAll, isFlooded } from '../support/reference.js';

const floods = (board, { moves }) => isFlooded(floodAll(board, moves));

function assertExact(board) {
  const solution = solve(board);
  const fewest = fewestMoves(board);
  assert.ok(floods(board, solution));
  assert.deepEqual(
    [solution.moves.length, solution.lowerBound, solution.proven],
    [fewest, fewest, true],
  );
  assert.ok(instantLowerBound(board) <= fewest);
}

const BUDGETS = [0, 150, 600, 2500, 10_000, Infinity];

function assertTrueAtEveryBudget(board) {
  const fewest = fewestMoves(board);
  for (const maxStates of BUDGETS) {
    const solution = solve(board, { maxStates });
    assert.ok(floods(board, solution));
    assert.ok(solution.lowerBound <= fewest);
    assert.equal(solution.proven, solution.moves.length === solution.lowerBound);
  }
}

test('solves the two reference boards', () => {
  assert.ok(WINNING_ROUTES.includes(solve(parseBoard(DEFAULT_ROWS)).moves.join('')));
  assert.deepEqual(solve(parseBoard(LESSON_ROWS)), {
    moves: [0, 1, 2, 0, 1],
    lowerBound: 5,
    proven: true,
  });
});

test('agrees with brute force on random boards', () => holds(300, boards(5, 5), assertExact));

test('agrees with brute force where a set of nodes takes several words', () => {
  for (let seed = 0; seed < 6; seed++) {
    assertExact(seededBoard(String(seed), 8, 7, 4));
    assertExact(seededBoard(String(seed), 32, 3, 3));
  }
});

const PATTERNS = {
  stripes: (x) => x,
  diagonals: (x, y) => x + y,
  checkerboard: (x, y) => (x % 2) + 2 * (y % 2),
  rings: (x, y, width, height) => Math.min(x, y, width - 1 - x, height - 1 - y),
  spiral: (x, y, width, height) => {
    const [across, down] = [x - width / 2, y - height / 2];
    return Math.floor(Math.hypot(across, down) + (Math.atan2(down, across) / Math.PI + 1) * 1.5);
  },
};

for (const [name, colorAt] of Object.entries(PATTERNS)) {
  test(`agrees with brute force on ${name}, and keeps a true bound when the budget runs out`, () => {
    for (const [width, height] of [
      [2, 13],
      [13, 2],
      [5, 5],
      [7, 6],
    ]) {
      for (const colors of [2, 3, 4, 5]) {
        const tiles = Array.from(
          { length: width * height },
          (_, tile) => colorAt(tile % width, Math.floor(tile / width), width, height) % colors,
        );
        const board = { width, height, tiles };
        assertExact(board);
        assertTrueAtEveryBudget(board);
      }
    }
  });
}

test('agrees with brute force on boards two tiles wide', () => {
  for (let seed = 0; seed < 30; seed++)
    assertExact(seededBoard(String(seed), 2, (6 + seed / 2) | 0, 3 + (seed % 3)));
});

test('proves any board of 25 tiles, with ten colors too', () => {
  for (let seed = 0; seed < 100; seed++)
    assert.ok(solve(seededBoard(String(seed), 5, 5, 10)).proven);
});

test('under any budget the route floods and the bound is true', () => {
  let unproven = 0;
  holds(60, fc.string(), fc.nat(30_000), (seed, maxStates) => {
    const board = seededBoard(seed, 14, 14, 6);
    const solution = solve(board, { maxStates });
    const exact = solve(board);
    assert.ok(exact.proven && floods(board, solution));
    assert.ok(solution.lowerBound <= exact.lowerBound && exact.lowerBound <= solution.moves.length);
    assert.equal(solution.proven, solution.moves.length === solution.lowerBound);
    if (!solution.proven) unproven++;
  });
  assert.ok(unproven > 10, 'the budgets are small enough to bite');
});

test('a beam that holds only skipped moves still ends in a route', () => {
  const enclaves = parseBoard(
    '6x12:000000066666067676066666067676066666000000033333037777037333037366037366',
  );
  assert.ok(floods(enclaves, solve(enclaves, { maxStates: 0 })));

  // Hand-painted boards have walls and enclaves, which random ones lack.
  const rectangle = fc.tuple(fc.nat(11), fc.nat(11), fc.nat(5), fc.nat(5), fc.nat(9));
  holds(
    1500,
    fc.array(rectangle, { minLength: 10, maxLength: 40 }),
    fc.nat(40),
    (rectangles, maxStates) => {
      const covers =
        (tile) =>
        ([x, y, wide, tall]) =>
          tile % 12 >= x && tile % 12 <= x + wide && tile / 12 >= y && tile / 12 < y + tall + 1;
      const tiles = Array.from(
        { length: 144 },
        (_, tile) => rectangles.findLast(covers(tile))?.[4] ?? 0,
      );
      const board = { width: 12, height: 12, tiles };
      return floods(board, solve(board, { maxStates }));
    },
  );
});

test('the largest budget proves a 24×24 board that the default one leaves open', () => {
  const board = seededBoard('open', 24, 24, 6);
  const [first, longer] = [solve(board), solve(board, { maxStates: Infinity })];
  assert.deepEqual([first.proven, longer.proven], [false, true]);
  assert.ok(floods(board, longer));
  assert.ok(first.lowerBound <= longer.lowerBound && longer.lowerBound <= first.moves.length);
});

test('the largest board gets a route, and no claim of proof', () => {
  const board = seededBoard('largest', 32, 32, 10);
  const solution = solve(board);
  assert.ok(floods(board, solution));
  assert.equal(solution.proven, false);
});

test('a flooded board needs no move, and a malformed one is refused', () => {
  assert.deepEqual(solve({ width: 2, height: 2, tiles: [3, 3, 3, 3] }), {
    moves: [],
    lowerBound: 0,
    proven: true,
  });
  assert.throws(() => solve({ width: 2, height: 2, tiles: [0, 1] }), { code: 'tile-count' });
  assert.throws(() => solve(parseBoard('01/10'), { maxStates: NaN }), RangeError);
});

test('takes tiles in a typed array', () => {
  const board = parseBoard(DEFAULT_ROWS);
  for (const Typed of [Uint8Array, Int32Array, Float64Array])
    assert.deepEqual(solve({ ...board, tiles: Typed.from(board.tiles) }), solve(board));
});

test('names the cause of a malformed board, wherever one is taken', () => {
  const tiles = [0, 1, 1, 0];
  for (const [board, code, message] of [
    [null, 'not-a-board', /array of tiles/],
    ['01/10', 'not-a-board', /array of tiles/],
    [{ width: 2, height: 2, tiles: '0110' }, 'not-a-board', /array of tiles/],
    [{ height: 2, tiles }, 'size', /columns must be a whole number/],
    [{ width: 2, height: '2', tiles }, 'size', /rows must be a whole number/],
    [{ width: 2, height: 2, tiles: [0, 1, undefined, 0] }, 'not-a-color', /tiles\[2\]/],
  ]) {
    for (const use of [solve, difficultyOf, formatBoard])
      assert.throws(() => use(board), { name: 'PuzzleError', code, message });
  }
});

test('a budget is cut to 20 million states', () => {
  assert.equal(new Budget(Infinity).spend(1e7), 0.5);
});

test('solveAsync gives what solve gives, and reports rising progress', async () => {
  const board = seededBoard('async', 24, 24, 6);
  const reports = [];
  const solution = await solveAsync(board, { onProgress: (spent) => reports.push(spent) });
  assert.deepEqual(solution, solve(board));
  assert.deepEqual(
    reports,
    reports.toSorted((a, b) => a - b),
  );
  assert.ok(reports[0] >= 0 && reports.at(-1) <= 1);
});

test('solveAsync stops when its signal aborts', async () => {
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  await assert.rejects(solveAsync(seededBoard('abort', 32, 32, 10), options), {
    name: 'AbortError',
  });
});
