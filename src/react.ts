import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { FloodItElement } from './index.js';
import type { Listeners, Props } from './props.js';

type Common = DetailedHTMLProps<HTMLAttributes<FloodItElement>, FloodItElement>;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares JSX as a namespace.
  namespace JSX {
    interface IntrinsicElements {
      'flood-it-5x5': Common & Props & Listeners<'on'>;
    }
  }
}
