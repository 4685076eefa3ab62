import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { seededBoard } from '../../dist/lib/engine/generate/seeded-board.js';
import { localDate, readSettings } from '../../dist/lib/engine/settings/settings.js';
import { DEFAULT_ID } from '../support/boards.js';
import { holds } from '../support/properties.js';

const read = (settings) => readSettings(settings, '2026-03-01');

test('a generated board has its size and every color asked for', () => {
  const side = fc.integer({ min: 2, max: 32 });
  holds(
    300,
    fc.string({ unit: 'binary' }),
    side,
    side,
    fc.integer({ min: 2, max: 10 }),
    (seed, width, height, colors) => {
      fc.pre(colors <= width * height);
      const { tiles } = seededBoard(seed, width, height, colors);
      assert.equal(tiles.length, width * height);
      assert.deepEqual([...new Set(tiles)].sort(), [...Array(colors).keys()]);
    },
  );
});

test('the days of a year give different boards', () => {
  const days = Array.from({ length: 365 }, (_, day) => localDate(new Date(2026, 0, 1 + day)));
  assert.equal(new Set(days.map((day) => seededBoard(day, 5, 5, 4).tiles.join(''))).size, 365);
});

test('daily is the local date, at either end of the day', () => {
  process.env.TZ = 'Pacific/Auckland';
  assert.equal(localDate(new Date(2026, 2, 1, 0, 0)), '2026-03-01');
  assert.equal(localDate(new Date(2026, 2, 1, 23, 59)), '2026-03-01');
  assert.deepEqual(read({ seed: ' Daily ' }), read({ seed: '2026-03-01' }));
});

test('case, spaces and blanks do not matter', () => {
  const { board, mode } = read({ seed: 'a', size: ' 7 X 5 ', mode: ' Practice ', board: ' ' });
  assert.deepEqual([board.width, board.height, mode], [7, 5, 'practice']);
});

test('limit overrides a game ID’s own, and practice ignores limit and slack', () => {
  assert.equal(read({ board: DEFAULT_ID, limit: '10' }).limit, 10);
  assert.equal(
    read({ board: DEFAULT_ID, limit: 'abc', slack: '-1', mode: 'practice' }).limit,
    null,
  );
});

test('slack conflicts with a limit given either way', () => {
  assert.throws(() => read({ board: DEFAULT_ID, slack: '0' }), { code: 'conflict' });
  assert.throws(() => read({ limit: '9', slack: '1' }), { code: 'conflict' });
});
