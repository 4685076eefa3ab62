// What an author does in the block editor.
import { textOf } from '../support/site.js';

/** Where the blocks are drawn. Later versions of WordPress use a frame. */
export async function canvasOf(page) {
  return (await (await page.$('iframe[name=editor-canvas]'))?.contentFrame()) ?? page;
}

/** Waits until the editor draws something, and returns its canvas. */
async function canvasWith(page, selector) {
  await page.waitForFunction(
    (selector) => {
      const canvas = document.querySelector('iframe[name=editor-canvas]')?.contentDocument;
      return Boolean((canvas ?? document).querySelector(selector));
    },
    {},
    selector,
  );
  return canvasOf(page);
}

export async function previewIn(page) {
  const canvas = await canvasWith(page, 'flood-it-5x5:defined');
  await canvas.$eval('flood-it-5x5', (game) => game.ready);
  return canvas;
}

/** Opens a new post, and types into its first paragraph. */
export async function write(site, page, text) {
  await page.goto(`${site.origin}/wp-admin/post-new.php`);
  await canvasWith(page, '.editor-post-title:focus');
  await page.keyboard.press('Enter');
  await canvasWith(page, '[data-type="core/paragraph"].is-selected');
  await page.keyboard.type(text);
}

export async function addBlock(site, page) {
  await write(site, page, '/flood');
  await page.locator('.components-autocomplete__result::-p-text(Flood-It)').click();
  await previewIn(page);
  await openSettings(page);
}

export async function openSettings(page) {
  if (!(await page.$('.block-editor-block-inspector')))
    await page.click('button[aria-label=Settings]');
}

export async function pressWith(page, modifier, key) {
  await page.keyboard.down(modifier);
  await page.keyboard.press(key);
  await page.keyboard.up(modifier);
}

export async function paste(page, text) {
  const { origin } = new URL(page.url());
  await page.browserContext().overridePermissions(origin, ['clipboard-sanitized-write']);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await pressWith(page, 'Control', 'v');
}

/** The first block's attributes, as the post would store them. */
export const blockAttributes = (page) =>
  page.evaluate(() => window.wp.data.select('core/block-editor').getBlocks()[0].attributes);

export const blockText = async (page) =>
  textOf(await canvasOf(page), '[data-type="flood-it-5x5/puzzle"]');

/** Presses Publish, reads the panel that asks for confirmation, and cancels. */
export async function prePublishText(page, awaited) {
  await page.locator('.editor-post-publish-panel__toggle[aria-disabled=false]').click();
  await page.waitForSelector('.editor-post-publish-panel__prepublish');
  const hasText = (text) =>
    document.querySelector('.editor-post-publish-panel').textContent.includes(text);
  if (awaited) await page.waitForFunction(hasText, {}, awaited);
  const text = await textOf(page, '.editor-post-publish-panel__prepublish');
  await page.locator('.editor-post-publish-panel__header-cancel-button button').click();
  return text;
}

/** The block setting with this label. */
export async function setting(page, label) {
  const element = await page.waitForSelector(`::-p-xpath(//label[normalize-space()="${label}"])`);
  return element.evaluateHandle((label) => label.control);
}

/** Presses Publish, confirms, and returns the post's address. */
export async function publish(page) {
  await page.locator('.editor-post-publish-panel__toggle[aria-disabled=false]').click();
  await page.locator('.editor-post-publish-panel .editor-post-publish-button').click();
  const link = await page.waitForSelector('.post-publish-panel__postpublish-buttons a');
  return link.evaluate((link) => link.href);
}

/** Publishes through the route that the open editor saves by, with its user's rights. */
export async function publishContent(page, content) {
  const request = { path: '/wp/v2/posts', method: 'POST', data: { content, status: 'publish' } };
  return page.evaluate(async (request) => (await window.wp.apiFetch(request)).link, request);
}
