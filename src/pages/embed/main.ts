import { SETTING_NAMES } from '../../engine/settings.js';
import '../../index.js';
import { EVENT_TYPES } from '../event-types.js';
import '../languages.js';

const page = document.documentElement;
const game = document.querySelector('flood-it-5x5')!;

// A page from the builder has its puzzle written in, and its address must not change that.
if (!game.hasAttributes()) {
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (name === 'lang') page.lang = value;
    if (name === 'theme') page.style.colorScheme = value;
    if (name === 'persist') game.persist = !/^(false|0)$/i.test(value);
    if (['id', ...SETTING_NAMES].includes(name)) game.setAttribute(name, value);
  }
}

// The page cannot know who frames it, and the messages hold nothing but the game.
const post = (type: string, detail: object): void =>
  parent.postMessage({ source: 'flood-it-5x5', type, detail }, '*');

for (const type of EVENT_TYPES) game.addEventListener(type, (event) => post(type, event.detail));

new ResizeObserver(() => {
  const height = Math.ceil(page.getBoundingClientRect().height);
  post('resize', { height });
  parent.postMessage({ subject: 'lti.frameResize', height }, '*');
}).observe(page);
