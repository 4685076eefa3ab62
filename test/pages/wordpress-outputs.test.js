// What the builder and the front page give a WordPress site. test/wordpress/run.js runs the plugin.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { COLOR_NAMES } from '../../dist/lib/engine/rules/board.js';
import { translations } from '../../dist/lib/translations.js';
import { openBuilder } from '../support/author.js';
import { DEFAULT_ID } from '../support/boards.js';
import { server, visit } from '../support/site.js';

const ZIP = 'dist/flood-it-5x5-wordpress.zip';
const files = unzipSync(readFileSync(ZIP));
const textIn = (path) => strFromU8(files[`flood-it-5x5/${path}`]);

test('the plugin holds the built scripts, each under a .min.js name', () => {
  for (const path of [
    'flood-it-5x5.js',
    ...readdirSync('dist/lang').map((file) => `lang/${file}`),
  ]) {
    assert.equal(textIn(path.replace('.js', '.min.js')), readFileSync(`dist/${path}`, 'utf8'));
  }
  assert.deepEqual(
    Object.keys(files).filter((path) => /(?<!\.min)\.js$/.test(path)),
    [],
  );
});

test('the plugin has the package’s version, and its texts in every language', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  assert.equal(/Version: +(\S+)/.exec(textIn('flood-it-5x5.php'))[1], version);
  for (const file of readdirSync('dist/lang')) {
    const language = basename(file, '.js');
    await import(`flood-it-5x5/lang/${language}`);
    const names = COLOR_NAMES.map((key) => translations()[language][key]).join(' ');
    assert.match(textIn('includes/texts.php'), new RegExp(`'${language}' =>[^)]*'${names}'`));
  }
});

test('the plugin has what wordpress.org asks of one', () => {
  const [readme, main] = ['readme.txt', 'flood-it-5x5.php'].map(textIn);
  const field = (text, name) => new RegExp(`${name}: +(\\S+)`).exec(text)[1];
  assert.equal(field(readme, 'Stable tag'), field(main, 'Version'));
  for (const name of ['Requires at least', 'Requires PHP', 'License'])
    assert.equal(field(readme, name), field(main, name));
  assert.doesNotMatch(main, /Update URI/);

  const paths = Object.keys(files).map((path) => path.replace('flood-it-5x5/', ''));
  for (const path of paths.filter((path) => path.endsWith('.php')))
    assert.match(textIn(path), /^defined\( 'ABSPATH' \) \|\| exit;$/m, path);
  for (const path of paths.filter((path) => path.endsWith('.min.js')))
    assert.ok(readme.includes(`\`${path.split('/')[0]}\``), `the source of ${path}`);
});

test('the plugin passes every attribute that the element has, but for those of a form', () => {
  const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
  const { attributes } = modules
    .flatMap((module) => module.declarations)
    .find(({ tagName }) => tagName);
  assert.notEqual(attributes.length, 0);
  for (const { name } of attributes.filter(({ name }) => !/^(name|required|disabled)$/.test(name)))
    assert.match(textIn('includes/attributes.php'), new RegExp(`'${name}'`));
});

test('the block holds every attribute of a shortcode that is pasted', () => {
  const [list] = /TEXT_ATTRIBUTES = .*/.exec(textIn('includes/attributes.php'));
  const names = [...list.matchAll(/'([\w-]+)'/g)].map(([, name]) => name);
  const { attributes } = JSON.parse(textIn('block.json'));
  assert.deepEqual(Object.keys(attributes), [...names, 'persist', 'unknownWords']);
  assert.match(textIn('editor.min.js'), new RegExp(names.join('\\W+')));
});

test('the builder, opened from disk, downloads the same plugin as the build', async () => {
  const author = await openBuilder(pathToFileURL('dist/builder.html').href);
  const path = await author.download('Download the plugin');
  assert.equal(basename(path), basename(ZIP));
  assert.deepEqual(unzipSync(readFileSync(path)), files);
});

test('the shortcode follows the design', async () => {
  const author = await openBuilder();
  assert.equal(await author.output('shortcode'), `[flood-it board="${DEFAULT_ID}"]`);
  await author.choose('Mode', 'practice');
  await author.choose('Language', 'fr');
  await author.press('Keep a reader');
  assert.equal(
    await author.output('shortcode'),
    `[flood-it board="${DEFAULT_ID.split(',')[0]}" mode="practice" persist lang="fr"]`,
  );
});

test('the front page links to the plugin', async () => {
  const page = await visit(`${server.origin}/dist/index.html`);
  const href = await page.$eval('a[download]::-p-text(plugin)', (link) => link.href);
  assert.deepEqual(Buffer.from(await (await fetch(href)).arrayBuffer()), readFileSync(ZIP));
});
