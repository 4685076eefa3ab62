import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';

/** Room for a few items before the one that is shown, in pixels. */
const LEAD_IN = 100;

class RevealDirective extends Directive {
  #shown: unknown[] = [];

  render(_items: readonly unknown[], _index: number): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [items, index]: [readonly unknown[], number]): unknown {
    if (items === this.#shown[0] && index === this.#shown[1]) return noChange;
    this.#shown = [items, index];
    // The items are drawn after the row's own bindings.
    queueMicrotask(() => {
      const item = element.querySelectorAll('li')[index] as HTMLElement | undefined;
      element.scrollLeft = (item?.offsetLeft ?? 0) - LEAD_IN;
    });
    return noChange;
  }
}

/** Scrolls a row to one of its items when either changes, and otherwise leaves it to the reader. */
export const reveal = directive(RevealDirective);
