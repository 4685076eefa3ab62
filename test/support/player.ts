// Acts on the element as a person does, and reads it as a person would.
import { expect, fixture, nextFrame, waitUntil } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import '../../src/index.js';
import { toMoves } from './boards.js';

const EVENT_TYPES = ['move', 'strike', 'deadlock', 'complete', 'undo', 'restart'];

/** Puts a widget in the page. `around` is the markup of its parent. */
export async function mount(attributes = '', around = '<div>') {
  const parent = await fixture(
    around.replace(/>$/, `><flood-it-5x5 ${attributes}></flood-it-5x5>`),
  );
  return parent.querySelector('flood-it-5x5');
}

export async function mountFocused(attributes) {
  const game = await mount(attributes);
  game.focus();
  return game;
}

/** Every game event from now on. */
export function listen(game) {
  const events = [];
  for (const type of EVENT_TYPES) game.addEventListener(type, (event) => events.push(event));
  return events;
}

export const typesOf = (events) => events.map(({ type }) => type);
export const all = (game, selector) => [...game.shadowRoot.querySelectorAll(selector)];
export const parts = (game, name) => all(game, `[part~="${name}"]`);
export const part = (game, name) => parts(game, name)[0];
export const textOf = (element) => element.textContent.replace(/\s+/g, ' ').trim();
/** The status line as it is shown, without what only a screen reader gets. */
export function status(game) {
  const line = part(game, 'status').cloneNode(true);
  for (const unseen of line.querySelectorAll('.spoken')) unseen.remove();
  return textOf(line);
}
/** The letters that these tiles or moves show. */
export const lettersOf = (elements) => elements.map((element) => element.dataset.letter).join('');
export const historyOf = (game) => game.state.history.join('');
export const cursor = (game) => parts(game, 'swatch').findIndex((swatch) => swatch.tabIndex === 0);
export const focused = (game) => game.shadowRoot.activeElement;
export const buttonNamed = (game, text) =>
  all(game, 'button').find((button) => textOf(button).startsWith(text));

/** Plays through the API, to set a scene. */
export async function playRoute(game, route) {
  for (const color of toMoves(route)) expect(game.play(color), `play(${color})`).to.equal(true);
  await nextFrame();
}

export async function searchesEnd(game) {
  await nextFrame();
  await waitUntil(() => all(game, 'progress').length === 0, 'still searching', {
    timeout: 100_000,
  });
}

async function sendKeys(keys) {
  await executeServerCommand('user-input', { keys });
  await nextFrame();
}

/** Presses each key in turn. A name such as "Control+1" is a chord. */
export function press(...names) {
  return sendKeys(
    names.flatMap((name) => {
      const keys = name.split('+');
      return [...keys.map((key) => ['down', key]), ...keys.reverse().map((key) => ['up', key])];
    }),
  );
}

/** Plays a route by its digit keys, on a palette that starts at color 0. */
export const typeRoute = (route) => press(...toMoves(route).map((color) => String(color + 1)));

export const hold = (key) =>
  sendKeys([
    ['down', key],
    ['down', key],
    ['down', key],
    ['up', key],
  ]);

export async function click(element, count = 1) {
  element.scrollIntoView({ block: 'center' });
  await nextFrame();
  const { left, top, width, height } = element.getBoundingClientRect();
  await executeServerCommand('user-input', {
    click: { x: Math.round(left + width / 2), y: Math.round(top + height / 2), count },
  });
  await nextFrame();
}

/** In Chromium alone, since axe judges markup and colors, which are the same in all three. */
export async function expectAccessible(game) {
  await nextFrame();
  if (!navigator.userAgent.includes('Chrome')) return;
  await Promise.allSettled(game.shadowRoot.getAnimations().map(({ finished }) => finished));
  await expect(game).to.be.accessible();
}
