// The id of each puzzle, by which its saved runs are found.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { DEFAULT_ID } from '../../support/boards.js';
import { clickRoute } from '../../support/site.js';
import { block, each, editPost, page, post, read, showWholePosts, site } from '../blog.js';
import { markupOfPost, markupOutsidePosts, valuesIn } from '../element-ids.js';

test('each post and each puzzle in it has its own run, under /?p= addresses', async () => {
  const twins = [
    block({ board: DEFAULT_ID, persist: true }),
    `[flood-it board="${DEFAULT_ID}" persist]`,
  ];
  const [one, other] = [await post(...twins), await post(...twins)];
  const histories = async (url) => {
    await read(url);
    return (await each('state')).map(({ history }) => history.join(''));
  };
  assert.match(one, /\/\?p=\d+$/);
  await read(one);
  await clickRoute(page, [1, 0]);
  assert.deepEqual(await histories(other), ['', '']);
  assert.deepEqual(await histories(one), ['10', '']);
  assert.deepEqual(await histories(`${one}&render-twice`), ['10', '']);
});

test('a daily keeps its id when the post around it is edited', async () => {
  const url = await post('[flood-it seed="daily" persist]');
  await read(url);
  const [id] = await each('id');
  const content = '[flood-it] [flood-it seed="daily" size="6" persist]';
  await editPost(new URL(url).searchParams.get('p'), { content });
  await read(url);
  assert.equal((await each('id'))[1], id);
});

test('an index of whole posts gives each puzzle the id that it has in its post', async () => {
  const twins = ['[flood-it persist]', '[flood-it persist]'];
  await post(...twins);
  await read(await post(...twins));
  const own = await each('id');
  showWholePosts();
  assert.deepEqual(await read(site.origin), ['flood-it-5x5.min.js']);
  const ids = await each('id');
  assert.equal(new Set(ids).size, ids.length);
  assert.deepEqual(
    ids.filter((id) => own.includes(id)),
    own,
  );
});

const recordOf = (release) =>
  JSON.parse(readFileSync(`test/release/${release}-wordpress.json`, 'utf8'));

test('each puzzle has the id that release 8f7280e gave it', async () => {
  const { posts, outside } = recordOf('8f7280e');
  for (const post of posts)
    assert.deepEqual(valuesIn(await markupOfPost(site, post), 'id'), post.ids);
  assert.deepEqual(valuesIn(markupOutsidePosts(site, outside), 'id'), outside.ids);
});

test('each puzzle has the id, storage-key and settings that release da1259c gave it', async () => {
  const { posts, outside } = recordOf('da1259c');
  for (const place of [...posts, outside]) {
    const markup =
      place === outside ? markupOutsidePosts(site, place) : await markupOfPost(site, place);
    for (const [name, values] of Object.entries(place.attributes))
      assert.deepEqual(valuesIn(markup, name), values, name);
  }
});

test('a shortcode with curled quotes keeps the id that it had, and so does the next', async () => {
  const puzzles = ['[flood-it seed=“daily” persist]', '[flood-it seed="daily" persist]'];
  const misread = createHash('md5').update('“daily”|').digest('hex').slice(0, 6);
  assert.deepEqual(valuesIn(await markupOfPost(site, { number: 9100, puzzles }), 'id'), [
    `flood-it-9100-${misread}`,
    'flood-it-9100-daily',
  ]);
});
