import { fragmentOf } from './render.js';
import type { Shows, Story } from './scene.js';
import { scriptTag } from './source.js';

/** A story that is a piece of HTML, which it both runs and shows as its code. `shows` may list each widget. */
export function handwritten(html: string, shows?: Shows | Shows[]): Story {
  const transform = (): string => `${scriptTag('flood-it-5x5.js')}\n${html}`;
  return {
    render: () => fragmentOf(html),
    parameters: { controls: { disable: true }, docs: { source: { transform } }, shows },
  };
}
