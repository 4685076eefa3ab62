import { setCustomElementsManifest, type Preview } from '@storybook/web-components-vite';
import manifest from '../custom-elements.json' with { type: 'json' };
import '../src/index.js';
import '../src/pages/languages.js';

// Storybook keeps one row for each name, and some parts share theirs with an attribute or an event.
for (const part of manifest.modules[0].declarations[0].cssParts) part.name = `::part(${part.name})`;
setCustomElementsManifest(manifest);

export default {
  parameters: {
    a11y: { test: 'error' },
    options: { storySort: { order: ['Challenge', 'Boards', 'Practice', 'Pages', 'Lesson'] } },
  },
} satisfies Preview;
