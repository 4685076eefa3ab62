import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { formatBoard, parseBoard, PuzzleError } from 'flood-it-5x5/engine';
import { boards, holds } from '../support/properties.js';

const { accepted, refused } = JSON.parse(
  readFileSync('test/fixtures/board-spellings.json', 'utf8'),
);

const ALSO_ACCEPTED = [
  ['["012", "120"]', '3x2:012120'],
  ['“012/120”', '3x2:012120'],
  ['"0","1","2"\r"1","2","0"', '3x2:012120'],
  ['((0, 1, 2), (1, 2, 0),)', '3x2:012120'],
  ['[[0 1 2]\n [1 2 0]]', '3x2:012120'],
  ['[0 1 2; 1 2 0]', '3x2:012120'],
  ['0,1,2,3,0,1,2,3 3,2,1,0,3,2,1,0', '8x2:0123012332103210'],
  ['012/\n120/', '3x2:012120'],
  ['```\n012\n120\n```', '3x2:012120'],
  ['```csv\nbcg\ncgb\n```', '3x2:012120'],
  ['０１２／１２０', '3x2:012120'],
  ['0\u200b12\n120', '3x2:012120'],
  ['3 × 2 : 012\n120, 4', '3x2:012120'],
  ['3x2c3m0:012120,4', '3x2:012120'],
  ...[
    'Level 1\n012\n120',
    'Week 12: the maze\n=======\n\n0,1,2\n1,2,0',
    'My board\n012/120',
    'My board\n3x2:012120,4',
    'My puzzle\nBCG\nCGB',
    'A,B,C\n0,1,2\n1,2,0',
    '\tA\tB\tC\nRow 1\t0\t1\t2\nRow 2\t1\t2\t0',
    '|   |   |   |\n|---|---|---|\n| 0 | 1 | 2 |\n| 1 | 2 | 0 |',
    '\tA\tB\tC\n1\t0\t1\t2\n2\t1\t2\t0',
    ',x,y,z\n0,0,1,2\n1,1,2,0',
    '\tMy board\t\n0\t1\t2\n1\t2\t0',
    '\tA\tB\tC\n\t0\t1\t2\n\t1\t2\t0',
    '|   | a | b | c |\n|---|---|---|---|\n| 0 | 0 | 1 | 2 |\n| 1 | 1 | 2 | 0 |',
    '   A  B  C\n0  0  1  2\n1  1  2  0',
    'V1 V2 V3\n1  0  1  2\n2  1  2  0',
    'Row\tA\tB\tC\n1\t0\t1\t2\n2\t1\t2\t0',
    '  My board\n0 1 2\n1 2 0',
    'Week 6\nRow 1\t0\t1\t2\nRow 2\t1\t2\t0',
    'Week 6\nRow 1: blue coral gold\nRow 2: coral gold blue',
    'Week 6\nA 0 1 2\nB 1 2 0',
    'r0: 012\nr1: 120',
    '1) 0 1 2\n2) 1 2 0',
    '1. 012\n2. 120',
    'top,0,1,2\nbottom,1,2,0',
    'Row 1: blue coral gold\nRow 2: coral gold blue',
    'Title\n2 3\n012\n120',
    '3x2\n012\n120',
    'Puzzle number 3\n0 1 2\n1 2 0',
    'A,0,1,2\nB,1,2,0',
    'top 0 1 2\nend 1 2 0',
    '0E+00,1E+00,2E+00\n1E+00,2E+00,0E+00',
    '2,3,\n0,1,2\n1,2,0',
    '[[0. 1. 2.]\n [1. 2. 0.]]',
    'array([[0., 1., 2.],\n       [1., 2., 0.]], dtype=float32)',
    'board = [\n  [0, 1, 2],\n  [1, 2, 0],\n];',
    '0.000000000000000000e+00 1.000000000000000000e+00 2.000000000000000000e+00\n1.000000000000000000e+00 2.000000000000000000e+00 0.000000000000000000e+00',
    '[["blue","coral","gold"],["coral","gold","blue"]]',
  ].map((text) => [text, '3x2:012120']),
  ['3 3 4\n0 0\n0 1 2\n1 2 3\n3 0 1', '3x3:012123301'],
  ['3 3 4\nB C G\nC G T\nT B C', '3x3:012123301'],
  ['334\n3 3 4\n1 2 0\n2 0 1', '3x4:334334120201'],
  ['3x3\n3 3 4\n1 2 0\n2 0 1', '3x3:334120201'],
  ['3 3 1\n0 1 2\n1 2 0\n2 0 1', '3x4:331012120201'],
  ['Row 1: 2 3 3\nRow 2: 1 2 3\nRow 3: 3 1 2', '3x3:233123312'],
  ['4 2\n0101\n1010\n0011\n1100', '4x4:0101101000111100'],
  [`12 3 3\n${'0 1 2\n'.repeat(12)}`, `3x12:${'012'.repeat(12)}`],
].map(([text, id]) => ({ name: JSON.stringify(text), text, id }));

for (const { name, text, id } of [...accepted, ...ALSO_ACCEPTED]) {
  test(`reads ${name}`, () => assert.equal(formatBoard(parseBoard(text)), id));
}

const REFUSALS = {
  'nothing but separators': { code: 'empty', message: /no tiles/ },
  'a short row': { code: 'ragged', row: 2, message: /Row 2 has 4 tiles where row 1 has 5/ },
  'a letter O for a zero': { code: 'not-a-color', row: 1, column: 1, message: /"O"/ },
  'a two-digit cell': { code: 'not-a-color', row: 1, message: /"10".*0 to 9/ },
  'an empty cell': { code: 'empty-cell', row: 1, column: 2 },
  'one run that is not square': { code: 'not-square', message: /6 tiles/ },
  'game ID of the wrong length': { code: 'tile-count', message: /needs 25 tiles, found 4/ },
  "Tatham's random-seed form": { code: 'random-seed' },
  'one color': { code: 'one-color' },
  'too wide': { code: 'size', message: /34 columns.*at most 32/ },
  'only two-digit cells': { code: 'not-a-color', row: 1, message: /"10"/ },
  'a blank first cell, which must not shift the row': { code: 'empty-cell', row: 1, column: 1 },
  'a size line that does not fit the rows': {
    code: 'ragged',
    row: 1,
    message: /Row 1 looks like a size, 3 by 4, but 2 rows follow/,
  },
  'a start that is not the corner': {
    code: 'ragged',
    row: 2,
    message: /Row 2 looks like a starting tile/,
  },
  'a slip in the first row is no title': { code: 'not-a-color', row: 1, column: 5 },
  'a Markdown header that could be a row of tiles': { code: 'table-rule', row: 2 },
  'one column': { code: 'size', message: /1 column.*at least 2/ },
};

for (const { name, text } of refused) {
  test(`refuses ${name}`, () =>
    assert.throws(() => parseBoard(text), { name: 'PuzzleError', code: '', ...REFUSALS[name] }));
}

const EASILY_MISREAD = [
  ['Red,Green,Blue\nBlue,Gold,Blue\nGold,Blue,Gold', { code: 'not-a-color', row: 1, column: 1 }],
  ['OO1\n012\n120', { code: 'not-a-color', row: 1, column: 1 }],
  ['BCGTX\nCGTBB\nGTBCC', { code: 'not-a-color', row: 1, column: 5 }],
  ['0.5,1\n1,0', { code: 'not-a-color', row: 1, column: 1 }],
  ['0\t1\t2\n\t1\t0\n1\t0\t2', { code: 'empty-cell', row: 2, column: 1 }],
  ['Title\n0\t1\t\n\t1\t0', { row: 2, column: 1 }],
  [
    '3 4\n0 1 2 0\n2 0 1\n1 1 0 2',
    { code: 'ragged', message: /Row 2 has 3 tiles where row 1 has 4/ },
  ],
  ['2 2\n0 1 2\n1 2 0', { code: 'ragged', message: /looks like a size/ }],
  ...['3 3 4', '3,3,4', 'Week 6\r\n3\t3\t4'].map((top) => [
    `${top}\n0 1 2\n1 2 3\n2 3 0`,
    {
      code: 'size',
      message:
        'Row 1, "3 3 4", could be the size of the rows below it, or tiles. For a size, write 3x3. For tiles, write 334.',
    },
  ]),
  ['2 3 3\n123\n312', { code: 'size', message: /write 3x2\..*write 233\./ }],
  ['2 2\n0 1\n1 0', { code: 'size', message: /write 2x2\..*write 22\./ }],
  ['120\n0120\n1201', { code: 'ragged', message: /Row 2 has 4 tiles/ }],
  ['01\n1', { code: 'ragged', message: 'Row 2 has 1 tile where row 1 has 2.' }],
  ['01\n012\n120', { code: 'ragged', row: 2 }],
  ['#DIV/0!,1,2\n1,2,0\n0,1,2', { code: 'not-a-color', row: 1, column: 1 }],
  ['approximately 0,1,2\n1,2,0\n0,1,2', { code: 'not-a-color', row: 1, column: 1 }],
  ...['Board: 012', 'board = """012', '012 <- the start', '012  # top row', '-1,-1,-1'].map(
    (line) => [`${line}\n120\n201`, { code: 'not-a-color' }],
  ),
  ['O,1,2\nO,2,1', { code: 'not-a-color', row: 1, column: 1 }],
  ['0l2/120', { code: 'mixed', row: 1, column: 2 }],
  ['0\t\t1\n1\t\t0', { code: 'empty-cell', row: 1, column: 2 }],
  [',0,1\n0,1,0\n1,0,1', { code: 'empty-cell', row: 1, column: 1 }],
  ['0 1 2; 1 2 0 1; 2 0', { code: 'ragged', row: 2 }],
  ['[[0,1],[1,0],[1', { code: 'brackets' }],
  ['[[0,1],[1,0],', { code: 'brackets' }],
  ['[[0,1],2,[1,0]]', { code: 'brackets' }],
  ['[[0,1,2,3]]', { code: 'brackets' }],
  ['0,-1\n1,0', { code: 'not-a-color', row: 1, column: 2 }],
  ['2x2:0110,8x', { code: 'limit' }],
  ['2x2:0110,0', { code: 'limit' }],
  ['\tWeek 6\tClass 2\n0\t1\t2\n1\t2\t0', { code: 'empty-cell', row: 1, column: 1 }],
  [',left,mid,right\n0,0,1,2\n1,1,2,0', { code: 'empty-cell', row: 1, column: 1 }],
  ['', { code: 'empty', message: /no tiles/ }],
  ['# a comment alone', { code: 'not-a-color', message: /^Row 1/ }],
  ['99999x99999:01', { code: 'size' }],
  ['01/10'.padEnd(20_001), { code: 'too-long' }],
  [null, { code: 'not-text' }],
];

for (const [text, error] of EASILY_MISREAD) {
  test(`refuses ${JSON.stringify(text?.trimEnd())}`, () =>
    assert.throws(() => parseBoard(text), error));
}

test('a size that is too large is named as the cause, whatever the tiles', () => {
  const rows = (side, cell) => `\n${`${cell} 1 `.repeat(side / 2)}`.repeat(side);
  for (const text of [`70 70 10${rows(70, 10)}`, `70x70${rows(70, 2)}`, `40${rows(40, 2)}`]) {
    assert.throws(() => parseBoard(text), /size, \d+ by \d+, but that is too large.* at most 32/);
  }
});

test('a board in any spelling round-trips', () => {
  const spelling = fc.record({
    symbols: fc.constantFrom('0123456789', 'BCGTVLPNWS', 'bcgtvlpnws'),
    cell: fc.constantFrom('', ' ', ',', ', ', ';', '\t', ' | ', '\u00a0'),
    row: fc.constantFrom('\n', '\r\n', '\n\n  ', '/', ' / ', ',\n', '],['),
    padding: fc.constantFrom('', ' ', '\n', '\ufeff', '"'),
  });
  holds(500, boards(32, 10), spelling, (board, { symbols, cell, row, padding }) => {
    const rows = board.tiles
      .map((color) => symbols[color])
      .join('')
      .match(new RegExp(`.{${board.width}}`, 'g'));
    // The top row of a narrow board could also be a size, unless its tiles are written together.
    const isTogether = (at) => at === 0 && board.width <= 3;
    const text = rows
      .map((cells, at) => (isTogether(at) ? cells : [...cells].join(cell)))
      .join(row);
    assert.deepEqual(parseBoard(padding + (row === '],[' ? `[[${text}]]` : text) + padding), board);
    assert.deepEqual(parseBoard(formatBoard(board, 12)), board);
  });
});

test('arbitrary text gives a sound board or a PuzzleError', () => {
  const nearMisses = fc.string({
    unit: fc.constantFrom(...'0011223Bcx:#,;|/ \t\n[]()"-'),
    maxLength: 24,
  });
  holds(5000, fc.oneof(nearMisses, fc.string({ unit: 'binary' })), (text) => {
    let board;
    try {
      board = parseBoard(text);
    } catch (error) {
      // The engine's own messages are sentences, and the platform's are not.
      return error instanceof PuzzleError && error.message.endsWith('.');
    }
    assert.deepEqual(parseBoard(formatBoard(board)), board);
  });
});

test('formatBoard refuses what no game ID can hold', () => {
  const board = parseBoard('01/10');
  assert.equal(formatBoard(board, 3), '2x2:0110,3');
  assert.throws(() => formatBoard(board, 1.5), { code: 'limit' });
  assert.throws(() => formatBoard({ ...board, tiles: [0, 1, 10, 0] }), { code: 'not-a-color' });
});
