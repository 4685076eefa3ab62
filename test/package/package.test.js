import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { COLOR_NAMES } from '../../dist/lib/engine/rules/board.js';
import { translations } from '../../dist/lib/translations.js';
import { ENGLISH } from '../../dist/lib/view/text/english.js';

const exportsOf = async (entry) => Object.keys(await import(entry)).sort();
const formsOf = (message) => (typeof message === 'string' ? [message] : Object.values(message));
const placeholdersOf = (text) => [...text.matchAll(/\{(\w+)\}/g)].map(([, name]) => name).sort();

test('each entry imports without a DOM, and exports what it promises and no more', async () => {
  assert.deepEqual(await exportsOf('flood-it-5x5'), ['FloodItElement']);
  assert.deepEqual(await exportsOf('flood-it-5x5/element'), ['FloodItElement']);
  assert.deepEqual(await exportsOf('flood-it-5x5/picture'), ['pictureOf']);
  assert.deepEqual(await exportsOf('flood-it-5x5/engine'), [
    'PuzzleError',
    'difficultyOf',
    'formatBoard',
    'generateBoard',
    'greedyRoute',
    'parseBoard',
    'playRoute',
    'solve',
    'solveAsync',
    'verifyScore',
  ]);
});

test('the script is ASCII, so a page’s encoding cannot garble it, and keeps Lit’s notice', () => {
  assert.match(readFileSync('dist/flood-it-5x5.js', 'utf8'), /^\/\*! Lit: Copyright\p{ASCII}+$/u);
});

for (const language of readdirSync('src/lang').map((file) => file.replace('.ts', ''))) {
  test(`${language} has ten distinct letters and names, and every placeholder`, async () => {
    await import(`flood-it-5x5/lang/${language}`);
    const messages = translations()[language];
    const names = COLOR_NAMES.map((key) => messages[key]);
    assert.equal(messages.letters, names.map((name) => name[0]).join(''));
    assert.equal(new Set(messages.letters).size, 10);
    for (const [key, english] of Object.entries(ENGLISH)) {
      for (const form of formsOf(messages[key])) {
        assert.deepEqual(placeholdersOf(form), placeholdersOf(formsOf(english)[0]), key);
      }
    }
  });
}

test('French has a no-break space before each colon, and no language has one word for Undo and Back', () => {
  for (const text of Object.values(translations().fr).flatMap(formsOf))
    assert.doesNotMatch(text, /(?<!\u00a0):/);
  for (const { undo, back } of Object.values(translations())) assert.notEqual(undo, back);
});

test('a number of moves has its unit in every language', () => {
  const units = { es: /\{count\} jugada/, fr: /\{count\} coup/, de: /\{count\} Z[uü]g/ };
  for (const [language, unit] of Object.entries(units)) {
    for (const key of ['optimum', 'unproven', 'noFewer', 'greedyLoses', 'movesLeft'])
      for (const text of formsOf(translations()[language][key])) assert.match(text, unit);
  }
});
