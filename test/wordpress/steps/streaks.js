// One record for each puzzle, wherever a reader comes in. These steps use pretty permalinks.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseBoard, solve } from 'flood-it-5x5/engine';
import { clickRoute, stateOf, winBy } from '../../support/site.js';
import {
  block,
  each,
  editPost,
  page,
  post,
  read,
  showWholePosts,
  site,
  uploadPlugin,
  useTheme,
  ZIP,
} from '../blog.js';

const RELEASED_ZIP = 'test/release/8f7280e-wordpress.zip';
const DAILY = { seed: 'daily', size: 4, colors: 3, persist: true };

/** Reads an address at noon on a day of March 2030. */
async function readOn(day, url) {
  const { identifier } = await page.evaluateOnNewDocument((day) => {
    window.Date = class extends Date {
      constructor(...args) {
        super(...(args.length ? args : [2030, 2, day, 12]));
      }
    };
  }, day);
  await read(url);
  await page.removeScriptToEvaluateOnNewDocument(identifier);
}

/** Wins the page's first puzzle. */
async function winOn(day, url) {
  await readOn(day, url);
  await winBy(page, solve(parseBoard((await stateOf(page)).puzzle)).moves);
}

/** The streak that each puzzle shows. */
const streaks = () =>
  page.$$eval('flood-it-5x5', (all) =>
    all.map(({ shadowRoot }) => Number(/streak\W+(\d+)/i.exec(shadowRoot.textContent)?.[1])),
  );

/** A post with a name, at the top of the front page. Returns its number and its address. */
async function namedPost(slug, ...parts) {
  await read(await post(...parts));
  const [number] = /\d+/.exec((await each('id'))[0]);
  return { number, url: await editPost(number, { slug }) };
}

test('a daily has one streak on the front page, in its post, in an archive and at a new address', async () => {
  showWholePosts();
  site.run("$wp_rewrite->set_permalink_structure('/%postname%/'); flush_rewrite_rules(false);");
  const { number, url } = await namedPost('daily', block(DAILY), block({ ...DAILY, size: 5 }));
  assert.equal(url, `${site.origin}/daily/`);

  await winOn(1, site.origin);
  assert.equal((await each('shareUrl'))[0], url);
  await winOn(2, url);
  assert.deepEqual(await streaks(), [2, 0], 'the post’s second daily stays apart');
  await winOn(3, `${site.origin}/author/author/`);
  assert.equal((await streaks())[0], 3);

  const moved = await editPost(number, { slug: 'moved' });
  await readOn(3, moved);
  assert.deepEqual(await streaks(), [3, 0]);
  assert.equal((await stateOf(page)).score, 1000);
  assert.deepEqual(await each('shareUrl'), [`${site.origin}/moved/`, `${site.origin}/moved/`]);
});

test('a daily in a block theme’s footer has one streak, and shares the home page', async () => {
  useTheme('twentytwentythree');
  const footer = site.run(`
    kses_remove_filters();
    $part = wp_insert_post([
      'post_type' => 'wp_template_part',
      'post_name' => 'footer',
      'post_status' => 'publish',
      'post_content' => '${block(DAILY)}',
    ]);
    wp_set_object_terms($part, 'twentytwentythree', 'wp_theme');
    echo $part;`);
  const [one, other] = [await post('One.'), await post('Another.')];
  await winOn(1, one);
  await winOn(2, other);
  assert.deepEqual(await streaks(), [2]);
  assert.deepEqual(await each('shareUrl'), [`${site.origin}/`]);
  await readOn(2, site.origin);
  assert.equal((await streaks()).at(-1), 2);
  await readOn(2, await post(block(DAILY)));
  assert.deepEqual(await streaks(), [0, 2], 'a post’s own daily stays apart');
  site.run(`wp_delete_post(${footer}, true);`);
});

test('an upgrade from release 8f7280e keeps the posts, a reader’s streak and a run', async () => {
  const replaceWith = async (zip) =>
    assert.match(await uploadPlugin(zip, 'Replace'), /Plugin (up|down)\w+ successfully/);
  const puzzles = async () => [await each('id'), await each('state')];
  showWholePosts();
  await replaceWith(RELEASED_ZIP);
  const game = await post('[flood-it persist]');
  await read(game);
  await clickRoute(page, [1, 0]);
  const gameBefore = await puzzles();
  const { url } = await namedPost('before', block(DAILY), '[flood-it seed="daily" persist]');
  await winOn(1, site.origin);
  await winOn(2, url);
  assert.deepEqual(await streaks(), [1, 0], 'the release keeps a record for each path');
  const dailiesBefore = await puzzles();

  await replaceWith(ZIP);
  await readOn(2, url);
  assert.deepEqual(await puzzles(), dailiesBefore);
  assert.deepEqual(await streaks(), [2, 0], 'the records of both paths are taken in at once');
  await winOn(3, url);
  assert.deepEqual(await streaks(), [3, 0]);
  await read(game);
  assert.deepEqual(await puzzles(), gameBefore);
  assert.deepEqual((await stateOf(page)).history, [1, 0]);
});
