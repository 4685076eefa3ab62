// Uses dist/flood-it-5x5-wordpress.zip in Debian's WordPress, as an Administrator, an Author and a
// reader. Each step builds on the ones before. Set SCREENSHOTS to a folder to keep pictures.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { parseBoard, solve } from 'flood-it-5x5/engine';
import { DEFAULT_ID, LESSON_ROWS, toMoves, WIN } from '../test/support/boards.js';
import {
  clickRoute,
  highlightsDrawn,
  stateOf,
  symbolsDrawn,
  textOf,
  winBy,
} from '../test/support/site.js';
import { idsInPost, idsOutsidePosts } from './wordpress/element-ids.js';
import { startWordPress } from './wordpress/site.js';
import {
  addBlock,
  follow,
  logIn,
  openReader,
  publish,
  publishContent,
  setting,
  write,
} from './wordpress/users.js';

const WINDOWS = [
  { width: 390, height: 664 },
  { width: 1366, height: 657 },
];
const LESSON_ID = '5x5:2020110101221201221010111,5';

const site = await startWordPress();
const author = await logIn(site, 'author');
const reader = await openReader(site);
const { page } = reader;

const block = (attributes) => `<!-- wp:flood-it-5x5/puzzle ${JSON.stringify(attributes)} /-->`;
const post = (...parts) => publishContent(author.page, parts.join('\n\n'));
const each = (read) =>
  page.$$eval('flood-it-5x5', (all, read) => all.map((game) => game[read]), read);
const attributesIn = (page) =>
  page.$$eval('flood-it-5x5', (all) =>
    all.map((game) =>
      Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value])),
    ),
  );

/** Reads an address, and returns the plugin's scripts that it loaded. */
async function read(url) {
  reader.requests.length = 0;
  await page.bringToFront();
  await page.goto(url);
  await page.$$eval('flood-it-5x5', (all) => Promise.all(all.map((game) => game.ready)));
  return reader.requests.flatMap((url) => /plugins\/flood-it-5x5\/(.+\.js)/.exec(url)?.[1] ?? []);
}

async function keepPictures(page, name) {
  if (!process.env.SCREENSHOTS) return;
  for (const size of WINDOWS) {
    await page.setViewport(size);
    await page.locator('flood-it-5x5').hover();
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${size.width}.png` });
  }
}

test('an Administrator uploads the zip and activates it', async () => {
  const { page } = await logIn(site, 'administrator');
  await page.goto(`${site.origin}/wp-admin/plugin-install.php?tab=upload`);
  await (await page.$('#pluginzip')).uploadFile('dist/flood-it-5x5-wordpress.zip');
  await follow(page, '#install-plugin-submit');
  await follow(page, 'a::-p-text(Activate Plugin)');
  assert.match(await textOf(page, '#message'), /Plugin activated/);
  await page.close();
});

test('an Author publishes a daily in five actions, and a reader wins it', async () => {
  assert.equal(
    site.run("echo (int) user_can(get_user_by('login', 'author'), 'unfiltered_html');"),
    '0',
  );
  // New post, type /flood, choose the block, Publish, and confirm.
  await addBlock(site, author.page);
  const previewed = (await stateOf(author.page)).puzzle;
  const url = await publish(author.page);

  assert.deepEqual(await read(url), ['flood-it-5x5.min.js']);
  const [{ seed, difficulty, persist }] = await attributesIn(page);
  assert.deepEqual([seed, difficulty, persist], ['daily', 'medium', '']);
  assert.equal((await stateOf(page)).puzzle, previewed);
  await keepPictures(page, 'daily');
  await winBy(page, solve(parseBoard(previewed)).moves);
  await read(url);
  assert.equal((await stateOf(page)).score, 1000);
});

test('the preview follows the settings, and saves no run', async () => {
  const { page } = author;
  const previewed = async () => (await attributesIn(page))[0];
  const resize = async (size) => {
    await page.locator('input[type=number][aria-label=Size]').click({ count: 3 });
    await page.keyboard.type(size);
    await page.waitForSelector(`flood-it-5x5[size="${size}"]`);
  };
  await addBlock(site, page);
  await keepPictures(page, 'editor');
  if (!(await page.$('.block-editor-block-inspector')))
    await page.click('button[aria-label=Settings]');
  assert.equal(
    await page.$eval('flood-it-5x5', (game) => [0, 1].some((color) => game.play(color))),
    true,
  );
  assert.doesNotMatch(await page.evaluate(() => Object.keys(localStorage).join()), /flood-it/);

  await (await setting(page, 'Difficulty')).select('hard');
  await resize('3');
  assert.deepEqual(await previewed(), { seed: 'daily', size: '3', colors: '4' });
  await resize('10');
  assert.equal((await previewed()).difficulty, 'hard');

  await (await setting(page, 'Mode')).select('diagram');
  assert.deepEqual(await previewed(), { mode: 'diagram' }, 'a figure is not of a daily board');
  await (await setting(page, 'Mode')).select('challenge');
  await (await setting(page, 'Puzzle')).select('daily');
  await (await setting(page, 'Puzzle')).select('board');
  await (await setting(page, 'Board or game ID')).type(LESSON_ROWS.replaceAll('/', '\n'));
  assert.equal((await stateOf(page)).puzzle, LESSON_ID);
  await (await setting(page, 'Mode')).select('replay');
  await (await setting(page, 'Moves')).type('optimal');
  const shown = await previewed();
  assert.deepEqual([shown.mode, shown.moves], ['replay', 'optimal']);

  await read(await publish(page));
  const [{ board, mode, moves }] = await attributesIn(reader.page);
  assert.deepEqual({ board, mode, moves }, shown);
});

test('the preview also draws where the editor uses a frame', async () => {
  const { page } = author;
  await page.locator('[aria-label="Close panel"]').click();
  await (await setting(page, 'Mode')).select('challenge');
  await page.locator('.block-editor-post-preview__button-toggle').click();
  await page.locator('[role=menuitem]::-p-text(Tablet)').click();
  const frame = await (await page.waitForSelector('iframe[name=editor-canvas]')).contentFrame();
  await frame.waitForFunction(() => document.querySelector('flood-it-5x5')?.state);
  assert.equal((await stateOf(frame)).puzzle, LESSON_ID);
});

test('an Author publishes the shortcode, and a reader wins it', async () => {
  await write(site, author.page, '[flood-it]');
  await read(await publish(author.page));
  await winBy(page, toMoves(WIN));
});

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
  assert.deepEqual(Object.keys(first), ['seed', 'id', 'style']);
  assert.doesNotMatch(first.style, /red/);
  assert.deepEqual([first.seed, second.board, third.board], [seed, nested, '012\n\n120']);

  await read(
    await post(
      `[flood-it seed='say "hi" -- you & I' size=7x5 onclick="other()" persist="false"]`,
      '[flood-it board="012\n120" slack=1 persist]',
    ),
  );
  const [quoted, rows] = await attributesIn(page);
  assert.deepEqual(Object.keys(quoted), ['seed', 'size', 'id', 'style']);
  assert.deepEqual([quoted.seed, quoted.size], ['say "hi" -- you & I', '7x5']);
  assert.deepEqual([rows.board, rows.slack, rows.persist], ['012\n120', '1', '']);
});

test('the shortcode and the block take symbols, which leave a puzzle its id', async () => {
  await addBlock(site, author.page);
  if (!(await author.page.$('.block-editor-block-inspector')))
    await author.page.click('button[aria-label=Settings]');
  await (await setting(author.page, 'Symbols')).select('shapes');
  await author.page.waitForSelector('flood-it-5x5[symbols=shapes]');
  await read(await publish(author.page));
  assert.deepEqual(await symbolsDrawn(page), ['shapes']);

  await read(await post('[flood-it seed="a"]', '[flood-it seed="a" symbols="shapes"]'));
  assert.deepEqual(await symbolsDrawn(page), ['letters', 'shapes']);
  const [lettered, shaped] = await each('id');
  assert.equal(shaped, `${lettered}-2`);
});

test('the shortcode takes step and highlight, which leave a puzzle its id', async () => {
  await read(
    await post(
      '[flood-it mode="replay" moves="C B G"]',
      '[flood-it mode="replay" moves="C B G" step="2" highlight="0, 7 24"]',
      '[flood-it seed="a"]',
      '[flood-it seed="a" highlight="0"]',
    ),
  );
  assert.deepEqual(await each('step'), [0, 2, null, null]);
  assert.deepEqual(await highlightsDrawn(page), [[], [0, 7, 24], [], [0]]);
  const [replay, markedReplay, game, markedGame] = await each('id');
  assert.deepEqual([markedReplay, markedGame], [`${replay}-2`, `${game}-2`]);
});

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
  const path = `/wp/v2/posts/${new URL(url).searchParams.get('p')}`;
  await author.page.evaluate((request) => window.wp.apiFetch(request), {
    path,
    method: 'POST',
    data: { content },
  });
  await read(url);
  assert.equal((await each('id'))[1], id);
});

test('a page with no puzzle loads no script, and a feed gets a link', async () => {
  assert.deepEqual(await read(await post('No puzzle here.')), []);
  const urls = [await post(block({ seed: 'daily' })), await post('[flood-it]')];
  const feed = await (await fetch(`${site.origin}/?feed=rss2`)).text();
  for (const url of urls) assert.ok(feed.includes(`<a href="${url}">Open the Flood-It puzzle</a>`));
  assert.doesNotMatch(feed, /<flood-it-5x5|\[flood-it/);
});

for (const theme of ['twentytwentyone', 'twentytwentythree']) {
  test(`${theme} holds each widget’s place, and widens a wide block`, async () => {
    site.run(`switch_theme('${theme}');`);
    const url = await post(
      block({ align: 'wide' }),
      block({ seed: 'daily' }),
      block({ seed: 'daily', colors: 6, align: 'wide' }),
      '[flood-it seed="a" size="7x5" colors="6"]',
      '[flood-it board="012/120/201/012"]',
      `[flood-it board="${LESSON_ID}" mode="practice"]`,
      '[flood-it mode="diagram"]',
      '[flood-it mode="diagram" moves="C B G"]',
      '[flood-it mode="diagram" moves="optimal"]',
      '[flood-it mode="replay"]',
    );
    for (const size of WINDOWS) {
      await page.setViewport(size);
      reader.blocked = /flood-it-5x5\.min\.js/;
      await read(url);
      const held = await each('offsetHeight');
      reader.blocked = null;
      await read(url);
      const drawn = await each('offsetHeight');
      const isStill = drawn.every((height, index) => Math.abs(height - held[index]) <= 8);
      assert.ok(isStill, `At ${size.width} px it held ${held}, and drew ${drawn}.`);
    }
    const [wide, plain] = await each('offsetWidth');
    assert.ok(wide >= 600, `The wide block is ${wide} px.`);
    assert.equal(plain, 400);
    await keepPictures(page, theme);

    const number = new URL(url).searchParams.get('p');
    await author.page.goto(`${site.origin}/wp-admin/post.php?action=edit&post=${number}`);
    await author.page.waitForFunction(() => document.querySelector('flood-it-5x5')?.state);
    const previewed = await author.page.$eval('flood-it-5x5', (game) => game.offsetWidth);
    assert.ok(previewed >= 600, `Its preview is ${previewed} px.`);
  });
}

test('figures in a Row block line up', async () => {
  const figures = [{ mode: 'diagram' }, { mode: 'replay' }, { mode: 'diagram', moves: 'C B' }];
  const url = await post(
    '<!-- wp:group {"layout":{"type":"flex","flexWrap":"nowrap"}} --><div class="wp-block-group">',
    ...figures.map(block),
    '</div><!-- /wp:group -->',
  );
  for (const theme of ['twentytwentyone', 'twentytwentythree']) {
    site.run(`switch_theme('${theme}');`);
    await read(url);
    assert.equal(new Set(await each('offsetTop')).size, 1, theme);
  }
});

test('an index of whole posts gives each puzzle the id that it has in its post', async () => {
  const twins = ['[flood-it persist]', '[flood-it persist]'];
  await post(...twins);
  await read(await post(...twins));
  const own = await each('id');
  site.run(
    "switch_theme('twentytwentyone'); set_theme_mod('display_excerpt_or_full_post', 'full');",
  );
  assert.deepEqual(await read(site.origin), ['flood-it-5x5.min.js']);
  const ids = await each('id');
  assert.equal(new Set(ids).size, ids.length);
  assert.deepEqual(
    ids.filter((id) => own.includes(id)),
    own,
  );
});

test('the widget speaks the site’s language if it can, or the shortcode’s', async () => {
  const [plain, french] = [await post('[flood-it]'), await post('[flood-it lang="fr"]')];
  const checkButton = () => textOf(page, 'flood-it-5x5 >>> [part~=check]');
  // Settings would refuse a language whose pack it cannot download.
  const setLocale = (locale) =>
    site.run(
      `add_filter('sanitize_option_WPLANG', fn() => '${locale}'); update_option('WPLANG', '${locale}');`,
    );

  setLocale('es_MX');
  assert.deepEqual(await read(plain), ['lang/es.min.js', 'flood-it-5x5.min.js']);
  assert.match(await checkButton(), /Comprobar/);
  assert.deepEqual(await read(french), ['lang/fr.min.js', 'flood-it-5x5.min.js']);
  assert.match(await checkButton(), /Vérifier/);
  setLocale('ja');
  assert.deepEqual(await read(plain), ['flood-it-5x5.min.js']);
  assert.match(await checkButton(), /Check board/);
});

test('each puzzle has the id that release 8f7280e gave it', async () => {
  const { posts, outside } = JSON.parse(
    readFileSync('test/release/8f7280e-wordpress.json', 'utf8'),
  );
  for (const post of posts) assert.deepEqual(await idsInPost(site, post), post.ids);
  assert.deepEqual(idsOutsidePosts(site, outside), outside.ids);
});

test('no page threw, and PHP had nothing to say of the plugin', () => {
  assert.deepEqual([...author.errors, ...reader.errors], []);
  assert.doesNotMatch(site.log(), /plugins\/flood-it-5x5|called <strong>incorrectly/);
});
