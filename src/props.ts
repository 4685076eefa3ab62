import type { LitElement } from 'lit';
import type { FloodItEventMap } from './element/events.js';
import type { FloodItElement } from './index.js';

/** These can only be read. */
type Answer =
  | 'state'
  | 'daily'
  | 'error'
  | 'ready'
  | 'value'
  | 'validity'
  | 'validationMessage'
  | 'willValidate';
type Member = Exclude<keyof FloodItElement, keyof LitElement | Answer | 'step' | 'form'>;
type Method = (...args: never[]) => unknown;

/** What a template may set: each of the element's own members that is no method and no answer. */
export type Props = {
  [Name in Member as FloodItElement[Name] extends Method ? never : Name]?:
    FloodItElement[Name] | undefined;
} & { step?: number | string | null | undefined; form?: string | null | undefined };

/** A listener for each event, named as a framework spells it. */
export type Listeners<Prefix extends string> = {
  [Type in keyof FloodItEventMap as `${Prefix}${Type}`]?:
    ((event: FloodItEventMap[Type]) => void) | undefined;
};
