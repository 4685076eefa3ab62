import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { FloodItElement, FloodItEventMap } from './index.js';

type Setting = 'board' | 'seed' | 'size' | 'colors' | 'limit' | 'slack' | 'mode' | 'persist';

type Listeners = {
  [Type in keyof FloodItEventMap as `on${Type}`]?: (event: FloodItEventMap[Type]) => void;
};

type Props = DetailedHTMLProps<HTMLAttributes<FloodItElement>, FloodItElement> &
  Partial<Pick<FloodItElement, Setting | 'messages'>> &
  Listeners;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares JSX as a namespace.
  namespace JSX {
    interface IntrinsicElements {
      'flood-it-5x5': Props;
    }
  }
}
