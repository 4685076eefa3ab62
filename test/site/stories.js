// Runs every story, docs page and control of the built Storybook.
import { readFileSync } from 'node:fs';
import { boxFaults } from './box.js';
import { CATALOG, catalogFaults, visitFaults } from './catalog.js';
import { controlFaults, errorFaults, NO_AXE, reloadFaults } from './controls.js';
import { docsFaults } from './docs.js';
import { eventFaults } from './events.js';
import { watchOutsideRequests } from './outside.js';
import { storybookIn } from './storybook.js';
import { OTHER_SETTINGS, toolbarFaults } from './toolbar.js';

const ROOT = '#storybook-root';

const faultsOf = ({ faults, violations = ['axe did not run'] }) => [
  ...faults,
  ...violations.map((violation) => `accessibility: ${violation}`),
];

/** A story with all three of the toolbar's switches changed. Its docs page has it as it opens. */
async function storyFaults(storybook, id) {
  const { page } = storybook;
  const globals = Object.entries(OTHER_SETTINGS).map((setting) => setting.join(':'));
  const opened = await storybook.open(id, `globals=${globals.join(';')}`);
  const story = await storybook.describe(id);
  const faults = [
    ...faultsOf(opened),
    ...(await toolbarFaults(page, ROOT, { ...OTHER_SETTINGS, ...story.globals })),
    ...(await boxFaults(page)),
    ...(await eventFaults(page)),
    ...(await errorFaults(page, story)),
  ];
  await page.evaluate(() => localStorage.clear());
  return faults;
}

const triedControls = new Set();

/** Tries each control once, on the first story that offers it, and each remedy of an error. */
async function groupControlFaults(storybook, ids) {
  const faults = [];
  let hasControls = false;
  await storybook.open(ids[0], NO_AXE);
  for (const id of ids) {
    const { controls, remedies } = await storybook.describe(id);
    const kindOf = ({ name, control, options }) => JSON.stringify([name, control, options]);
    const untried = controls.filter((control) => remedies || !triedControls.has(kindOf(control)));
    for (const control of untried) triedControls.add(kindOf(control));
    hasControls ||= controls.length > 0;
    const names = untried.map(({ name }) => name);
    const found = names.length ? await controlFaults(storybook, id, names) : [];
    faults.push(...found.map((fault) => `${id}: ${fault}`));
  }
  return hasControls ? faults : ['it has no controls'];
}

const entries = Object.values(
  JSON.parse(readFileSync('site/storybook/index.json', 'utf8')).entries,
);
const stories = entries.filter(({ type }) => type === 'story');
const idsIn = (group) => stories.filter(({ title }) => title === group).map(({ id }) => id);
const pages = entries.filter(({ type, id }) => type === 'docs' && id !== CATALOG);

export async function checkStoryDocs({ check, page, server, site }) {
  const storybook = await storybookIn(page, site);

  // A widget takes its text color from the page, so this one has the stories' own.
  const head = `<!doctype html><html lang="en">${readFileSync('.storybook/preview-head.html', 'utf8')}`;
  const paste = (html) => page.goto(server.add('/site/pasted.html', `${head}<body>${html}`));

  const outsideFaults = watchOutsideRequests(page, site);

  await check('a visit to Storybook', () => visitFaults(page, site, stories[0]));
  await check(CATALOG, () => catalogFaults(storybook, site, stories));
  for (const { id, title } of pages)
    await check(id, () => docsFaults(storybook, id, idsIn(title), paste));
  await check('Storybook’s docs ask for nothing outside the site', async () => outsideFaults());
}

export async function checkStories({ check, page, site }) {
  const storybook = await storybookIn(page, site);
  const outsideFaults = watchOutsideRequests(page, site);

  for (const { id } of stories) await check(id, () => storyFaults(storybook, id));
  for (const { title } of pages.filter(({ title }) => idsIn(title).length))
    await check(`controls of ${title}`, () => groupControlFaults(storybook, idsIn(title)));
  for (const id of ['challenge--first-strike', ...idsIn('Interaction tests')])
    await check(`reload of ${id}`, () => reloadFaults(storybook, id));
  await check('Storybook’s stories ask for nothing outside the site', async () => outsideFaults());
}
