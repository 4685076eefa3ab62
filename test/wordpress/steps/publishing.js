// From the zip to a puzzle that a reader wins.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseBoard, solve } from 'flood-it-5x5/engine';
import { toMoves, WIN } from '../../support/boards.js';
import { stateOf, textOf, winBy } from '../../support/site.js';
import {
  attributesIn,
  author,
  block,
  keepPictures,
  page,
  post,
  read,
  site,
  uploadPlugin,
  useTheme,
  ZIP,
} from '../blog.js';
import { addBlock, canvasOf, publish, write } from '../editor.js';

test('an Administrator uploads the zip and activates it', async () => {
  assert.match(await uploadPlugin(ZIP, 'Activate Plugin'), /Plugin activated/);
});

test('an Author publishes a daily in five actions, and a reader wins it', async () => {
  assert.equal(
    site.run("echo (int) user_can(get_user_by('login', 'author'), 'unfiltered_html');"),
    '0',
  );
  // New post, type /flood, choose the block, Publish, and confirm.
  await addBlock(site, author.page);
  const previewed = (await stateOf(await canvasOf(author.page))).puzzle;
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

test('an Author publishes the shortcode, and a reader wins it', async () => {
  await write(site, author.page, '[flood-it]');
  await read(await publish(author.page));
  await winBy(page, toMoves(WIN));
});

test('a page with no puzzle loads no script, and a feed gets a link', async () => {
  assert.deepEqual(await read(await post('No puzzle here.')), []);
  const urls = [await post(block({ seed: 'daily' })), await post('[flood-it]')];
  const feed = await (await fetch(`${site.origin}/?feed=rss2`)).text();
  for (const url of urls) assert.ok(feed.includes(`<a href="${url}">Open the Flood-It puzzle</a>`));
  assert.doesNotMatch(feed, /<flood-it-5x5|\[flood-it/);
});

test('an excerpt and a feed’s description say that there is a puzzle, and link to it', async () => {
  const pattern = site.run(
    `echo wp_insert_post(['post_type' => 'wp_block', 'post_status' => 'publish', 'post_content' => '${block({})}']);`,
  );
  const without = await post('Type [[flood-it]] to get one.');
  const urls = [
    await post(block({ seed: 'daily' })),
    await post('Some words. [flood-it]'),
    await post(`<!-- wp:block {"ref":${pattern}} /-->`),
  ];
  const linkIn = (url) => `This post has a puzzle. <a href="${url}">`;
  const feed = await (await fetch(`${site.origin}/?feed=rss2`)).text();
  const pages = [feed.match(/<description>.*?<\/description>/gs).join()];
  const theme = site.run('echo get_stylesheet();');
  for (const each of ['twentytwentyone', 'twentytwentythree']) {
    useTheme(each);
    pages.push(await (await fetch(`${site.origin}/?s=`)).text());
  }
  useTheme(theme);
  for (const shown of pages) {
    assert.deepEqual(
      [...urls, without].map((url) => shown.split(linkIn(url)).length - 1),
      [1, 1, 1, 0],
    );
  }
});

test('a full feed tells each figure in words', async () => {
  await post(
    block({ mode: 'diagram', board: '3x2:012120', moves: 'Coral g', highlight: '2, 3' }),
    '[flood-it mode="replay" seed="a & b" size="7x5" step="2" highlight="8"]',
    block({
      mode: 'diagram',
      board: '01/10',
      moves: '1 0',
      palette: 'Rojo & más #f00',
      lang: 'es',
    }),
    block({ mode: 'diagram', board: `8x8:${'01'.repeat(32)}`, moves: 'largestRegion' }),
    block({ mode: 'diagram', board: '0 1/1 0', moves: 'C', step: 0 }),
  );
  const feed = await (await fetch(`${site.origin}/?feed=rss2`)).text();
  const [content] = /<content:encoded>.*?<\/content:encoded>/s.exec(feed);
  assert.deepEqual(content.match(/(?<=<p>).*?(?= <a href)/g), [
    'A Flood-It diagram. The starting board, row by row: Blue, Coral, Gold; Coral, Gold, Blue. ' +
      'Moves: Coral, Gold. Highlighted: row 1, column 3; row 2, column 1.',
    'A Flood-It replay. The board of the seed “a &amp; b”. The starting board: 7x5. Moves: a shortest route. ' +
      'Shown after move 2. Highlighted: row 2, column 2.',
    'Un diagrama de Flood-It. El tablero inicial, fila por fila: Rojo &amp; más, Coral; ' +
      'Coral, Rojo &amp; más. Jugadas: Coral, Rojo &amp; más.',
    'A Flood-It diagram. The starting board: 8×8. Moves: always the color that gains most tiles.',
    'A Flood-It diagram. The starting board, row by row: Blue, Coral; Coral, Blue.',
  ]);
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
  setLocale('');
});
