import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { greedyRoute, parseBoard, playRoute } from 'flood-it-5x5/engine';
import { boards, holds } from '../support/properties.js';
import { flood, floodAll, isFlooded, regionOf } from '../support/reference.js';

const COLORS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const BOARD = parseBoard('012/120');

const gainOf = (board, color) => regionOf(flood(board, color)).length - regionOf(board).length;

const boardsWithRoutes = fc
  .tuple(boards(7, 10), fc.array(fc.nat(48), { maxLength: 40, size: 'max' }))
  .map(([board, picks]) => {
    const colors = picks.map((pick) => board.tiles[pick % board.tiles.length]);
    return [board, colors.filter((color, at) => color !== (colors[at - 1] ?? board.tiles[0]))];
  });

test('playRoute agrees with the reference, and leaves its arguments alone', () => {
  holds(300, boardsWithRoutes, ([board, route]) => {
    const after = floodAll(board, route);
    const frozen = Object.freeze({ ...board, tiles: Object.freeze(board.tiles) });
    assert.deepEqual(playRoute(frozen, Object.freeze(route)), {
      ...after,
      region: regionOf(after),
      flooded: isFlooded(after),
      gains: COLORS.map((color) => gainOf(after, color)),
      colors: COLORS.filter((color) => board.tiles.includes(color)),
    });
  });
});

test('a route played in two parts ends as it does in one', () => {
  holds(200, boardsWithRoutes, fc.nat(40), ([board, route], cut) => {
    const halfway = playRoute(board, route.slice(0, cut));
    assert.deepEqual(playRoute(halfway, route.slice(cut)), playRoute(board, route));
  });
  const halfway = playRoute(parseBoard('01/22'), [1]);
  assert.deepEqual(playRoute(halfway, [0]).tiles, [0, 0, 2, 2]);
  assert.throws(() => playRoute(halfway, [3]), /which has Blue \(0\), Coral \(1\), Gold \(2\)/);
});

test('playRoute names the first illegal move, wherever it stands', () => {
  holds(100, boardsWithRoutes, ([board, route]) => {
    const absent = COLORS.filter((color) => !board.tiles.includes(color));
    for (const illegal of [route.at(-1) ?? board.tiles[0], ...absent, -1, 10, 0.5, NaN]) {
      assert.throws(() => playRoute(board, [...route, illegal, 99]), {
        name: 'PuzzleError',
        code: 'moves',
        message: new RegExp(`^Move ${route.length + 1}, ${illegal}, is `),
      });
    }
  });
});

test('playRoute says what is wrong with a route that is not one', () => {
  for (const [moves, message] of [
    [undefined, 'A route is an array of color ids, not undefined.'],
    ['12', 'A route is an array of color ids, not "12".'],
    [{ moves: [1] }, 'A route is an array of color ids, not an object.'],
    [[1, '2'], 'Move 2, "2", is not a number.'],
    [[[1]], 'Move 1, an array, is not a number.'],
    [[1n], 'Move 1, 1n, is not a number.'],
    [Array(1), 'Move 1, undefined, is not a number.'],
    [Array(500).fill([1, 2]).flat(), 'Move 1000, 2, is past the limit of 999.'],
  ]) {
    assert.throws(() => playRoute(BOARD, moves), { name: 'PuzzleError', code: 'moves', message });
  }
});

test('typed arrays are played like arrays', () => {
  const typed = { ...BOARD, tiles: Uint8Array.from(BOARD.tiles) };
  assert.deepEqual(playRoute(typed, Uint8Array.of(1, 2)), playRoute(BOARD, [1, 2]));
  assert.deepEqual(greedyRoute(typed, 'largest-region'), [1, 2, 0]);
});

for (const [strategy, rate] of Object.entries({
  'largest-region': gainOf,
  'commonest-color': ({ tiles }, color) => tiles.filter((tile) => tile === color).length,
})) {
  test(`${strategy} plays its best color that gains, the lowest of equals, until it floods`, () => {
    holds(150, boards(7, 10), (board) => {
      const expected = [];
      for (let now = board; !isFlooded(now); now = flood(now, expected.at(-1))) {
        const gaining = COLORS.filter((color) => gainOf(now, color) > 0);
        expected.push(gaining.sort((one, other) => rate(now, other) - rate(now, one))[0]);
      }
      assert.deepEqual(greedyRoute(board, strategy), expected);
    });
  });
}

test('an unknown strategy is told the two that exist', () => {
  for (const strategy of ['optimal', 'toString', undefined, () => 1]) {
    assert.throws(() => greedyRoute(BOARD, strategy), {
      name: 'RangeError',
      message: /^strategy must be "largest-region" or "commonest-color", not /,
    });
  }
});

test('both functions refuse a malformed board', () => {
  for (const [board, code] of [
    ['012/120', 'not-a-board'],
    [{ ...BOARD, width: 1 }, 'size'],
    [{ ...BOARD, height: 3 }, 'tile-count'],
    [{ ...BOARD, tiles: [0, 1, 2, 1, 2, 10] }, 'not-a-color'],
  ]) {
    assert.throws(() => playRoute(board, []), { name: 'PuzzleError', code });
    assert.throws(() => greedyRoute(board, 'largest-region'), { name: 'PuzzleError', code });
  }
});
