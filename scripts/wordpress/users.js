// The people of a WordPress site, each with a browser of their own.
import { browser } from '../../test/support/site.js';

/** A page that can reach the site and nothing else. It gathers its requests and its errors. */
export async function openReader(site) {
  const page = await (await browser.createBrowserContext()).newPage();
  const [requests, errors] = [[], []];
  page.setDefaultTimeout(30_000);
  await page.setViewport({ width: 1366, height: 657 });
  await page.setRequestInterception(true);
  const reader = { page, requests, errors, blocked: null };
  page.on('request', (request) => {
    const url = request.url();
    requests.push(url);
    const isLocal = url.startsWith(`${site.origin}/`) || url.startsWith('data:');
    return isLocal && !reader.blocked?.test(url) ? request.continue() : request.abort();
  });
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('dialog', (dialog) => dialog.accept());
  return reader;
}

export async function follow(page, selector) {
  await Promise.all([page.waitForNavigation(), page.locator(selector).click()]);
}

export async function logIn(site, name) {
  const user = await openReader(site);
  const { page } = user;
  await page.goto(`${site.origin}/wp-login.php?redirect_to=/wp-admin/profile.php`);
  // The form moves the focus a moment after it loads, which would scatter typed keys.
  await page.$$eval(
    '#user_login, #user_pass',
    (all, name) => all.forEach((field) => (field.value = name)),
    name,
  );
  await follow(page, '#wp-submit');
  return user;
}

/** Opens a new post, and types into its first paragraph. */
export async function write(site, page, text) {
  await page.goto(`${site.origin}/wp-admin/post-new.php`);
  await page.waitForSelector('.editor-post-title:focus');
  await page.keyboard.press('Enter');
  await page.waitForSelector('[data-type="core/paragraph"]:focus');
  await page.keyboard.type(text);
}

export async function addBlock(site, page) {
  await write(site, page, '/flood');
  await page.locator('.components-autocomplete__result::-p-text(Flood-It)').click();
  await page.waitForFunction(() => document.querySelector('flood-it-5x5')?.state);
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
