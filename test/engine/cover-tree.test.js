import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { countBits, transpose } from '../../dist/lib/engine/solver/bits.js';
import { CoverTree } from '../../dist/lib/engine/solver/cover-tree.js';
import { holds } from '../support/properties.js';

const word = fc.noBias(fc.integer());
const bitOf = (bits, index) => (bits >>> index) & 1;
const INDICES = [...Array(32).keys()];

test('counts the bits of any integer', () =>
  holds(200, fc.integer(), (bits) => {
    assert.equal(countBits(bits), INDICES.filter((index) => bitOf(bits, index)).length);
  }));

test('mirrors each square of 32 words', () =>
  holds(20, fc.array(word, { minLength: 96, maxLength: 96 }), (words) => {
    const mirrored = transpose(Int32Array.from(words));
    for (const square of [0, 32, 64])
      for (const row of INDICES)
        for (const column of INDICES)
          assert.equal(bitOf(mirrored[square + row], column), bitOf(words[square + column], row));
  }));

test('the tree finds a covering state exactly when a look at every state does', () => {
  // A few nodes at the ends of three words, so that covering is common. All reach node 0.
  const state = fc
    .tuple(word, word, word)
    .map(([first, second, third]) =>
      Int32Array.of((first & 0x80000006) | 1, second & 0xc0000003, third & 0x80000001),
    );
  const answers = new Set();
  holds(200, fc.array(state, { minLength: 60, maxLength: 60 }), (states) => {
    const tree = new CoverTree(3, states.length);
    const kept = [];
    for (const next of states) {
      const isCovered = kept.some((one) => next.every((bits, at) => !(bits & ~one[at])));
      assert.equal(tree.covers(next), isCovered);
      answers.add(isCovered);
      if (isCovered) continue;
      tree.add(next);
      kept.push(next);
    }
  });
  assert.equal(answers.size, 2);
});
