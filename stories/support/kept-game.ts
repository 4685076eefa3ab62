// Storybook makes a story anew at any change in the toolbar. A theme is only CSS, so the same nodes will do.
import type { StoryContext } from '@storybook/web-components-vite';
import { UPDATE_GLOBALS } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';

/** Each story's nodes, as it was last made. */
const made = new Map<string, Node[]>();
/** Those that were on show when the theme changed, until their story is drawn again. */
let kept = new Map<string, Node[]>();

addons.getChannel().on(UPDATE_GLOBALS, ({ globals }: { globals: object }) => {
  const isThemeAlone = Object.keys(globals).join() === 'theme';
  kept = new Map([...made].filter(([, nodes]) => isThemeAlone && nodes[0].isConnected));
});

export function keptThroughTheme(story: DocumentFragment, { id }: StoryContext): DocumentFragment {
  const nodes = kept.get(id) ?? [...story.childNodes];
  kept.delete(id);
  made.set(id, nodes);
  story.replaceChildren(...nodes);
  return story;
}
