import type { FloodItElement } from '../../index.js';
import { GAME_EVENT_TYPES } from '../shared/event-types.js';
import { fitToHeight, fitToWidth } from '../shared/fit.js';

/** The page cannot know who frames it, and the messages hold nothing but the game. */
function post(type: string, detail: object): void {
  parent.postMessage({ source: 'flood-it-5x5', type, detail }, '*');
}

export function postEvents(game: FloodItElement): void {
  for (const type of [...GAME_EVENT_TYPES, 'step'] as const)
    game.addEventListener(type, (event) => post(type, event.detail));
}

/**
 * Keeps the game within the height that shows, and tells the parent how tall the page would like
 * to be. That is never the fitted height, at which a frame that sizes itself would lock.
 */
export function followFrame(game: FloodItElement, visibleHeight: () => number): void {
  const page = document.documentElement;
  let posted = 0;
  let fitted = '';
  const size = (): string => `${page.offsetWidth}x${page.offsetHeight}`;

  function layOut(): void {
    const scrolled = scrollY;
    fitToWidth(game);
    const height = Math.ceil(page.getBoundingClientRect().height);
    fitToHeight(game, visibleHeight());
    scrollTo(0, scrolled);
    fitted = size();
    if (height === posted) return;
    posted = height;
    post('resize', { height });
    parent.postMessage({ subject: 'lti.frameResize', height }, '*');
  }

  // An observer that resized the page from within its own callback would be cut off.
  new ResizeObserver(() => size() !== fitted && requestAnimationFrame(layOut)).observe(page);
  addEventListener('resize', layOut);
  // Before the widget has drawn, this costs nothing, and spares it a layout at the wrong width.
  fitToWidth(game);
  void game.updateComplete.then(layOut);
}
