// A docs page must show each story's state, with code that reproduces it.
import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { faultsIn, shownIn } from './shown.js';

const within = (id, faults) => faults.map((fault) => `${id}: ${fault}`);

async function shownCode(page, id) {
  const block = `#anchor--${id}`;
  await page.$eval(`${block} .docblock-code-toggle`, (button) => button.click());
  const code = await page.waitForSelector(`${block} pre.prismjs`);
  return code.evaluate(({ textContent }) => textContent);
}

async function tableFaults(page) {
  const [element] = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules[0]
    .declarations;
  await page.waitForSelector('#storybook-docs .docblock-argstable');
  const rows = await page.$$eval('#storybook-docs td:first-child', (cells) =>
    cells.map(({ textContent }) => textContent),
  );
  return [
    ...element.attributes.map(({ name }) => name),
    ...element.events.map(({ name }) => `${name} event`),
    ...element.cssParts.map(({ name }) => `::part(${name})`),
  ].flatMap((name) => (rows.includes(name) ? [] : `the table lacks ${name}`));
}

/** In light. Each story alone goes through all of axe, in dark. */
async function contrastFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run('.docs-story flood-it-5x5', {
      runOnly: ['color-contrast'],
      resultTypes: ['violations'],
    }),
  );
  return violations.flatMap(({ nodes }) => nodes.map(({ html }) => `low contrast: ${html}`));
}

/** `paste(html)` goes to a plain page that holds the HTML. */
export async function docsFaults(storybook, id, storyIds, paste) {
  const { page } = storybook;
  const { faults } = await storybook.open(id);
  if (id === 'api--docs') return [...faults, ...(await tableFaults(page))];
  await page.waitForSelector('flood-it-5x5');
  if (!storyIds.length) return [...faults, ...(await faultsIn(page, 'body', { error: null }))];

  for (const story of storyIds) {
    const { shows } = await storybook.describe(story);
    if (!shows) faults.push(`${story} does not say what it shows`);
    else faults.push(...within(story, await faultsIn(page, `#story--${story}`, shows)));
  }
  faults.push(...(await contrastFaults(page)));
  if (await page.evaluate('scrollY')) faults.push('a story scrolled the page');

  const samples = [];
  for (const story of storyIds) {
    samples.push([story, await shownCode(page, story), await shownIn(page, `#story--${story}`)]);
  }
  for (const [story, code, shown] of samples) {
    await paste(code);
    faults.push(...within(`the code of ${story}`, await faultsIn(page, 'body', shown)));
  }
  return faults;
}
