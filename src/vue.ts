import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type { FloodItElement } from './index.js';
import type { Listeners, Props } from './props.js';

type Emits = { [Type in keyof Listeners<''>]-?: NonNullable<Listeners<''>[Type]> };

/** Vue looks `@complete` up as `onComplete`. */
type Handlers = { [Type in keyof Emits as `on${Capitalize<Type>}`]?: Emits[Type] };

declare module 'vue' {
  interface GlobalComponents {
    // Vue's checker reads a tag's types from `$props` and `$emit`. Neither exists at run time.
    'flood-it-5x5': new () => FloodItElement & {
      $props: HTMLAttributes & PublicProps & Props & Handlers;
      $emit: EmitFn<Emits>;
    };
  }
}
