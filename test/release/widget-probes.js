// What a host page can learn from a widget. The record holds the release's answers to these, so a
// probe may follow a new design, but must go on asking the same question. None reads a class or
// an English sentence.
import { host, newPage, SCRIPT, stateOf } from '../support/site.js';

const POST = '/post.html';

/** A page on which it is always noon of `date`. */
export async function pageOn(date) {
  const page = await newPage();
  await page.evaluateOnNewDocument((date) => {
    window.Date = class extends Date {
      constructor(...args) {
        super(...(args.length ? args : [`${date}T12:00`]));
      }
    };
  }, date);
  return page;
}

export async function openPost(date) {
  const page = await pageOn(date);
  await page.goto(host(SCRIPT, { path: POST }));
  return page;
}

/** Puts a new widget in the place of the last one. */
export function mount(page, attributes, messages = null) {
  return page.evaluate(
    async (attributes, messages) => {
      const game = document.createElement('flood-it-5x5');
      for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
      game.messages = messages;
      document.body.replaceChildren(game);
      await game.ready;
    },
    attributes,
    messages,
  );
}

/** In `actions` a digit plays that color, `u` is Undo, `r` is Restart and `!` is Check. */
export function act(frame, actions) {
  return frame.$eval(
    'flood-it-5x5',
    async (game, actions) => {
      const methods = { u: 'undo', r: 'restart', '!': 'check' };
      for (const action of actions) {
        if (action in methods) game[methods[action]]();
        else game.play(Number(action));
      }
      await game.updateComplete;
    },
    actions,
  );
}

/** The part of `state` that is stored, and what it earns. */
export async function runIn(frame) {
  await frame.waitForFunction(() => document.querySelector('flood-it-5x5')?.state);
  const { puzzle, mode, status, strikes, history, score } = await stateOf(frame);
  return { puzzle, mode, status, strikes, history: history.join(''), score };
}

export function fillStorage(page, stored) {
  return page.evaluate((stored) => {
    localStorage.clear();
    Object.assign(localStorage, stored);
  }, stored);
}

function textBesideBoard(page) {
  return page.$eval('flood-it-5x5', ({ shadowRoot }) => {
    const textOf = (node) => {
      if (node instanceof Text) return node.data;
      return node.part?.contains('board') ? '' : [...node.childNodes].map(textOf).join('');
    };
    return textOf(shadowRoot);
  });
}

/** The parts that take up room at the start, or after any of the actions. */
export async function partsDrawn(page, { attributes, actions }) {
  const visibleParts = () =>
    page.$eval('flood-it-5x5', ({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll('[part]')]
        .filter((element) => element.checkVisibility() && element.getBoundingClientRect().width)
        .flatMap((element) => [...element.part]),
    );
  await mount(page, attributes);
  const parts = await visibleParts();
  for (const action of actions) {
    await act(page, action);
    parts.push(...(await visibleParts()));
  }
  return [...new Set(parts)].sort();
}

/** Reads a diagram's moves by giving the colors letters that nothing else draws. */
export async function routeShown(page, { board, moves }) {
  const letters = 'αβγδεζηθικ';
  await mount(page, { board, moves, mode: 'diagram' }, { letters });
  const drawn = await page.$eval('flood-it-5x5', ({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll('*')]
      .filter((element) => !element.closest('[part~=board]'))
      .map((element) => getComputedStyle(element, '::before').content)
      .join(''),
  );
  return [...drawn]
    .filter((character) => letters.includes(character))
    .map((letter) => letters.indexOf(letter))
    .join('');
}

/** Opens a daily on what earlier days stored, plays on, and reads the record as shown and as kept. */
export async function dailyAfter({ date, attributes, stored, actions }) {
  const page = await openPost(date);
  await fillStorage(page, stored);
  await mount(page, attributes, { record: '<{won} {streak}>' });
  const opened = await runIn(page);
  await act(page, actions);
  const [, won, streak] = /<(\d+) (\d+)>/.exec(await textBesideBoard(page)) ?? [];
  // Today's key begins with a record, where an older one may begin with a path.
  const text = await page.evaluate(
    () => Object.entries(localStorage).find(([key]) => /:\[\{.*"days"\]$/.test(key))[1],
  );
  // As the release reads it: the version, and each entry's first three fields.
  const days =
    text.slice(0, 2) +
    text
      .match(/[\d-]{10}:\d+:\d/g)
      .sort()
      .join();
  return { opened, won: Number(won), streak: Number(streak), days };
}
