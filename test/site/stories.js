// Runs every story, docs page and control of the built Storybook.
import { readFileSync } from 'node:fs';
import { CATALOG, catalogFaults, visitFaults } from './catalog.js';
import { controlFaults, errorFaults, reloadFaults } from './controls.js';
import { docsFaults } from './docs.js';
import { eventFaults } from './events.js';
import { watchOutsideRequests } from './outside.js';
import { faultsIn } from './shown.js';
import { storybookIn } from './storybook.js';
import { FIRST_SETTINGS, OTHER_SETTINGS, toolbarFaults } from './toolbar.js';

const ROOT = '#storybook-root';

const faultsOf = ({ faults, violations = ['axe did not run'] }) => [
  ...faults,
  ...violations.map((violation) => `accessibility: ${violation}`),
];

/** A story as it opens, and then with all three of the toolbar's switches changed. */
async function storyFaults(storybook, id) {
  const { page } = storybook;
  const opened = await storybook.open(id);
  const story = await storybook.describe(id);
  const faults = [
    ...faultsOf(opened),
    ...(story.shows ? await faultsIn(page, ROOT, story.shows) : []),
    ...(await toolbarFaults(page, ROOT, { ...FIRST_SETTINGS, ...story.globals })),
  ];

  const switched = await storybook.setToolbar(OTHER_SETTINGS);
  const inTheDark = [
    ...faultsOf(story.isTest ? await storybook.remount(id) : switched),
    ...(await toolbarFaults(page, ROOT, { ...OTHER_SETTINGS, ...story.globals })),
  ];
  faults.push(...inTheDark.map((fault) => `with the toolbar switched: ${fault}`));

  faults.push(...(await eventFaults(page)), ...(await errorFaults(page, story)));
  await page.evaluate(() => localStorage.clear());
  return faults;
}

/** Tries each control once in its group, on the first story that offers it, and each remedy of an error. */
async function groupControlFaults(storybook, ids) {
  const faults = [];
  const tried = new Set();
  await storybook.open(ids[0]);
  for (const id of ids) {
    const { controls, remedies } = await storybook.describe(id);
    const names = controls.map(({ name }) => name).filter((name) => remedies || !tried.has(name));
    for (const name of names) tried.add(name);
    const found = names.length ? await controlFaults(storybook, id, names) : [];
    faults.push(...found.map((fault) => `${id}: ${fault}`));
  }
  return tried.size ? faults : ['it has no controls'];
}

export async function checkStories({ check, page, server, site }) {
  const entries = Object.values(
    JSON.parse(readFileSync('site/storybook/index.json', 'utf8')).entries,
  );
  const stories = entries.filter(({ type }) => type === 'story');
  const idsIn = (group) => stories.filter(({ title }) => title === group).map(({ id }) => id);
  const pages = entries.filter(({ type, id }) => type === 'docs' && id !== CATALOG);

  const storybook = await storybookIn(page, site);

  // A widget takes its text color from the page, so this one has the stories' own.
  const head = `<!doctype html><html lang="en">${readFileSync('.storybook/preview-head.html', 'utf8')}`;
  const paste = (html) => page.goto(server.add('/site/pasted.html', `${head}<body>${html}`));

  const outsideFaults = watchOutsideRequests(page, site);

  await check('a visit to Storybook', () => visitFaults(page, site, stories[0]));
  await check(CATALOG, () => catalogFaults(storybook, site, stories));
  for (const { id, title } of pages)
    await check(id, () => docsFaults(storybook, id, idsIn(title), paste));
  for (const { id } of stories) await check(id, () => storyFaults(storybook, id));
  for (const { title } of pages.filter(({ title }) => idsIn(title).length))
    await check(`controls of ${title}`, () => groupControlFaults(storybook, idsIn(title)));
  for (const id of ['challenge--first-strike', ...idsIn('Interaction tests')])
    await check(`reload of ${id}`, () => reloadFaults(storybook, id));
  await check('Storybook asks for nothing outside the site', async () => outsideFaults());
}
