import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { parseBoard } from 'flood-it-5x5/engine';
import { readMoves } from '../../dist/lib/engine/notation/moves.js';
import { holds } from '../support/properties.js';

const NAMES = 'Blue Coral Gold Teal Violet Lime Pink Navy Walnut Silver'.split(' ');
const TEN_COLORS = parseBoard('01234/56789');

const routes = fc
  .array(fc.nat(9), { maxLength: 20 })
  .map((colors) => colors.filter((color, at) => color !== (colors[at - 1] ?? 0)));
const SEPARATORS = [' ', ', ', '-', ' → ', '\n', '/', '_'];
const cases = fc.constantFrom('toString', 'toLowerCase', 'toUpperCase');

function assertRefused(text, message, board = TEN_COLORS) {
  assert.throws(() => readMoves(text, board), { name: 'PuzzleError', code: 'moves', message });
}

test('a route reads the same as names, letters or ids, in any case and with any separator', () => {
  holds(300, routes, fc.constantFrom(...SEPARATORS), cases, (route, separator, toCase) => {
    const names = route.map((color) => NAMES[color]);
    const letters = names.map((name) => name[0]);
    const alternating = (one, other) => one.map((word, at) => (at % 2 ? word : other[at]));
    const texts = [
      ...[names, alternating(names, letters)].map((words) => words.join(separator)),
      ...[letters, route, alternating(letters, route)].flatMap((symbols) => [
        symbols.join(separator),
        symbols.join(''),
      ]),
    ];
    for (const text of texts) assert.deepEqual(readMoves(text[toCase](), TEN_COLORS), route, text);
  });
});

test('a route’s name may be spelled loosely', () => {
  assert.deepEqual(
    [' Optimal', 'largest region', 'commonestColor'].map((text) => readMoves(text, TEN_COLORS)),
    ['optimal', 'largest-region', 'commonest-color'],
  );
});

test('an unknown word is quoted whole, with what is accepted', () => {
  for (const [text, start] of [
    ['best', 'Move 1, "best"'],
    ['Coral Red', 'Move 2, "Red"'],
    ['CBG Türkis', 'Move 4, "Türkis"'],
    ['Coral vs Blue', 'Move 2, "vs"'],
    ['CoralBlue', 'Move 1, "CoralBlue"'],
    ['C optimal', 'Move 2, "optimal"'],
  ]) {
    const accepted =
      'Blue, Coral, Gold and Teal, their letters.*ids from 0.*optimal, largest-region';
    assertRefused(text, new RegExp(`^${start}, is not a color of this game\\. .*${accepted}`));
  }
});

test('numbers among names are refused, even where they would make a legal route', () => {
  assertRefused('1. Coral 2. Blue', /^Move 1, "1", is a number among color names/);
  assertRefused('1. Gold 2. Blue', /^Move 1, "1", is a number among color names/);
  assertRefused('Coral (3) Blue (5)', /^Move 2, "3", is a number among color names/);
});

test('an illegal move is quoted as written, and the first fault is the one named', () => {
  assertRefused('coral CORAL red', 'Move 2, "CORAL", is already the color of the region.');
  assertRefused('c bgg', 'Move 4, G in "bgg", is already the color of the region.');
  assertRefused(
    'Coral Pink',
    'Move 2, "Pink", is not a color of this board, which has Blue (0), Coral (1).',
    parseBoard('01/10'),
  );
});
