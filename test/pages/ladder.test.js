import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { generateBoard, parseBoard, playRoute, solve } from 'flood-it-5x5/engine';
import { instantLowerBound } from '../../dist/lib/engine/solver/search.js';
import { DEFAULT_ROWS } from '../support/boards.js';

/** The exact chance of a win for a player who picks at random among the colors that gain tiles. */
function luckOf(board, limit) {
  let won = 0;
  let layer = [{ now: playRoute(board, []), chance: 1 }];
  for (let left = limit - 1; left >= 0; left--) {
    const reached = new Map();
    for (const { now, chance } of layer) {
      const colors = now.colors.filter((color) => now.gains[color] > 0);
      for (const next of colors.map((color) => playRoute(now, [color]))) {
        const [key, share] = [next.region.join(), chance / colors.length];
        if (next.flooded) won += share;
        else if (reached.has(key)) reached.get(key).chance += share;
        else if (instantLowerBound(next) <= left) reached.set(key, { now: next, chance: share });
      }
    }
    layer = [...reached.values()];
  }
  return won;
}

function measure(board, slack = 0) {
  const moves = solve(board).moves.length;
  return {
    size: board.width,
    colors: new Set(board.tiles).size,
    moves,
    luck: luckOf(board, moves + slack),
  };
}

const levels = JSON.parse(readFileSync('src/pages/home/ladder.json', 'utf8')).map(
  ({ seed, size, colors, slack = 0 }) =>
    measure(generateBoard(seed, { width: Number(size), colors: Number(colors) }), Number(slack)),
);

test('each level is no smaller than the last, takes more moves, and is won less often by luck', (t) => {
  t.diagnostic(levels.map(({ luck }) => luck.toPrecision(2)).join(' '));
  for (const [at, level] of levels.slice(1).entries()) {
    const { size, colors, moves, luck } = levels[at];
    assert.ok(
      level.size >= size && level.colors >= colors && level.moves > moves && level.luck < luck,
      `level ${at + 2}`,
    );
  }
  assert.ok(levels[0].luck > 0.5 && levels.at(-1).luck < 0.0001 && levels.at(-1).luck > 0);
});

test('level 6, where a win on the original leads, is the first that is harder than it', () => {
  const original = measure(parseBoard(DEFAULT_ROWS));
  assert.equal(
    levels.findIndex(({ luck, moves }) => luck < original.luck && moves > original.moves) + 1,
    6,
  );
});
