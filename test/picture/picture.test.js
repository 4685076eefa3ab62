import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { formatBoard } from 'flood-it-5x5/engine';
import { pictureOf } from 'flood-it-5x5/picture';
import { boards } from '../support/properties.js';
import { host, SCRIPT, visit } from '../support/site.js';

const PALETTES = ['', 'Red #b3202f, Mint #8fe0c0, , #f08a24, Éclair #000'];

const figures = fc
  .record({
    board: boards(12, 10),
    picks: fc.array(fc.nat(200), { maxLength: 20 }),
    marks: fc.array(fc.nat(200), { maxLength: 4 }),
    mode: fc.constantFrom('diagram', 'replay', 'practice'),
    step: fc.constantFrom('', '0', '2', '7'),
    palette: fc.constantFrom(...PALETTES),
    lang: fc.constantFrom('en', 'de'),
  })
  .map(({ board, picks, marks, ...rest }) => {
    const { tiles } = board;
    const colors = picks.map((pick) => tiles[pick % tiles.length]);
    return {
      ...rest,
      board: formatBoard(board),
      moves:
        colors.filter((color, at) => color !== (colors[at - 1] ?? tiles[0])).join(' ') ||
        'largest-region',
      highlight: marks.map((mark) => mark % tiles.length).join(' '),
    };
  });

/** Runs in the page. Each tile's letter, ink, fill, ring and flood, and the moves' letters. */
function readBoth(attributes, svg) {
  document.body.innerHTML = `${svg}<flood-it-5x5></flood-it-5x5>`;
  const [picture, game] = document.body.children;
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);

  const [board, moves] = picture.querySelectorAll(':scope > g');
  const lettersIn = (group) =>
    [...(group?.querySelectorAll('text') ?? [])]
      .map((text) => ({
        text,
        x: Number(text.getAttribute('x')),
        row: Math.floor(text.getAttribute('y') / 100),
      }))
      .sort((one, other) => one.row - other.row || one.x - other.x);
  const [water, paths] = [board.querySelector('[fill^=url]'), [...board.querySelectorAll('path')]];
  const drawn = lettersIn(board).map(({ text, x, row }) => {
    const middle = { x, y: row * 100 + 50 };
    const isWet = water.isPointInFill({ x: x / 100, y: row + 0.5 });
    const over = paths.filter((path) => path.isPointInFill(middle) || path.isPointInStroke(middle));
    const fill = over.length
      ? getComputedStyle(over.at(-1)).stroke
      : getComputedStyle(board.querySelector('stop')).stopColor;
    const isRinged = over.some((path) => path.getAttribute('stroke') === '#fff');
    return [text.textContent, getComputedStyle(text).fill, fill, isRinged, isWet];
  });

  return game.ready.then(() => {
    const all = (selector) => [...game.shadowRoot.querySelectorAll(selector)];
    const shown = all('[part~=tile]').map((tile) => {
      const { color, backgroundColor } = getComputedStyle(tile);
      const isWet = tile.part.contains('region');
      const fill = isWet ? getComputedStyle(all('.surface')[0]).fill : backgroundColor;
      return [tile.dataset.letter, color, fill, tile.part.contains('highlight'), isWet];
    });
    return [
      [drawn, lettersIn(moves).map(({ text }) => text.textContent)],
      [shown, all('.chip').map((chip) => chip.dataset.letter)],
    ];
  });
}

test('a picture has the element’s tiles, region, rings and moves', async () => {
  const page = await visit(host(`${SCRIPT}<script src="/dist/lang/de.js"></script>`));
  const property = fc.asyncProperty(figures, async (attributes) => {
    const [drawn, shown] = await page.evaluate(readBoth, attributes, pictureOf(attributes).svg);
    assert.notEqual(shown[0].length, 0);
    assert.deepEqual(drawn, shown);
  });
  await fc.assert(property, { seed: 5, numRuns: 60 });
});

test('it throws where the element shows an error, with the same words', async () => {
  const page = await visit(host(SCRIPT));
  for (const attributes of [
    { board: '012/12' },
    { limit: '7' },
    { size: '7' },
    { highlight: '25' },
    { symbols: 'dots' },
    { 'share-url': 'mailto:a' },
    { palette: 'Red', board: 'BC/CB' },
    { palette: 'Coral' },
    { mode: 'diagram', moves: 'C C' },
    { mode: 'diagram', step: 'last' },
  ]) {
    const message = await page.evaluate((attributes) => {
      const game = document.createElement('flood-it-5x5');
      for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
      return game.error;
    }, attributes);
    assert.throws(() => pictureOf(attributes), { name: 'PuzzleError', message });
  }
});

test('the alt text tells the position, and every language has its own', () => {
  assert.equal(
    pictureOf({ board: '012/120', mode: 'diagram', moves: 'C G', step: '1', highlight: '2' }).alt,
    'Flood-It puzzle, 3×2. Moves: Coral. Move 1: Coral. 3 of 6 tiles flooded. ' +
      'B = Blue, C = Coral, G = Gold. Board: C C (G, highlighted); C G B.',
  );
  assert.match(pictureOf({ Slack: 2 }).alt, /flood the board in 10 moves/);
  const languages = ['en', ...readdirSync('src/lang').map((file) => file.replace('.ts', '-CH'))];
  assert.equal(new Set(languages.map((lang) => pictureOf({ lang }).alt)).size, languages.length);
});

test('an author’s text stays text, in a file that stands alone', async () => {
  const { svg, alt } = pictureOf({ mode: 'replay', palette: '<i>"&\u0001, 🌊 </svg>' });
  assert.match(alt, /<i>"&/);
  const page = await visit(host(''));
  const found = await page.evaluate((svg) => {
    const file = new DOMParser().parseFromString(svg, 'image/svg+xml');
    const names = [...file.querySelectorAll('*')].map(({ localName }) => localName);
    return [[...new Set(names)].sort().join(' '), file.documentElement.textContent.includes('🌊')];
  }, svg);
  assert.deepEqual(found, ['g path radialGradient rect stop svg text', true]);
});

test('with shapes, each tile uses its color’s polygon', () => {
  const { svg } = pictureOf({ board: '012/123', mode: 'diagram', symbols: 'shapes' });
  const named = (pattern) =>
    [...svg.matchAll(pattern)]
      .map(([, color]) => color)
      .sort()
      .join('');
  assert.deepEqual([named(/href="#fi(\d)"/g), named(/<polygon id="fi(\d)"/g)], ['011223', '0123']);
});

test('a 5×5 picture is under 4 kB', () => {
  const replays = Array.from({ length: 60 }, (_, seed) => {
    return { seed, mode: 'replay', step: seed % 10, highlight: '3 12 20' };
  });
  const withShapes = [{}, { mode: 'diagram', moves: 'C B G' }].map((each) => ({
    ...each,
    symbols: 'shapes',
  }));
  for (const attributes of [...replays, ...withShapes]) {
    const bytes = Buffer.byteLength(pictureOf(attributes).svg);
    assert.ok(bytes < 4000, `${JSON.stringify(attributes)}: ${bytes}`);
  }
});
