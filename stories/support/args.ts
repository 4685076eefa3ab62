import manifest from '../../custom-elements.json' with { type: 'json' };
import type { Props } from '../../src/props.js';

/** Everything that a story is made from. */
export type Args = Props & {
  steps?: string;
  children?: string;
  pageStyle?: string;
  [property: `--flood-it-${string}`]: string | undefined;
};

export const ATTRIBUTES = manifest.modules[0].declarations[0].attributes.map(({ name }) => name);
