// Every control that a story offers must change what it shows.
import { faultsIn } from './shown.js';

const NO_AXE = 'globals=a11y.manual:!true';

/** A value for each control that does not take a color or a choice. */
const SAMPLES = {
  steps: '12',
  pageStyle: 'background: #fed',
  board: '012/120',
  seed: 'another',
  size: '6',
  colors: '5',
  moves: '13',
  step: '5',
  highlight: '3 4',
  limit: '40',
  slack: '3',
  persist: true,
  messages: { restart: 'Again', letters: 'wxyz' },
  '--flood-it-radius': '0',
  '--flood-it-max-width': '300px',
};

function sampleFor({ name, control, options }, args) {
  if (options) return options.findLast((option) => option !== args[name]);
  return control.type === 'color' ? '#ff00ff' : SAMPLES[name];
}

const pixelsOf = (page) => page.screenshot({ encoding: 'base64', fullPage: true });

/** `persist` draws nothing. It shows in what an action leaves in storage. */
const savesItsRun = (page) =>
  page.$eval('flood-it-5x5', (game) => {
    game.restart();
    const isSaved = localStorage.length > 0;
    localStorage.clear();
    return isSaved;
  });

export async function controlFaults(storybook, id) {
  const { page } = storybook;
  const { faults } = await storybook.open(id, NO_AXE);
  const { args, controls } = await storybook.describe(id);
  if (!controls.length) faults.push('it has no controls');

  await storybook.reset(id);
  const before = await pixelsOf(page);
  for (const control of controls) {
    const { name } = control;
    const value = sampleFor(control, args);
    if (value === undefined)
      faults.push(`${name} needs a sample in scripts/site-checks/controls.js`);
    faults.push(...(await storybook.change(id, { [name]: value })).faults);
    const works = name === 'persist' ? await savesItsRun(page) : (await pixelsOf(page)) !== before;
    if (!works) faults.push(`${name} changes nothing`);
    await storybook.reset(id);
  }
  // Otherwise the comparisons above could have passed on noise.
  if ((await pixelsOf(page)) !== before) faults.push('resetting the controls does not restore it');
  return faults;
}

/** Changed controls come back through the URL, and with `persist` so does the run. */
export async function reloadFaults(storybook, id) {
  const faults = [];
  for (const visit of ['first visit', 'reload']) {
    const outcome = await storybook.open(id, `${NO_AXE}&args=persist:!true;limit:8`);
    const { shows } = await storybook.describe(id);
    // A resumed run has a status line of its own.
    const wrong = shows ? await faultsIn(storybook.page, 'body', { ...shows, says: '' }) : [];
    faults.push(...[...outcome.faults, ...wrong].map((fault) => `${visit}: ${fault}`));
  }
  const saved = await storybook.page.evaluate(() => localStorage.length);
  const { shows } = await storybook.describe(id);
  if (shows && !saved) faults.push('no run was saved');
  await storybook.page.evaluate(() => localStorage.clear());
  return faults;
}
