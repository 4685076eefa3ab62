import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { parseBoard, solve } from 'flood-it-5x5/engine';
import { takeCensus } from '../../dist/lib/engine/analysis/census.js';
import { findHint } from '../../dist/lib/engine/analysis/hint.js';
import { reviewRun } from '../../dist/lib/engine/analysis/losing-move.js';
import { improve, analyzeBoard } from '../../dist/lib/engine/analysis/board-analysis.js';
import { newGame, play, practiceOn } from '../../dist/lib/engine/rules/game.js';
import { seededBoard } from '../../dist/lib/engine/generate/seeded-board.js';
import { finish } from '../../dist/lib/engine/pausable.js';
import { DEFAULT_ROWS, LESSON_ROWS, toMoves } from '../support/boards.js';
import { boards, holds } from '../support/properties.js';
import {
  boardsByDepth,
  fewestMoves,
  floodAll,
  isFlooded,
  legalRoutes,
} from '../support/reference.js';

function analysisOf(rows) {
  const board = parseBoard(rows);
  const { largestRegion, commonestColor, census } = finish(analyzeBoard(board, solve(board)));
  return { largestRegion, commonestColor, census };
}

test('the default board', () => {
  assert.deepEqual(analysisOf(DEFAULT_ROWS), {
    largestRegion: toMoves('123210231'),
    commonestColor: toMoves('1232013023'),
    census: {
      boardsByDepth: [1, 3, 3, 9, 13, 26, 56, 90, 91, 72, 45, 6],
      firstFlood: { depth: 8, routes: 3 },
      isWhole: true,
    },
  });
});

test('the lesson board', () => {
  assert.deepEqual(analysisOf(LESSON_ROWS), {
    largestRegion: toMoves('021012'),
    commonestColor: toMoves('1012101'),
    census: {
      boardsByDepth: [1, 2, 4, 7, 13, 17, 10, 5, 4, 1],
      firstFlood: { depth: 5, routes: 1 },
      isWhole: true,
    },
  });
});

test('the census agrees with brute force', () => {
  holds(80, boards(4, 4), (board) => {
    const depth = fewestMoves(board);
    const routes = legalRoutes([...new Set(board.tiles)], board.tiles[0], depth);
    assert.deepEqual(finish(takeCensus(board)), {
      boardsByDepth: [...boardsByDepth(board)].map((boards) => boards.length),
      firstFlood: {
        depth,
        routes: routes.filter((route) => isFlooded(floodAll(board, route))).length,
      },
      isWhole: true,
    });
  });
});

test('a census that runs out keeps only the depths that it finished', () => {
  assert.deepEqual(finish(takeCensus(parseBoard(DEFAULT_ROWS), 60)), {
    boardsByDepth: [1, 3, 3, 9, 13],
    firstFlood: null,
    isWhole: false,
  });
});

test('the first losing move is the one that brute force finds, and the better color is better', () => {
  holds(150, boards(4, 4), fc.array(fc.nat(), { maxLength: 6 }), (board, picks) => {
    const history = [];
    for (const pick of picks) {
      const now = floodAll(board, history);
      const colors = [...new Set(board.tiles)].filter((color) => color !== now.tiles[0]);
      if (!isFlooded(now)) history.push(colors[pick % colors.length]);
    }
    const loses = (moves) =>
      moves.length + fewestMoves(floodAll(board, moves)) > fewestMoves(board);
    const index = history.findIndex((_, at) => loses(history.slice(0, at + 1)));

    const review = finish(reviewRun(board, history, solve(board)));
    if (index < 0) return review === 'none';
    return review.index === index && !loses([...history.slice(0, index), review.better]);
  });
});

test('no move is called losing without a proof', () => {
  const board = seededBoard('review', 14, 14, 6);
  const optimal = solve(board);
  const other = [0, 1, 2].find((color) => color !== board.tiles[0] && color !== optimal.moves[0]);
  assert.equal(finish(reviewRun(board, [other], { ...optimal, proven: false })), 'unknown');
  assert.equal(finish(reviewRun(board, [other], optimal, 0)), 'unknown');
});

test('a shorter route replaces an unproven one, and is proven if it meets the bound', () => {
  const found = { moves: [1, 2, 3, 1], lowerBound: 2, proven: false };
  assert.equal(improve(found, [3, 2, 1, 3]), found);
  assert.deepEqual(improve(found, [1, 2, 3]), { moves: [1, 2, 3], lowerBound: 2, proven: false });
  assert.equal(improve(found, [1, 2]).proven, true);
});

test('following hints without a proof, each promises fewer moves than the last', () => {
  let game = [5, 4, 6, 7, 5, 4, 8].reduce(play, newGame(practiceOn(seededBoard('h', 32, 32, 10))));
  const known = [];
  for (let promised = Infinity, hints = 0; hints < 8; hints++) {
    const { moves } = finish(findHint(game, known));
    assert.ok(
      moves.length < promised &&
        isFlooded(floodAll(game.puzzle.board, [...game.history, ...moves])),
    );
    known.push([...game.history, ...moves]);
    promised = moves.length;
    game = play(game, moves[0]);
  }
});
