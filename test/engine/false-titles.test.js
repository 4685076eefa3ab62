import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { formatBoard, parseBoard, PuzzleError } from 'flood-it-5x5/engine';
import { boards, holds } from '../support/properties.js';

const NAMES = 'Blue Coral Gold Teal Violet Lime Pink Navy Walnut Silver'.split(' ');
const OTHER_COLORS = ['Red', 'green', 'YELLOW', 'Orange', 'purple', 'Black', 'white', 'Grey'];
const LOOK_ALIKES = ['O', 'o', 'l', 'I'];

const TWENTY_TILES = '01231\n11320\n20231\n32102';
const NAMED_ROWS = 'Blue,Gold,Teal\nTeal,Blue,Gold';

const tileCount = { code: 'tile-count', message: '5x5 needs 25 tiles, found 20.' };
const firstCell = (code, message) => ({ code, message, row: 1, column: 1 });
const red = firstCell('not-a-color', /"Red" is not one of the colors, which are blue, coral/);
const letterO = firstCell('not-a-color', /"O" is not a color/);

const REFUSED = [
  [`5x5:\n${TWENTY_TILES}`, tileCount],
  [`5 × 5c4m0:\n${TWENTY_TILES}`, tileCount],
  [`Easy\n5x5:\n${TWENTY_TILES}`, tileCount],
  [`3x8:${'\n0,1,2,3,0,1'.repeat(4)}`, { code: 'size', message: /says 3x8, but 4 rows follow/ }],
  [`Red,Red,Green\n${NAMED_ROWS}`, red],
  [`Red Red Green\n${NAMED_ROWS}`, red],
  [`Red,Light green,Sky\n${NAMED_ROWS}`, red],
  [`My board\nRed,Red,Green\n${NAMED_ROWS}`, red],
  ['Red,Red,Red,Red\nBlue,Gold,Teal,Blue', red],
  ['x y z\n1 Red Red Green\n2 Blue Gold Teal\n3 Teal Blue Gold', red],
  ['OOlO\n0121\n1202\n2010', letterO],
  ['Title\nOOlO\n0121\n1202\n2010', letterO],
  ['OOlO 0121 1202 2010', letterO],
  ['4x2:OOlO\n0121\n1202', letterO],
  ['x,y,z\n012 120 201 021', { code: 'size', row: 1, message: /could be a row number/ }],
  ['top OOl\nmid 012\nend 120', letterO],
  ['lll\n012\n120', firstCell('mixed', /"l" is a letter among digits/)],
  // The rest is no board either. The code is that fault's, and the message names the lost row.
  ['Red,Red,Green\nBlue,Gold,Teal', red],
  ['Title\nOOl\n01\n120', firstCell('mixed', /"O" is not a color/)],
  ['OOl\n000\n000', firstCell('one-color', /"O" is not a color/)],
];

for (const [text, error] of REFUSED) {
  test(`refuses ${JSON.stringify(text)}`, () => assert.throws(() => parseBoard(text), error));
}

const TRUE_TITLES = ['Easy', 'x,y,z', 'left,middle,right', 'II', 'Red', 'The red one'];

for (const title of TRUE_TITLES) {
  test(`takes off the title ${title}`, () => {
    for (const rows of ['023\n302', '0,2,3\n3,0,2', '023 302', NAMED_ROWS]) {
      assert.equal(formatBoard(parseBoard(`${title}\n${rows}`)), '3x2:023302');
    }
  });
}

const ACCEPTED = [
  'Red,Green,Yellow\n0,2,3\n3,0,2',
  '# III\n023\n302',
  'Part III\nr1: 023\nr2: 302',
  'The red one again\nblue gold teal/teal blue gold',
  'Easy\n3x2:\n023\n302',
  'I,II,III\n0,2,3\n3,0,2',
  'Part III\nA 023\nB 302',
  'Flood-It 5x5\n023\n302',
  'Board: 023 302',
];

for (const text of ACCEPTED) {
  test(`reads ${JSON.stringify(text)}`, () =>
    assert.equal(formatBoard(parseBoard(text)), '3x2:023302'));
}

test('reads rows that have a game ID’s size the other way round', () =>
  assert.equal(formatBoard(parseBoard('2x5:\n0,1,2,3,4\n4,3,2,1,0')), '5x2:0123443210'));

test('reads a board under thousands of titles that look like labels', () =>
  assert.equal(formatBoard(parseBoard(`${'a:\n'.repeat(3900)}023\n302`)), '3x2:023302'));

const LAYOUTS = [
  (rows) => rows.join('\n'),
  (rows) => rows.join('\r\n'),
  (rows) => rows.join('/'),
  (rows) => rows.join('/\n'),
  (rows) => rows.map((row) => `[${row}]`).join('\n'),
  (rows) => rows.map((row) => `(${row}),`).join('\n'),
  (rows) => rows.map((row) => `| ${row} |`).join('\n'),
  (rows) => rows.map((row, at) => `Row ${at + 1}: ${row}`).join('\n'),
];
const DIGIT_LAYOUTS = [
  ...LAYOUTS,
  (rows) => rows.map((row, at) => `${['top', 'middle', 'low'][at % 3]} ${row}`).join('\n'),
];
const RUN_LAYOUTS = [...DIGIT_LAYOUTS, (rows) => rows.join(' '), (rows) => rows.join(', ')];
const SEPARATORS = [' ', ',', ', ', ';', '\t'];

const titles = fc.constantFrom('', 'Easy\n', 'My board\n', '# by hand\n');

function spellings(symbols, slips, separators, layouts) {
  return fc.record({
    symbols: fc.constant(symbols),
    slips: fc.array(fc.constantFrom(...slips), { minLength: 1 }),
    separator: fc.constantFrom(...separators),
    layout: fc.constantFrom(...layouts),
    title: titles,
  });
}

function write(cells, width, { separator, layout, title }) {
  const rows = [];
  for (let at = 0; at < cells.length; at += width) {
    rows.push(cells.slice(at, at + width).join(separator));
  }
  return title + layout(rows);
}

/** The board's size as `WxH`, or null if the text is refused. */
function sizeRead(text) {
  try {
    const { width, height } = parseBoard(text);
    return `${width}x${height}`;
  } catch (error) {
    if (error instanceof PuzzleError) return null;
    throw error;
  }
}

const SPELLINGS = {
  'look-alikes in runs of digits': spellings('0123456789', LOOK_ALIKES, [''], RUN_LAYOUTS),
  'look-alikes among parted digits': spellings(
    '0123456789',
    LOOK_ALIKES,
    SEPARATORS,
    DIGIT_LAYOUTS,
  ),
  'everyday colors among names': spellings(NAMES, OTHER_COLORS, SEPARATORS, LAYOUTS),
};

for (const [name, spelling] of Object.entries(SPELLINGS)) {
  test(`no row vanishes for ${name}`, () => {
    // Only a row of nothing but slips passes for a title, and chance alone would seldom make one.
    const swaps = fc.record({ wholeRows: fc.nat(3), others: fc.array(fc.nat(), { maxLength: 4 }) });
    holds(600, boards(6, 10), spelling, swaps, (board, style, { wholeRows, others }) => {
      const { width, height, tiles } = board;
      const size = `${width}x${height}`;
      const cells = tiles.map((color) => style.symbols[color]);
      fc.pre(sizeRead(write(cells, width, style)) === size);

      const isSwapped = (at) =>
        at < wholeRows * width || others.some((other) => other % tiles.length === at);
      const swapped = cells.map((cell, at) =>
        isSwapped(at) ? style.slips[at % style.slips.length] : cell,
      );
      const text = write(swapped, width, style);
      assert.ok([size, null].includes(sizeRead(text)), text);
    });
  });
}

test('too few rows under a game ID’s size are refused', () => {
  const style = fc.record({
    separator: fc.constantFrom('', ...SEPARATORS),
    layout: fc.constant((rows) => rows.join('\n')),
    title: titles,
  });
  holds(300, boards(9, 10), style, fc.integer({ min: 1, max: 3 }), (board, style, missing) => {
    const { width, height, tiles } = board;
    const title = `${style.title}${width}x${height + missing}:\n`;
    assert.equal(sizeRead(write(tiles, width, { ...style, title })), null);
  });
});
