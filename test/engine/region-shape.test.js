import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { floodTree } from '../../dist/lib/engine/analysis/flood-tree.js';
import { neighborsOf } from '../../dist/lib/engine/rules/board.js';
import { replay } from '../../dist/lib/engine/rules/flood.js';
import { regionPath } from '../../dist/lib/view/board/region-path.js';
import { boards, holds } from '../support/properties.js';

/** Boards, each with some moves in its own colors. */
const runs = fc
  .tuple(boards(8, 4), fc.array(fc.nat(), { maxLength: 12 }))
  .map(([board, picks]) => [board, picks.map((pick) => board.tiles[pick % board.tiles.length])]);

/** Casts a ray to the right, and counts the sides that it crosses. Each curve is taken as straight. */
function isInside(path, x, y) {
  let crossings = 0;
  for (const loop of path.split('Z').filter(Boolean)) {
    const points = loop
      .match(/[MLA][^MLA]+/g)
      .map((step) => step.slice(1).split(' ').slice(-2).map(Number));
    for (const [at, [fromX, fromY]] of points.entries()) {
      const [, toY] = points[(at + 1) % points.length];
      if (fromX > x && fromY < y !== toY < y) crossings++;
    }
  }
  return crossings % 2 === 1;
}

test('the region’s path holds the center of each of its tiles, and of no other', () => {
  holds(500, runs, ([board, moves]) => {
    const position = replay(board, moves);
    const path = regionPath(position);
    const inside = [...board.tiles.keys()].filter((tile) =>
      isInside(path, (tile % board.width) + 0.5, Math.floor(tile / board.width) + 0.5),
    );
    assert.deepEqual(inside, position.region);
  });
});

test('each tile falls in the move that takes it, from a neighbor that fell before it', () => {
  holds(300, runs, ([board, moves]) => {
    const arrivals = floodTree(board, moves);
    for (let played = 0; played <= moves.length; played++) {
      const fallen = arrivals.filter(({ move }) => move <= played).map(({ tile }) => tile);
      assert.deepEqual(
        fallen.sort((a, b) => a - b),
        replay(board, moves.slice(0, played)).region,
      );
    }
    for (const [at, { tile, from }] of [...arrivals.entries()].slice(1)) {
      assert.ok(neighborsOf(board, tile).includes(from));
      assert.ok(arrivals.slice(0, at).some((earlier) => earlier.tile === from));
    }
  });
});
