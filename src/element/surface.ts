import { render, type TemplateResult } from 'lit';
import type { Status } from '../engine/game.js';
import { styles } from '../view/styles/index.js';

const PAST_THE_END = 1e5;
/** Room for a few moves before a marked one, in pixels. */
const LEAD_IN = 100;

/** One sheet serves every widget. Unlike a style element, a strict CSP allows it. */
let sheet: CSSStyleSheet | undefined;

/** Where the view is drawn: the shadow root, and the host's custom states. */
export class Surface {
  readonly root: ShadowRoot;
  readonly #internals: ElementInternals;

  constructor(host: HTMLElement) {
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(styles.join(''));
    this.root = host.attachShadow({ mode: 'open' });
    this.root.adoptedStyleSheets = [sheet];
    this.#internals = host.attachInternals?.();
  }

  draw(view: TemplateResult, status: Status = 'playing'): void {
    render(view, this.root);
    this.#scrollHistory();
    try {
      this.#internals.states.clear();
      if (status !== 'playing') this.#internals.states.add(status);
    } catch {
      // Custom states are a nicety that older browsers lack, or accept only with dashes.
    }
  }

  /** A history long enough to be a tab stop shows its first losing move, or else its newest. */
  #scrollHistory(): void {
    const history = this.root.querySelector('.history[tabindex="0"]');
    history?.scrollTo(
      (history.querySelector<HTMLElement>('.marked')?.offsetLeft ?? PAST_THE_END) - LEAD_IN,
      0,
    );
  }
}
