import type { StoryContext } from '@storybook/web-components-vite';
import { action } from 'storybook/actions';
import type { FloodItElement } from '../../src/index.js';
import { GAME_EVENT_TYPES } from '../../src/pages/shared/event-types.js';
import type { Args } from './args.js';
import type { Shows } from './shows.js';
import { markup } from './source.js';
import { parseSteps } from './steps.js';
import { withToolbar, type Toolbar } from './toolbar.js';

/** Unlike `innerHTML`, this lets the scripts in it run. */
export const fragmentOf = (html: string): DocumentFragment =>
  document.createRange().createContextualFragment(html);

async function stage(game: FloodItElement, { messages, steps }: Args): Promise<void> {
  if (messages) game.messages = messages;
  await game.ready;
  // A run that `persist` brought back has had its steps.
  if (game.state?.history.length) return;
  for (const { run } of parseSteps(steps)) run(game);
}

/** A new widget each time, so that what is shown follows from the args and the toolbar alone. */
export function render(args: Args, { globals }: StoryContext): DocumentFragment {
  const fragment = fragmentOf(withToolbar(markup(args), globals as Toolbar));
  void stage(fragment.querySelector('flood-it-5x5')!, args);
  return fragment;
}

/** A closed row shows only a detail's first few fields. */
function newsFirst(detail: object): object {
  const first = ['color', 'gained', 'reason', 'step', 'status', 'score', 'strikes', 'history'];
  return {
    ...Object.fromEntries(first.filter((name) => name in detail).map((name) => [name, null])),
    ...detail,
  };
}

/** Sends the events of each widget in a story to the Actions panel. */
export function logEvents(story: DocumentFragment): DocumentFragment {
  for (const game of story.querySelectorAll('flood-it-5x5')) {
    for (const type of [...GAME_EVENT_TYPES, 'step'] as const)
      game.addEventListener(type, ({ detail }) => action(type)(newsFirst(detail)));
    game.addEventListener('change', () => action('change')(newsFirst(JSON.parse(game.value))));
  }
  return story;
}

const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 50));

/** Resolves once every widget has stopped moving, and searching too unless the story shows a search. */
export async function settled(canvas: HTMLElement, shows?: Shows): Promise<void> {
  for (const game of canvas.querySelectorAll('flood-it-5x5')) {
    const root = game.shadowRoot!;
    await game.ready;
    await game.updateComplete;
    while (!shows?.isBusy && game.isConnected && root.querySelector('progress')) await pause();
    await Promise.allSettled(root.getAnimations().map(({ finished }) => finished));
  }
}
