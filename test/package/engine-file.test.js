import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as entry from 'flood-it-5x5/engine';

const FILE = 'flood-it-5x5/dist/flood-it-5x5-engine.js';

test('the engine file stands alone, and is the engine entry', async () => {
  // A module at a data: address can resolve no path and no package.
  const code = readFileSync(new URL(import.meta.resolve(FILE)), 'base64');
  const alone = await import(`data:text/javascript;base64,${code}`);
  assert.deepEqual(Object.keys(alone), Object.keys(entry));

  const board = alone.generateBoard('alone', { width: 8, difficulty: 'hard' });
  assert.deepEqual(board, entry.generateBoard('alone', { width: 8, difficulty: 'hard' }));
  assert.deepEqual(await alone.solveAsync(board), entry.solve(board));
  assert.throws(() => alone.playRoute(board, [board.tiles[0]]), alone.PuzzleError);
});
