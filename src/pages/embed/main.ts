import { SETTING_NAMES } from '../../engine/settings.js';
import '../../index.js';
import { EVENT_TYPES } from '../event-types.js';
import '../languages.js';
import { followFrame, post } from './frame.js';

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

for (const type of EVENT_TYPES) game.addEventListener(type, (event) => post(type, event.detail));

// A course system's frame is about as tall as the window, but starts this far down in it.
const COURSE_HEADER = 266;
const isInCourse = 'course' in page.dataset && parent !== window;
followFrame(game, () => (isInCourse ? Math.max(400, innerHeight - COURSE_HEADER) : innerHeight));
