import type { LitElement } from 'lit';
import type { FloodItElement, FloodItEventMap } from './index.js';

type Member = Exclude<keyof FloodItElement, keyof LitElement | 'state' | 'error' | 'ready'>;
type Method = (...args: never[]) => unknown;

/** What a template may set: each of the element's own members that is no method and no answer. */
export type Props = {
  [Name in Member as FloodItElement[Name] extends Method ? never : Name]?:
    FloodItElement[Name] | undefined;
};

/** A listener for each event, named as a framework spells it. */
export type Listeners<Prefix extends string> = {
  [Type in keyof FloodItEventMap as `${Prefix}${Type}`]?:
    ((event: FloodItEventMap[Type]) => void) | undefined;
};
