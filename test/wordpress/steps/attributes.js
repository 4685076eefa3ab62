// Which attributes reach the element.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { highlightsDrawn } from '../../support/site.js';
import { attributesIn, block, each, page, post, read } from '../blog.js';

test('only the element’s attributes pass, and they stay text', async () => {
  const seed = `"it's" -- [gallery] 2x3... :) a > b`;
  const nested = '[[0,1,2],[1,2,0]]';
  const others = { onclick: 'other()', style: 'color:red', title: 'other' };
  await read(
    await post(
      block({ seed, ...others }),
      block({ board: nested }),
      block({ board: '012\n\n120' }),
    ),
  );
  const [first, second, third] = await attributesIn(page);
  assert.deepEqual(Object.keys(first), ['seed', 'id', 'style', 'storage-key', 'share-url']);
  assert.doesNotMatch(first.style, /red/);
  assert.deepEqual([first.seed, second.board, third.board], [seed, nested, '012\n\n120']);

  await read(
    await post(
      `[flood-it seed='say "hi" -- you & I' size=7x5 onclick="other()" persist="false"]`,
      '[flood-it board="012\n120" slack=1 persist]',
    ),
  );
  const [quoted, rows] = await attributesIn(page);
  assert.deepEqual(Object.keys(quoted), [
    'seed',
    'size',
    'id',
    'style',
    'storage-key',
    'share-url',
  ]);
  assert.deepEqual([quoted.seed, quoted.size], ['say "hi" -- you & I', '7x5']);
  assert.deepEqual([rows.board, rows.slack, rows.persist], ['012\n120', '1', '']);
});

test('the shortcode takes step, highlight and palette, which leave a puzzle its id', async () => {
  await read(
    await post(
      '[flood-it mode="replay" moves="C B G"]',
      '[flood-it mode="replay" moves="C B G" step="2" highlight="0, 7 24"]',
      '[flood-it seed="a"]',
      '[flood-it seed="a" highlight="0" palette="Red #b3202f, Mint"]',
    ),
  );
  assert.deepEqual(await each('step'), [0, 2, null, null]);
  assert.deepEqual(await highlightsDrawn(page), [[], [0, 7, 24], [], [0]]);
  assert.deepEqual(await each('palette'), [null, null, null, 'Red #b3202f, Mint']);
  const [replay, markedReplay, game, markedGame] = await each('id');
  assert.deepEqual([markedReplay, markedGame], [`${replay}-2`, `${game}-2`]);
});

test('the shortcode takes storage-key and share-url, which leave a puzzle its id', async () => {
  const own = 'storage-key="mine" share-url="https://example.org/?p=1&day=2"';
  await read(await post('[flood-it seed="a" persist]', `[flood-it seed="a" persist ${own}]`));
  const [plain, keyed] = await attributesIn(page);
  assert.equal(keyed.id, `${plain.id}-2`);
  assert.equal(keyed['storage-key'], 'mine');
  assert.equal(keyed['share-url'], 'https://example.org/?p=1&day=2');
});
