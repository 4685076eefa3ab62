// The catalog must show and link to every story, and Storybook's own frame must lead to it and from it.
import { setTimeout as sleep } from 'node:timers/promises';
import axe from 'axe-core';
import { lastingFaults } from './lasting.js';
import { faultsIn } from './shown.js';
import { OTHER_SETTINGS, toolbarFaults } from './toolbar.js';

export const CATALOG = 'catalog--docs';

const CARD_LINK = '.catalog li > a';
const thumbnailOf = (id) => `[data-story="${id}"]`;

async function violationsIn(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run('.catalog'));
  return violations.map(({ id }) => `accessibility: ${id}`);
}

export async function catalogFaults(storybook, site, stories) {
  const { page } = storybook;
  const { faults } = await storybook.open(CATALOG);
  await page.waitForSelector(CARD_LINK);
  const links = await page.$$eval(CARD_LINK, (links) =>
    links.map(({ textContent, href }) => `${textContent} ${href}`),
  );
  if (links.length !== stories.length)
    faults.push(`it has ${links.length} links for ${stories.length} stories`);

  const groupsSeen = new Set();
  for (const { id, name, title } of stories) {
    if (!links.includes(`${name} ${site}storybook/?path=/story/${id}`)) {
      faults.push(`it has no link to ${id}`);
      continue;
    }
    const { shows, isTest } = await storybook.describe(id);
    if (isTest) continue;
    if (!(await page.$(thumbnailOf(id)))) faults.push(`it has no picture of ${id}`);
    // The docs pages draw every story, so one picture in each group is enough here.
    if (groupsSeen.has(title)) continue;
    groupsSeen.add(title);
    const card = `li:has(> a[href$="/${id}"])`;
    await page.$eval(card, (element) => element.scrollIntoView({ block: 'center' }));
    const wrong = await faultsIn(page, card, shows);
    faults.push(...wrong.map((fault) => `${id}: ${fault}`));
  }
  faults.push(...(await violationsIn(page)));

  await storybook.open(CATALOG, 'globals=theme:dark');
  await page.waitForSelector(CARD_LINK);
  return [...faults, ...(await violationsIn(page))];
}

async function themeFaults(page, preview) {
  await preview.click('#storybook-root flood-it-5x5 >>> [part=swatch]:nth-child(2)');
  await page.locator('[role=toolbar] button ::-p-text(Dark)').click();
  await page.locator('[role=option] ::-p-text(Light)').click();
  await preview.waitForSelector('html[data-theme=light]');
  await sleep(500);
  return faultsIn(preview, '#storybook-root', { played: 1 });
}

/** Goes back to the catalog, opens a card far down it, and goes back again. */
async function backFaults(page, preview) {
  const card = `${CARD_LINK}[href$="/figures--diagram"]`;
  const topOfCard = async () =>
    (await preview.waitForSelector(card, { visible: true })).evaluate((link) =>
      Math.round(link.getBoundingClientRect().top),
    );
  await page.locator(`#${CATALOG}`).click();
  await (
    await preview.waitForSelector(card, { visible: true })
  ).evaluate((link) => link.scrollIntoView({ block: 'center' }));
  await sleep(300);
  const before = await topOfCard();
  await preview.locator(card).click();
  await preview.waitForSelector('#storybook-root [mode=diagram]', { visible: true });
  await page.evaluate(() => history.back());
  return lastingFaults(async () => {
    const now = await topOfCard();
    return {
      faults: Math.abs(now - before) > 2 ? [`Back puts a card at ${now} px, not ${before}`] : [],
    };
  });
}

/** Arrives as a visitor does, sets the toolbar by clicks, opens a card, and goes back to the site. */
export async function visitFaults(page, site, { id }) {
  await page.goto(`${site}storybook/`);
  await page.waitForFunction(() => location.search.includes('path='));
  if (!page.url().endsWith(`/docs/${CATALOG}`)) return [`it opens on ${page.url()}`];
  const preview = await (await page.waitForSelector('#storybook-preview-iframe')).contentFrame();
  await preview.waitForSelector(`${thumbnailOf(id)} flood-it-5x5`);

  for (const [from, to] of [
    ['Light', 'Dark'],
    ['English', 'French'],
    ['Letters', 'Shapes'],
  ]) {
    await page.locator(`[role=toolbar] button ::-p-text(${from})`).click();
    await page.locator(`[role=option] ::-p-text(${to})`).click();
  }
  await preview.waitForSelector(`${thumbnailOf(id)} [symbols] >>> .frame`);
  const faults = await toolbarFaults(preview, thumbnailOf(id), OTHER_SETTINGS);

  await preview.locator(`${CARD_LINK}[href$="/${id}"]`).click();
  await preview.waitForSelector('#storybook-root flood-it-5x5 >>> .frame');
  if (!page.url().includes(`/story/${id}`)) faults.push(`its card leads to ${page.url()}`);
  faults.push(...(await toolbarFaults(preview, '#storybook-root', OTHER_SETTINGS)));

  faults.push(...(await themeFaults(page, preview)), ...(await backFaults(page, preview)));

  await Promise.all([
    page.waitForNavigation(),
    page.locator('.sidebar-header a ::-p-text(flood-it-5x5)').click(),
  ]);
  if (page.url() !== `${site}index.html`) faults.push(`its name leads to ${page.url()}`);
  return faults;
}
