import { setCustomElementsManifest, type Preview } from '@storybook/web-components-vite';
import manifest from '../custom-elements.json' with { type: 'json' };
import '../src/index.js';
import '../src/pages/shared/languages.js';
import type { Args } from '../stories/support/args.js';
import { offerControls } from '../stories/support/controls.js';
import { keptThroughTheme } from '../stories/support/kept-game.js';
import { logEvents, settled } from '../stories/support/render.js';
import { source } from '../stories/support/source.js';
import { applyTheme, globalTypes, type Toolbar } from '../stories/support/toolbar.js';
import { GroupPage, ThemedContainer } from './docs.js';
import { PREFERRED_THEME } from './themes.js';

// Storybook keeps one row for each name, and parts, slots, events and attributes share some.
const renamed = structuredClone(manifest);
const [{ cssParts, events, slots }] = renamed.modules[0].declarations;
for (const part of cssParts) part.name = `::part(${part.name})`;
for (const event of events) event.name = `${event.name} event`;
for (const slot of slots) slot.name = `slot="${slot.name}"`;
setCustomElementsManifest(renamed);

export default {
  globalTypes,
  initialGlobals: { theme: PREFERRED_THEME, lang: 'en', symbols: 'letters' } satisfies Toolbar,
  argTypesEnhancers: [offerControls],
  decorators: [
    (story, context) => keptThroughTheme(logEvents(story() as DocumentFragment), context),
  ],
  beforeEach: ({ globals }) => applyTheme(globals as Toolbar),
  // This runs before axe, which must not judge a half-drawn story.
  async afterEach({ canvasElement, viewMode, parameters }) {
    if (viewMode === 'story') await settled(canvasElement, parameters.shows);
  },
  parameters: {
    a11y: { test: 'error' },
    actions: { expandLevel: 0 },
    controls: { disableSaveFromUI: true },
    // Only the interaction tests have steps to list, and the tab would push Code out of view.
    interactions: { disable: true },
    docs: {
      container: ThemedContainer,
      page: GroupPage,
      codePanel: true,
      source: {
        transform: (_: string, { args, globals }: { args: Args; globals: Toolbar }) =>
          source(args, globals),
      },
    },
    options: {
      storySort: {
        order: [
          'Catalog',
          'Introduction',
          'API',
          'Challenge',
          'Practice',
          'Daily',
          'Boards',
          'Figures',
          'Themes and widths',
          'Languages',
          'Slots and events',
          'Forms',
          'Author errors',
          'Interaction tests',
          'Lesson',
        ],
      },
    },
  },
} satisfies Preview;
