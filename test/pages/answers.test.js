// A set as a link and a learner's wins as a line, through all that may happen to them on the way.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { solve } from 'flood-it-5x5/engine';
import { lineOf, notesIn, pages, READY_SET, rowsIn } from '../support/class.js';
import { holds } from '../support/properties.js';

const { decodeAnswer, encodeAnswer, formatSet, freshAttempt, idOfName, readSet, winBy } = pages;

const DAMAGED = 'Damaged, ask again.';
const ZOE = lineOf('Zoë O’Brien', 'wwt');
const LI = lineOf('李明', 'wwwww');
const BOTH = [
  ['Zoë O’Brien', 40],
  ['李明', 100],
];

const hash = fc.nat(2 ** 25 - 1).map((number) => number.toString(36));
const answers = fc.record({
  set: hash,
  name: fc.string({ unit: 'binary', maxLength: 40 }),
  attempts: fc.array(
    fc
      .tuple(hash, fc.nat(9), fc.nat(99_999), fc.nat(999), fc.array(fc.nat(9), { maxLength: 60 }))
      .map(([board, place, tried, struck, route]) => ({
        ...freshAttempt(board, place),
        tried,
        struck,
        ...(route.length && winBy(route)),
      })),
    { maxLength: 10 },
  ),
});

test('any answer survives being written and read', () => {
  holds(300, answers, (answer) =>
    assert.deepEqual(decodeAnswer(encodeAnswer(answer)), { ...answer }),
  );
});

test('no change of one character in a code is counted, and none passes in silence', () => {
  const start = ZOE.indexOf('#');
  const place = fc.integer({ min: start, max: ZOE.length - 1 });
  const character = fc.oneof(fc.stringMatching(/^[\dA-Za-z]$/), fc.constantFrom(...' #,=>é\n', ''));
  holds(1000, fc.noBias(place), character, (at, other) => {
    fc.pre(other !== ZOE[at]);
    const rows = rowsIn(ZOE.slice(0, at) + other + ZOE.slice(at + 1));
    assert.deepEqual([...new Set(rows.map(([, cause]) => cause))], [DAMAGED]);
  });
});

test('a line cut anywhere is flagged, and the next one still counts', () => {
  for (let length = '[Flood-It]'.length; length < ZOE.length; length++) {
    for (const next of [LI, LI.slice(LI.indexOf('#'))]) {
      const outcomes = rowsIn(`${ZOE.slice(0, length)}\n${next}`).map(([, outcome]) => outcome);
      const isCodeLost = next !== LI && length <= ZOE.indexOf('#') + 2;
      // A bare code straight after a start is that start's own.
      if (!isCodeLost) assert.deepEqual(outcomes, [100, DAMAGED], ZOE.slice(0, length));
    }
  }
});

test('a code with no end does not take the rest of the mail with it', () => {
  const [line] = pages.finish(pages.findLines(`${ZOE.slice(0, -1)}\nSorry it is late`));
  assert.equal(`#F1${line.code}#`, ZOE.slice(ZOE.indexOf('#')));
});

test('the ready set’s link and a full answer are short, and release 2.0’s still open', () => {
  assert.ok(`https://example.org/flood-it/class.html${formatSet(READY_SET)}`.length < 500);
  const title = 'Planning ahead, for the second week of the autumn term';
  for (const name of ['Alexandra Papadopoulos', 'Александра Иванова'])
    assert.ok(lineOf(name, 'wwwww', { ...READY_SET, title }).length < 200, name);

  assert.deepEqual(
    readSet(
      '#set=1.W1tbMSw0LDQsMywiZWFzeSIsMF0sWzIsNSw1LDQsImVhc3kiLDBdLFszLDUsNSw0LCJtZWRpdW0iLDBdLFs0LDYsNiw0LCJtZWRpdW0iLDBdLFs1LDYsNiw0LCJoYXJkIiwwXV0sImszeDlxMmFiIiwicDB3N2QxenoiLCJXZWVrIDEiLCJlbiIsIiIsImNoYWxsZW5nZSIsImxldHRlcnMiLCIiLDNd.anmpg',
    ),
    READY_SET,
  );
  assert.deepEqual(
    rowsIn(
      '[Flood-It] Zoë O’Brien: 2/5, Week 1 #F11pEiBWeUWpJz3bhkns4nnRCMxpArrDlvWcoUsgvUw1B6JZhPE8AZv8D2G7pOyYUg1QYrJEYL#',
    ),
    [['Zoë O’Brien', 40]],
  );
});

test('a link survives any title, and one that is cut or changed is refused', () => {
  holds(100, fc.string({ unit: 'grapheme', maxLength: 50 }), (title) =>
    assert.deepEqual(readSet(`${formatSet({ ...READY_SET, title })}).`), { ...READY_SET, title }),
  );
  const link = formatSet(READY_SET);
  for (let at = '#set='.length; at < link.length; at++) {
    const changed = link.slice(0, at) + (link[at] === 'x' ? 'y' : 'x') + link.slice(at + 1);
    for (const wrong of [link.slice(0, at), changed])
      assert.throws(() => readSet(wrong), { code: 'damaged-set' }, wrong);
  }
  const huge = { ...READY_SET.puzzles[4], width: 30 };
  for (const wrong of [{ puzzles: [huge], winsNeeded: 1 }, { winsNeeded: 6 }, { palette: '#no' }])
    assert.throws(() => readSet(formatSet({ ...READY_SET, ...wrong })), { code: 'damaged-set' });
});

test('case, spacing, punctuation and Unicode form make no other learner, and letters do', () => {
  const learners = [
    ['Zoë O’Brien', " zoe\u0308  o'brien", 'ＺＯË OBRIEN\u200b'],
    ['Strauß', 'STRAUSS', 'STRAUẞ'],
    ['İpek Işık', 'ipek ışık', 'İPEK IŞIK'],
    ['Οδυσσέας', 'ΟΔΥΣΣΈΑΣ'],
    ['李 明', '李明', '李\u3000明'],
    ['Zoe OBrien'],
  ];
  assert.deepEqual(
    learners.map((names) => [...new Set(names.map(idOfName))]),
    [['zoëobrien'], ['strauss'], ['ipekişik'], ['οδυσσέας'], ['李明'], ['zoeobrien']],
  );
});

test('answers are found in a thread, a mailbox and any form’s table', () => {
  const wrapAt = (width, joint) => (line) =>
    line.match(new RegExp(`.{1,${width}}`, 'g')).join(joint);
  const ways = {
    thread: (line) => `Sam\n10:32 AM\n#homework here is mine: ${line} thanks!!\nReply`,
    'curly quotes': (line) => `“${line.replace('’', "'")}”`,
    CSV: (line) => `2027-01-04 09:00,a@example.org,"${line}",7`,
    semicolons: (line) => `04.01.2027;${line};ja`,
    'the code alone': (line) => line.slice(line.indexOf('#')),
    'no opening': (line) => `Mine is ${line.slice(11)}`,
    'no marks round the code': (line) => line.split('#')[1],
    'a retyped opening': (line) => line.replace('Flood-It', 'flood-it'),
    'a mark of direction': (line) => `${line.slice(0, -1)}\u200e#`,
    'among colors': (line) => `<p style="color: #F1F1F1; border: #F15A24 #000">\n${line}`,
    base64: (line) => `\n${wrapAt(76, '\r\n')(Buffer.from(line).toString('base64'))}\r\n--part`,
    'a wrong score': (line) => line.replace(/\d\/5/, '9/9'),
    'read by Excel': (line) => new TextDecoder('windows-1252').decode(Buffer.from(line)),
    'saved by Excel': (line) => line.replace(/[^ -~]/g, '?'),
    'quoted-printable': (line) =>
      wrapAt(75, '=\r\n')(line.replace(/[^ -~]/g, (each) => encodeURI(each).replaceAll('%', '='))),
  };
  for (let width = 5; width <= 80; width++)
    ways[`wrapped at ${width}`] = (line) => `> ${wrapAt(width, '\r\n> ')(line)}`;
  for (const [way, write] of Object.entries(ways))
    assert.deepEqual(rowsIn([ZOE, LI].map(write).join('\n')), BOTH, way);
});

test('a name that loses an accent or an emoji on the way is still its learner’s', () => {
  for (const [name, arrived] of [
    ['Łukasz', 'Lukasz'],
    ['Mia 🦄', 'Mia'],
    ['Mia 🦄', 'Mia :unicorn:'],
    ["O'Brien", 'O&#39;Brien'],
  ])
    assert.deepEqual(rowsIn(lineOf(name, 'w').replace(name, arrived)), [[name, 20]], arrived);
});

test('a line under another name, for another set or with false moves is flagged with its cause', () => {
  const shortOfOne = ({ board }) => solve(board).moves.slice(0, -1);
  const theirs = ({ board }) => solve(board).moves.map((color) => (color + 1) % 3);
  for (const [line, row] of [
    [ZOE.replace('Zoë', 'Chloë'), ['Chloë O’Brien', 'Under another name.']],
    [lineOf('Ann', 'w').replace('Ann', 'Mary Ann'), ['Mary Ann', 'Under another name.']],
    [lineOf('Ann', 'w').replace('[Flood-It] Ann', 'Joann'), ['Joann', 'Under another name.']],
    [lineOf('Ann', 'w').replace('Ann', 'Bob?'), ['Bob?', 'Under another name.']],
    [LI.replace('李明', '王芳'), ['王芳', 'Under another name.']],
    [lineOf('Ann', 'w', { ...READY_SET, code: 'other' }), ['Ann', 'For another set.']],
    [lineOf('Ann', 'w', { ...READY_SET, draw: 'other' }), ['Ann', 'For other boards.']],
    [lineOf('Ann', 'w', READY_SET, shortOfOne), ['Ann', 'Not a real win.']],
    [lineOf('Ann', 'w', READY_SET, theirs), ['Ann', 'Not a real win.']],
  ]) {
    assert.deepEqual(rowsIn(line), [row], line);
  }
});

test('an answer outlasts extra moves, a new order and a removal, and a win must be within the limit', () => {
  const withSlack = (slack) => ({
    ...READY_SET,
    puzzles: READY_SET.puzzles.map((puzzle) => ({ ...puzzle, slack })).reverse(),
  });
  assert.deepEqual(rowsIn(ZOE, withSlack(2)), [['Zoë O’Brien', 40]]);
  assert.deepEqual(rowsIn(ZOE, { ...READY_SET, puzzles: READY_SET.puzzles.slice(1) }), [
    ['Zoë O’Brien', 25],
  ]);

  const withSpareMove = ({ board }) => [...solve(board).moves, (solve(board).moves.at(-1) + 1) % 3];
  const roundabout = lineOf('Ann', 'w', withSlack(1), withSpareMove);
  assert.deepEqual(
    [1, 0].flatMap((slack) => rowsIn(roundabout, withSlack(slack))),
    [
      ['Ann', 20],
      ['Ann', 0],
    ],
  );
  assert.match(notesIn(roundabout).join(), /^1 flooded over this page’s limit/);
});

test('one learner’s best answer counts, whichever came first', () => {
  const lines = [lineOf('ann', 'w'), lineOf('Ann', 'www'), lineOf('ANN', 'tt')];
  for (const order of [lines, lines.toReversed()])
    assert.deepEqual(rowsIn(order.join('\n')), [['Ann', 60]]);
  assert.deepEqual(notesIn(lines.join('\n')), ['3 answers', 'also as ann', 'also as ANN']);
});
