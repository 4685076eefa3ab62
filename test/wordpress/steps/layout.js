// How a puzzle sits in a theme.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  author,
  block,
  each,
  keepPictures,
  LESSON_ID,
  page,
  paragraph,
  post,
  read,
  reader,
  site,
  useTheme,
  WINDOWS,
} from '../blog.js';
import { previewIn } from '../editor.js';

for (const theme of ['twentytwentyone', 'twentytwentythree']) {
  test(`${theme} holds each widget’s place, and widens a wide block`, async () => {
    useTheme(theme);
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
      assert.ok(drawn[1] <= size.height, `The daily is ${drawn[1]} px tall.`);
    }
    const [wide, , , , plain] = await each('offsetWidth');
    assert.ok(wide >= 600, `The wide block is ${wide} px.`);
    assert.equal(plain, 400);
    await keepPictures(page, theme);

    const number = new URL(url).searchParams.get('p');
    await author.page.goto(`${site.origin}/wp-admin/post.php?action=edit&post=${number}`);
    const canvas = await previewIn(author.page);
    const previewed = await canvas.$eval('flood-it-5x5', (game) => game.offsetWidth);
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
    useTheme(theme);
    await read(url);
    assert.equal(new Set(await each('offsetTop')).size, 1, theme);
  }
});

test('the text after a shortcode in mid-paragraph stays in the column', async () => {
  const url = await post(paragraph('<b>Before</b> [flood-it] <b>after</b>'));
  for (const theme of ['twentytwentyone', 'twentytwentythree']) {
    useTheme(theme);
    await read(url);
    const [before, after] = await page.$$eval('.entry-content b', (all) =>
      all.map((word) => word.getBoundingClientRect().left),
    );
    assert.ok(before > 100, `${theme} has a column`);
    assert.equal(after, before, theme);
  }
});
