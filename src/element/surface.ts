import { render, type TemplateResult } from 'lit/html.js';
import type { Status } from '../engine/game.js';
import { styles } from '../view/styles/index.js';

/** One sheet serves every widget. Unlike a style element, a strict CSP allows it. */
let sheet: CSSStyleSheet | undefined;

/** Where the view is drawn: the shadow root, and the host's custom states. */
export class Surface {
  readonly root: ShadowRoot;
  readonly #internals: ElementInternals;

  constructor(host: HTMLElement) {
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(styles);
    this.root = host.attachShadow({ mode: 'open' });
    this.root.adoptedStyleSheets = [sheet];
    this.#internals = host.attachInternals?.();
  }

  draw(view: TemplateResult, status: Status = 'playing'): void {
    render(view, this.root);
    // A history long enough to be a tab stop may scroll, and its newest move should show.
    this.root.querySelector('.history[tabindex="0"]')?.scrollBy(1e5, 0);
    try {
      this.#internals.states.clear();
      if (status !== 'playing') this.#internals.states.add(status);
    } catch {
      // Custom states are a nicety that older browsers lack, or accept only with dashes.
    }
  }
}
