// Seeded random use of saved games, through routers, frames, reloads, second tabs and edits to the
// limit. It throws when a widget shows anything but what a plain model of the storage holds.
import { solve } from '../../dist/flood-it-5x5-engine.js';
import { randomPicker } from './shake.js';

const TAB = '/test/support/tab.html';
const PATHS = ['/', '/quiz', '/quiz/', '/quiz/index.html', '/post.html'];
const BOARDS = [
  { board: '012/120/201' },
  { board: '0123/1230' },
  { seed: 'daily', size: 3, colors: 3 },
  { seed: 'daily', size: 3, colors: 4 },
];
const UNSET = { board: null, seed: null, size: null, colors: null };
const UNPLAYED = { status: 'playing', strikes: 0, history: [] };

const runOf = ({ status, strikes, history }) => ({ status, strikes, history: [...history] });

/** Runs by id, board and limit, and the days won by id, settings and slack. */
class Model {
  runs = new Map();
  days = new Map();

  #limitsOf({ id, state }) {
    const key = `${id} ${state.puzzle.split(',')[0]}`;
    if (!this.runs.has(key)) this.runs.set(key, new Map());
    return this.runs.get(key);
  }

  daysOf({ id, colors, slack }) {
    const key = `${id} ${colors} ${slack}`;
    if (!this.days.has(key)) this.days.set(key, new Set());
    return this.days.get(key);
  }

  runFor(game) {
    return this.#limitsOf(game).get(game.state.limit) ?? UNPLAYED;
  }

  /** A puzzle with no run of its own takes a win that is within its limit. */
  open(game) {
    const [runs, { limit }] = [this.#limitsOf(game), game.state];
    const fits = ({ status, history }) => status === 'complete' && history.length <= limit;
    const win = [...runs.values()].find(fits);
    if (win && !runs.has(limit)) runs.set(limit, win);
  }

  save(game) {
    const [runs, run] = [this.#limitsOf(game), runOf(game.state)];
    if (run.history.length + run.strikes > 0 || runs.has(game.state.limit))
      runs.set(game.state.limit, run);
  }

  count(game) {
    if (game.seed && this.runFor(game).status === 'complete')
      this.daysOf(game).add(Number(game.daily.date.slice(-2)));
  }

  passOn(game) {
    const [runs, win] = [this.#limitsOf(game), runOf(game.state)];
    for (const [limit, { status }] of runs)
      if (status !== 'complete' && win.history.length <= limit) runs.set(limit, win);
  }
}

function expectAsModelled(game, model) {
  const expected = { run: model.runFor(game) };
  const shown = { run: runOf(game.state) };
  if (game.seed) {
    const days = model.daysOf(game);
    const last = days.has(window.dayOfMonth) ? window.dayOfMonth : window.dayOfMonth - 1;
    let streak = 0;
    while (days.has(last - streak)) streak++;
    expected.record = [days.size, streak];
    shown.record = [game.daily.won, game.daily.streak];
  }
  const [is, ought] = [shown, expected].map((each) => JSON.stringify(each));
  if (is !== ought)
    throw new Error(`${game.state.puzzle} with id "${game.id}" shows ${is}, not ${ought}`);
}

export async function shakeStorage({ seed, steps }) {
  const pick = randomPicker(seed);
  const model = new Model();
  const markup = await (await fetch(TAB)).text();
  const tabs = [0, 1].map(() => document.body.appendChild(document.createElement('iframe')));
  const gameIn = (tab) => tab.contentDocument.querySelector('flood-it-5x5');
  const settings = () => ({ ...UNSET, ...pick(BOARDS), slack: pick([0, 2]) });
  let wins = 0;
  localStorage.clear();
  window.dayOfMonth = 1;

  function changeAddress(tab) {
    if (!tab.srcdoc) tab.contentWindow.history.replaceState(null, '', pick(PATHS));
  }

  async function route(tab) {
    const game = tab.contentDocument.createElement('flood-it-5x5');
    Object.assign(game, settings(), { id: pick(['', 'a']), persist: true });
    if (pick([true, false])) changeAddress(tab);
    tab.contentDocument.body.replaceChildren(game);
    await game.ready;
    changeAddress(tab);
  }

  async function reload(tab) {
    const loaded = new Promise((resolve) => (tab.onload = resolve));
    tab.removeAttribute('srcdoc');
    Object.assign(tab, pick([{ src: TAB }, { srcdoc: markup }]));
    await loaded;
    await route(tab);
  }

  async function edit(tab, changes) {
    Object.assign(gameIn(tab), changes);
    await null;
    changeAddress(tab);
  }

  function act(tab, method, ...args) {
    const game = gameIn(tab);
    const outcome = game[method](...args);
    model.save(game);
    if (outcome !== 'complete') return;
    model.passOn(game);
    wins++;
  }

  /** By a shortest route, or with a move to spare that only the larger limit allows. */
  function win(tab) {
    act(tab, 'restart');
    const { moves } = solve(gameIn(tab).state);
    const idle = pick([[], [(moves.at(-1) + 1) % 3]]);
    for (const color of [...moves, ...idle]) act(tab, 'play', color);
    act(tab, 'check');
  }

  const actions = [
    route,
    route,
    (tab) => edit(tab, settings()),
    (tab) => edit(tab, { slack: 2 - gameIn(tab).slack }),
    (tab) => act(tab, 'play', pick([0, 1, 2])),
    (tab) => act(tab, 'play', pick([0, 1, 2])),
    (tab) => act(tab, pick(['undo', 'check', 'restart'])),
    win,
    (tab) =>
      pick([reload, route, route, () => (window.dayOfMonth = Math.min(window.dayOfMonth + 1, 31))])(
        tab,
      ),
  ];

  for (const tab of tabs) await reload(tab);
  for (let step = 0; step < steps; step++) {
    await pick(actions)(pick(tabs));
    const games = tabs.map(gameIn);
    // A refused move has a widget catch up. The second may count a win that the first must then show.
    for (const game of [...games, ...games]) game.play(-1);
    for (const game of games) model.open(game);
    for (const game of games) model.count(game);
    for (const game of games) expectAsModelled(game, model);
  }
  for (const tab of tabs) tab.remove();
  return { wins, days: window.dayOfMonth };
}
