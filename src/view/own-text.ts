import { noChange } from 'lit';
import { Directive, directive, type DirectiveParameters, type ElementPart } from 'lit/directive.js';

class OwnText extends Directive {
  #node?: Text;
  #text?: string;

  render(_text: string): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [text]: DirectiveParameters<this>): unknown {
    if (text === this.#text) return noChange;
    this.#text = text;
    if (this.#node?.parentNode === element) {
      this.#node.data = text;
    } else {
      element.textContent = text;
      this.#node = element.firstChild as Text;
    }
    return noChange;
  }
}

/**
 * Like binding `textContent`, but it keeps its text node unless a page translator has taken that.
 * For a thousand tiles, new nodes would be a large part of a move's time.
 */
export const ownText = directive(OwnText);
