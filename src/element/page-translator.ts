import type { ReactiveController, ReactiveElement } from 'lit';

/**
 * Lit finds the end of a binding by the node after it, which is often the white space of a
 * template. A page translator may swap such nodes for its own, so this puts them back in time.
 */
export class PageTranslatorController implements ReactiveController {
  readonly #changes: MutationRecord[] = [];
  readonly #observer = new MutationObserver((changes) => this.#changes.push(...changes));
  readonly #host: ReactiveElement;

  constructor(host: ReactiveElement) {
    (this.#host = host).addController(this);
  }

  hostUpdate(): void {
    const changes = [...this.#changes.splice(0), ...this.#observer.takeRecords()];
    this.#observer.disconnect();
    for (const { target, removedNodes, nextSibling } of changes.reverse()) {
      const [node] = removedNodes;
      const isSpace = node?.nodeName === '#text' && !node.textContent!.trim();
      if (isSpace)
        target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
    }
  }

  hostUpdated(): void {
    this.#observer.observe(this.#host.renderRoot, { childList: true, subtree: true });
  }
}
