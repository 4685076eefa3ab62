import type * as elements from 'svelte/elements';
import type { FloodItElement } from './index.js';
import type { Listeners, Props } from './props.js';

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'flood-it-5x5': elements.HTMLAttributes<FloodItElement> & Props & Listeners<'on' | 'on:'>;
  }
}
