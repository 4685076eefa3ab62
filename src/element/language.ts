import type { ReactiveController, ReactiveElement } from 'lit';
import type { Palette } from '../engine/settings/palette.js';
import { LANGUAGE_ADDED } from '../translations.js';
import { catalogsFor } from '../view/text/catalogs.js';
import type { Messages } from '../view/text/english.js';
import { createTranslator, type Translator } from '../view/text/translator.js';
import { isSameData } from './same-data.js';

type Host = ReactiveElement & { readonly messages: Messages | null };

/** Follows the nearest `lang`, and the translations that the page has loaded. */
export class LanguageController implements ReactiveController {
  readonly #host: Host;
  readonly #onChange: () => void;
  #translator: Translator | null = null;
  #palette: Palette = [];
  #observer?: MutationObserver;

  constructor(host: Host, onChange: () => void) {
    this.#onChange = onChange;
    (this.#host = host).addController(this);
  }

  get translator(): Translator {
    const host = this.#host;
    return (this.#translator ??= createTranslator(
      catalogsFor(langOf(host), host.messages),
      this.#palette,
    ));
  }

  /** From now on the colors have this palette's names. */
  use(palette: Palette): void {
    if (!isSameData(palette, this.#palette)) this.#translator = null;
    this.#palette = palette;
  }

  /** Has the texts looked up afresh. */
  readonly refresh = (): void => {
    this.#translator = null;
    this.#host.requestUpdate();
    this.#onChange();
  };

  hostConnected(): void {
    this.#observer = new MutationObserver(this.refresh);
    for (const element of hostChain(this.#host)) {
      this.#observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    addEventListener(LANGUAGE_ADDED, this.refresh);
    this.refresh();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    removeEventListener(LANGUAGE_ADDED, this.refresh);
  }
}

/** The element, then the host of each shadow root around it. */
function hostChain(element: Element): Element[] {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? [element, ...hostChain(root.host)] : [element];
}

function langOf(element: Element): string {
  const nearest = hostChain(element)
    .map((each) => each.closest('[lang]'))
    .find(Boolean);
  return nearest?.getAttribute('lang') ?? 'en';
}
