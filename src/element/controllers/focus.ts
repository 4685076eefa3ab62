import type { ReactiveController, ReactiveElement } from 'lit';
import { focusedIn } from '../../view/focus.js';

export const IN_PLACE: FocusOptions = { preventScroll: true };

/** Keeps the focus in the widget as its buttons come and go, and off any that Enter would press. */
export class FocusController implements ReactiveController {
  /** Whether the focus was in the widget when this drawing began. */
  isWithin = false;
  /** Whether the player has done nothing since the focus came in, or it is outside. */
  isArriving = true;
  /**
   * A digit moves the cursor and leaves the focus, or a screen reader would speak the color's button
   * over the result of the move.
   */
  followsCursor = true;

  readonly #host: ReactiveElement;
  #focusedBeforeUpdate: Element | null = null;
  #cardBeforeUpdate: Element | null = null;

  constructor(host: ReactiveElement) {
    (this.#host = host).addController(this);
  }

  get isInPalette(): boolean {
    return this.#focused?.matches('.swatch') ?? false;
  }

  get #root(): ShadowRoot {
    return this.#host.shadowRoot!;
  }

  get #card(): HTMLElement | null {
    return this.#root.getElementById('result');
  }

  /** One of the widget's own elements, or the host's button in a slot. */
  get #focused(): Element | null {
    const { activeElement } = this.#host.getRootNode() as Document;
    const isSlotted = activeElement !== this.#host && this.#host.contains(activeElement ?? null);
    return isSlotted ? activeElement : focusedIn(this.#root);
  }

  /** Home is an ending's card, or else a color's button: by default, the one drawn as the cursor. */
  goHome(options?: FocusOptions, color?: number): void {
    const swatch = color === undefined ? '.swatch[tabindex="0"]' : `#color-${color}`;
    (this.#card ?? this.#root.querySelector<HTMLElement>(swatch))?.focus(options);
  }

  /** Goes to the text that a button has opened. */
  goToOpened(opener: Element): void {
    const sheet = opener.closest('details')?.querySelector<HTMLElement>('.sheet');
    (sheet ?? this.#root.getElementById('opened'))?.focus();
  }

  setArriving(isArriving: boolean): void {
    if (isArriving !== this.isArriving) this.#host.requestUpdate();
    this.isArriving = isArriving;
  }

  hostUpdate(): void {
    this.#focusedBeforeUpdate = this.#focused;
    this.#cardBeforeUpdate = this.#card;
    this.isWithin = this.#focusedBeforeUpdate !== null;
  }

  hostUpdated(): void {
    const focused = this.#focusedBeforeUpdate;
    this.#focusedBeforeUpdate = null;
    if (!focused) return;
    // A host's button stays in the page, and goes with its slot.
    const isGone = !focused.isConnected || this.#card !== this.#cardBeforeUpdate;
    if (isGone || (this.followsCursor && this.isInPalette)) this.goHome(IN_PLACE);
  }
}
