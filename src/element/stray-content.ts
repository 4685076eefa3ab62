import type { ReactiveController, ReactiveElement } from 'lit';

const WARNING =
  '<flood-it-5x5> holds what looks like the rest of the page, so that is shown under the puzzle. ' +
  'HTML does not close a tag at "/>": end it with </flood-it-5x5>.';

/** Tells a fallback, which is hidden, from the rest of a page that an unclosed tag has taken in. */
export class StrayContentController implements ReactiveController {
  isFound = false;

  readonly #host: ReactiveElement;
  /** The children may still be on their way, if the script came before them. */
  readonly #observer = new MutationObserver(() => this.#look());

  constructor(host: ReactiveElement) {
    (this.#host = host).addController(this);
  }

  hostConnected(): void {
    this.#observer.observe(this.#host, { childList: true, subtree: true });
    this.#look();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  #look(): void {
    const unslotted = [...this.#host.children].filter(({ slot }) => !slot);
    const count = (selector: string): number =>
      unslotted.reduce(
        (sum, child) =>
          sum + Number(child.matches(selector)) + child.querySelectorAll(selector).length,
        0,
      );
    const isFound = count(`${this.#host.localName}, h1, h2, h3, h4, h5, h6`) > 0 || count('p') > 1;
    if (isFound === this.isFound) return;
    if (isFound) console.warn(WARNING, this.#host);
    this.isFound = isFound;
    this.#host.requestUpdate();
  }
}
