import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { parseBoard } from 'flood-it-5x5/engine';
import { readMoves } from '../../dist/lib/engine/notation/moves.js';
import { ENGLISH_LABELS } from '../../dist/lib/engine/rules/color-labels.js';
import { labelsWith, readPalette } from '../../dist/lib/engine/settings/palette.js';

const TEN_COLORS = parseBoard('01234/56789');
const labelsOf = (text) => labelsWith(readPalette(text), ENGLISH_LABELS);
const lettersOf = (text) => labelsOf(text).letters.join('');

test('an entry has a name, a color, both or neither, as people write them', () => {
  const text =
    ' Red #B3202F, Sky  blue: #8cf,, #f08a24,Mint\n,#000 Ink, Rose=#fbc,Tan#d2b48c，Ash - #999, Sea (#088);';
  assert.deepEqual(
    readPalette(text).map(({ name, fill }) => [name, fill]),
    [
      ['Red', '#b3202f'],
      ['Sky blue', '#88ccff'],
      [undefined, undefined],
      [undefined, '#f08a24'],
      ['Mint', undefined],
      ['Ink', '#000000'],
      ['Rose', '#ffbbcc'],
      ['Tan', '#d2b48c'],
      ['Ash', '#999999'],
      ['Sea', '#008888'],
    ],
  );
});

test('a wrong entry is named, with its cause', () => {
  for (const [text, message] of [
    ['Red #b3202', /entry 1, "Red #b3202", has no hex color/],
    ['Red, Glass #ffffff80', /entry 2, "Glass #ffffff80", has no hex color/],
    ['Red b3202f', /entry 1, "Red b3202f", has no hex color/],
    ['Red f00', /entry 1, "Red f00", has no hex color/],
    ['White ffffff', /entry 1, "White ffffff", has no hex color/],
    ['Red; Mint', /entry 1, .* is more than one color/],
    ['Red rgb(179, 32, 47)', /entry 1, "Red rgb\(179", has no hex color/],
    ['#f00;background:red', /entry 1, .* has no hex color/],
    ['Red #f00 Blue #00f', /entry 1, .* is more than one color/],
    ['Red, Mint, RED', /entry 3, "RED", is the name of entry 1 too/],
    ['a,b,c,d,e,f,g,h,i,j,k', /entry 11, "k", is one too many/],
    [`Red, ${'long'.repeat(6)}`, /entry 2, .* has a name of over 20 characters/],
  ]) {
    assert.throws(() => readPalette(text), { code: 'palette', message }, text);
  }
});

test('a color’s letter is the first of its name that is still free', () => {
  assert.equal(lettersOf('Red, Mint, , #f08a24'), 'RMGTVLPNWS');
  assert.equal(lettersOf('Green, grey, , ébène'), 'GROÉVLPNWS');
  assert.equal(lettersOf('a, aa, 🍎, 青'), 'AB🍎青VLPNWS');
  assert.equal(lettersOf('#000, #fff'), 'BCGTVLPNWS');
});

test('moves take the names and letters that are on the screen, and no others', () => {
  const labels = labelsOf('Sky, Sky blue, Red (dark), 🍎');
  for (const text of ['sky  BLUE, Sky, red (dark) 🍎', 'K S R 🍎', 'k,s,r,🍎', '1023'])
    assert.deepEqual(readMoves(text, TEN_COLORS, labels), [1, 0, 2, 3], text);
  assert.throws(() => readMoves('Coral', TEN_COLORS, labels), /such as Sky, Sky blue, Red/);
});

test('any ten names get ten letters, and a route reads back from either', () => {
  const name = fc.stringMatching(/^[g-jé][g-jé .+(]{0,4}[g-jé]{2}$/);
  const names = fc.uniqueArray(name, {
    minLength: 10,
    maxLength: 10,
    selector: (each) => each.replace(/ +/g, ' '),
  });
  const route = fc.shuffledSubarray([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  const readsBack = (given, moves) => {
    const labels = labelsOf(given.join());
    assert.equal(new Set(labels.letters).size, 10);
    for (const spelling of [labels.names, labels.letters]) {
      const text = moves.map((color) => spelling[color]).join(', ');
      assert.deepEqual(readMoves(text, TEN_COLORS, labels), moves, text);
    }
  };
  fc.assert(fc.property(names, route, readsBack), { seed: 30 });
});
