import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { formatBoard } from 'flood-it-5x5/engine';
import { seededBoard } from '../../dist/lib/engine/generate/seeded-board.js';
import {
  decodeRun,
  encodeRun,
  isFromLaterRelease,
} from '../../dist/lib/engine/saved/run-format.js';
import { toMoves } from '../support/boards.js';

// One sample of each format version, as it was stored. Add to these, and never change one.
const samples = JSON.parse(readFileSync('test/fixtures/saved-runs.json', 'utf8'));

for (const { version, text, run } of samples) {
  test(`opens format ${version}`, () => assert.deepEqual(decodeRun(text), run));
}

test('writes the newest format', () =>
  assert.equal(encodeRun(samples.at(-1).run), samples.at(-1).text));

test('the largest run fits SCORM’s 4,096 characters', () => {
  const puzzle = formatBoard(seededBoard('full', 32, 32, 10), 999);
  const run = { ...samples[0].run, puzzle, history: toMoves('123'.repeat(333)) };
  assert.ok(encodeRun(run).length <= 4096);
  assert.deepEqual(decodeRun(encodeRun(run)), run);
});

test('tells a later release’s data from damaged data', () => {
  const later = samples[0].text.replace(/^1/, '99');
  assert.deepEqual([decodeRun(later), isFromLaterRelease(later)], [null, true]);
  for (const text of ['', '{}', '42', '1|broken', `${samples[0].text}x`]) {
    assert.deepEqual([decodeRun(text), isFromLaterRelease(text)], [null, false]);
  }
});
