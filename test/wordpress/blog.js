// The one site that every step uses, with its author and a reader.
import { textOf } from '../support/site.js';
import { canvasOf, publishContent } from './editor.js';
import { startWordPress } from './site.js';
import { follow, logIn, openReader } from './users.js';

export const ZIP = 'dist/flood-it-5x5-wordpress.zip';
export const WINDOWS = [
  { width: 390, height: 664 },
  { width: 1366, height: 657 },
];
export const LESSON_ID = '5x5:2020110101221201221010111,5';

export const site = await startWordPress();
export const author = await logIn(site, 'author');
export const reader = await openReader(site);
export const { page } = reader;

export const block = (attributes) =>
  `<!-- wp:flood-it-5x5/puzzle ${JSON.stringify(attributes)} /-->`;
export const paragraph = (html) => `<!-- wp:paragraph --><p>${html}</p><!-- /wp:paragraph -->`;
export const post = (...parts) => publishContent(author.page, parts.join('\n\n'));
export const each = (read) =>
  page.$$eval('flood-it-5x5', (all, read) => all.map((game) => game[read]), read);
export const attributesIn = (page) =>
  page.$$eval('flood-it-5x5', (all) =>
    all.map((game) =>
      Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value])),
    ),
  );

/** Reads an address, and returns the plugin's scripts that it loaded. */
export async function read(url) {
  reader.requests.length = 0;
  await page.bringToFront();
  await page.goto(url);
  await page.$$eval('flood-it-5x5', (all) => Promise.all(all.map((game) => game.ready)));
  return reader.requests.flatMap((url) => /plugins\/flood-it-5x5\/(.+\.js)/.exec(url)?.[1] ?? []);
}

export async function keepPictures(page, name) {
  if (!process.env.SCREENSHOTS) return;
  for (const size of WINDOWS) {
    await page.setViewport(size);
    await (await canvasOf(page)).locator('flood-it-5x5').hover();
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${size.width}.png` });
  }
}

/** Uploads a zip as an Administrator does, and presses the link that finishes the job. */
export async function uploadPlugin(zip, linkText) {
  const { page } = await logIn(site, 'administrator');
  await page.goto(`${site.origin}/wp-admin/plugin-install.php?tab=upload`);
  await (await page.$('#pluginzip')).uploadFile(zip);
  await follow(page, '#install-plugin-submit');
  await follow(page, `a.button::-p-text(${linkText})`);
  const outcome = await textOf(page, '#wpbody-content');
  await page.close();
  return outcome;
}

/** Changes a post as its author, and returns its address. */
export async function editPost(number, data) {
  const request = { path: `/wp/v2/posts/${number}`, method: 'POST', data };
  return author.page.evaluate(async (request) => (await window.wp.apiFetch(request)).link, request);
}

export const useTheme = (name) => site.run(`switch_theme('${name}');`);

/** A classic theme whose front page and archives show whole posts. */
export function showWholePosts() {
  useTheme('twentytwentyone');
  site.run("set_theme_mod('display_excerpt_or_full_post', 'full');");
}
