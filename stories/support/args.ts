import manifest from '../../custom-elements.json' with { type: 'json' };
import type { Props } from '../../src/props.js';

/** Everything that a story is made from. */
export type Args = Props & {
  lang?: string;
  steps?: string;
  children?: string;
  pageStyle?: string;
  [property: `--flood-it-${string}`]: string | undefined;
};

/** The element's entry in the manifest, so that a new attribute gets its control unasked. */
export const [API] = manifest.modules[0].declarations;

export const ATTRIBUTES = [...API.attributes.map(({ name }) => name), 'lang'];
