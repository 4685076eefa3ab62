import { setCustomElementsManifest, type Preview } from '@storybook/web-components-vite';
import manifest from '../custom-elements.json' with { type: 'json' };
import '../src/index.js';
import '../src/pages/languages.js';
import type { Args } from '../stories/support/args.js';
import { controlsFirst } from '../stories/support/controls.js';
import { settled } from '../stories/support/render.js';
import { source } from '../stories/support/source.js';

// Storybook keeps one row for each name, and parts, slots, events and attributes share some.
const renamed = structuredClone(manifest);
const [{ cssParts, events, slots }] = renamed.modules[0].declarations;
for (const part of cssParts) part.name = `::part(${part.name})`;
for (const event of events) event.name = `${event.name} event`;
for (const slot of slots) slot.name = `slot="${slot.name}"`;
setCustomElementsManifest(renamed);

export default {
  argTypesEnhancers: [controlsFirst],
  // This runs before axe, which must not judge a half-drawn story.
  async afterEach({ canvasElement, viewMode }) {
    if (viewMode === 'story') await settled(canvasElement);
  },
  parameters: {
    a11y: { test: 'error' },
    docs: {
      codePanel: true,
      source: { transform: (_: string, { args }: { args: Args }) => source(args) },
    },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Challenge',
          'Boards',
          'Practice',
          'Daily',
          'Figures',
          'Pages',
          'Lesson',
          'Interactions',
        ],
      },
    },
  },
} satisfies Preview;
