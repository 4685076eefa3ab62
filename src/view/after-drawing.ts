import { noChange } from 'lit';
import { Directive, directive, type DirectiveParameters, type ElementPart } from 'lit/directive.js';

class AfterDrawing extends Directive {
  #values?: readonly unknown[];

  render(_values: readonly unknown[], _effect: (element: Element) => void): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [values, effect]: DirectiveParameters<this>): unknown {
    if (values.some((value, at) => value !== this.#values?.[at])) {
      queueMicrotask(() => effect(element));
    }
    this.#values = values;
    return noChange;
  }
}

/** Runs an effect on the element once it is drawn, and again whenever one of the values changes. */
export const afterDrawing = directive(AfterDrawing);
