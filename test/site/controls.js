// Every control that a story offers must change what it shows, and none may lead into an error.
import { includeConditionalArg } from 'storybook/internal/csf';
import { faultsIn } from './shown.js';

export const NO_AXE = 'globals=a11y.manual:!true';

/** A value for each control that does not take a color, a choice or a range. */
const SAMPLES = {
  steps: 'C G',
  children: '',
  pageStyle: 'background: #fed',
  board: '012/120',
  seed: 'another',
  persist: true,
  palette: 'Sky #8cf, Moss #363',
  messages: { restart: 'Again', letters: 'wxyz' },
  '--flood-it-radius': '0',
};

/** Each choice, both ends of a range, or a sample of what can be typed. */
function valuesOf({ name, control, options }) {
  if (options) return options;
  if (control.type === 'range') return [control.min, control.max];
  if (control.type === 'color') return ['#ff00ff'];
  if (name in SAMPLES) return [SAMPLES[name]];
  throw new Error(`${name} needs a sample in test/site/controls.js`);
}

/** Storybook hides a control whose condition fails, and leaves its value out. */
const isShown = (control, args) => includeConditionalArg(control, args, {});

/** Every pair of values of two controls. Pairs find a clash as well as larger combinations do. */
function pairings(args, controls) {
  const changesOf = (control) =>
    valuesOf(control).map((value) => ({ ...revealing(control, args), [control.name]: value }));
  const changes = [[{}], ...controls.map(changesOf)];
  const sets = changes.flatMap((ones, at) =>
    changes
      .slice(at + 1)
      .flat()
      .flatMap((other) => ones.map((one) => ({ ...args, ...other, ...one }))),
  );
  return sets.map((set) => {
    const hidden = controls.filter((control) => !isShown(control, set)).map(({ name }) => name);
    return Object.fromEntries(Object.entries(set).filter(([name]) => !hidden.includes(name)));
  });
}

/** Runs in the page. A widget that has left the page reads its attributes, and starts no long search. */
function errorsOf(sets) {
  const game = document.body.appendChild(document.createElement('flood-it-5x5'));
  game.remove();
  return sets.flatMap((set) => {
    for (const name of game.getAttributeNames()) game.removeAttribute(name);
    for (const [name, value] of Object.entries(set)) game.setAttribute(name, value);
    return game.error ? `${JSON.stringify(set)} gives "${game.error}"` : [];
  });
}

/** The sets of attributes that an earlier story has shown to be right. */
const soundSets = new Set();

/** No pair of a story's controls is an error. In the story of an error, each control can correct it. */
export async function errorFaults(page, { args, controls, remedies }) {
  const attributes = await page.evaluate(
    () => customElements.get('flood-it-5x5').observedAttributes,
  );
  const isAttribute = (name) => attributes.includes(name);
  const sets = remedies
    ? controls.map(({ name }) => ({ ...args, [name]: remedies[name] ?? args[name] }))
    : pairings(
        args,
        controls.filter(({ name }) => isAttribute(name)),
      );
  const texts = sets.map((set) =>
    JSON.stringify(Object.fromEntries(Object.entries(set).filter(([name]) => isAttribute(name)))),
  );
  const untried = [...new Set(texts)].filter((text) => !soundSets.has(text));
  const errors = await page.evaluate(
    errorsOf,
    untried.map((text) => JSON.parse(text)),
  );
  if (!errors.length) for (const text of untried) soundSets.add(text);
  return errors.slice(0, 3);
}

const pixelsOf = (page) => page.screenshot({ encoding: 'base64', fullPage: true });

/** `persist` draws nothing. It shows in what an action leaves in storage. */
const savesItsRun = (page) =>
  page.$eval('flood-it-5x5', (game) => {
    game.restart();
    game.play(game.state.tiles.find((color) => color !== game.state.tiles[0]));
    const isSaved = localStorage.length > 0;
    localStorage.clear();
    return isSaved;
  });

/** The args under which a control shows, such as a seed for `size`. */
function revealing(control, args) {
  if (isShown(control, args)) return {};
  const { arg, eq, neq } = control.if;
  return { [arg]: eq ?? (neq ? 'challenge' : SAMPLES[arg]) };
}

/** Tries the named controls of a story, one at a time. */
export async function controlFaults(storybook, id, names) {
  const { page } = storybook;
  const { faults } = await storybook.open(id, NO_AXE);
  const { args, controls, remedies } = await storybook.describe(id);
  const change = async (changes) => faults.push(...(await storybook.change(id, changes)).faults);

  const untouched = await pixelsOf(page);
  for (const control of controls.filter(({ name }) => names.includes(name))) {
    const { name } = control;
    const needed = revealing(control, args);
    const isHidden = Object.keys(needed).length > 0;
    if (isHidden) await change(needed);
    const before = isHidden ? await pixelsOf(page) : untouched;

    // An unset control has a default, which may be the first value tried.
    const values = remedies ? [remedies[name]] : valuesOf(control);
    let works = false;
    for (const value of values.filter((value) => value !== args[name]).slice(0, 2)) {
      await change({ [name]: value });
      works = name === 'persist' ? await savesItsRun(page) : (await pixelsOf(page)) !== before;
      if (works) break;
    }
    if (!works) faults.push(`${name} changes nothing`);
    await storybook.reset(id);
  }
  // Otherwise the comparisons above could have passed on noise.
  if ((await pixelsOf(page)) !== untouched)
    faults.push('resetting the controls does not restore it');
  return faults;
}

/** Changed controls come back through the URL, and with `persist` so does the run. */
export async function reloadFaults(storybook, id) {
  const faults = [];
  for (const visit of ['first visit', 'reload']) {
    const outcome = await storybook.open(id, `${NO_AXE}&args=persist:!true;slack:0`);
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
