import { fragmentOf } from './render.js';
import type { Story } from './scene.js';
import type { Shows } from './shows.js';
import { pageWith } from './source.js';
import { withToolbar, type Toolbar } from './toolbar.js';

/** A story that is a piece of HTML, which it both runs and shows as its code. `shows` may list each widget. */
export function handwritten(html: string, shows?: Shows | Shows[]): Story {
  const transform = (_: string, { globals }: { globals: Toolbar }): string =>
    pageWith(html, globals);
  return {
    render: (_, { globals }) => fragmentOf(withToolbar(html, globals as Toolbar)),
    parameters: { controls: { disable: true }, docs: { source: { transform } }, shows },
  };
}
