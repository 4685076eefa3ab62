import type { ReactiveController, ReactiveElement } from 'lit';
import { focusedIn } from '../../view/focus.js';
import type { Cue } from '../../view/model.js';
import type { Cursor } from './cursor.js';

export const IN_PLACE: FocusOptions = { preventScroll: true };

/** Home is an ending's card, or else a color's button: by default, the one drawn as the cursor. */
export function homeIn(root: ShadowRoot, color?: number): HTMLElement | null {
  const swatch = color === undefined ? '.swatch[tabindex="0"]' : `#color-${color}`;
  return root.getElementById('result') ?? root.querySelector(swatch);
}

/** Keeps the focus in the widget as its buttons come and go, and off any that Enter would press. */
export class FocusController implements ReactiveController {
  /** Whether the focus was in the widget when this drawing began. */
  isWithin = false;
  cue: Cue | null = null;

  readonly #host: ReactiveElement;
  readonly #cursor: Cursor;
  #needsIntroduction = true;
  #focusedBeforeUpdate: Element | null = null;
  #cardBeforeUpdate: Element | null = null;

  constructor(host: ReactiveElement, cursor: Cursor) {
    this.#cursor = cursor;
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
    const isSlotted = [...this.#host.children].some(
      (child) => child.slot && child.contains(activeElement ?? null),
    );
    return isSlotted ? activeElement : focusedIn(this.#root);
  }

  goHome(options?: FocusOptions, color?: number): void {
    homeIn(this.#root, color)?.focus(options);
  }

  /** Goes to the text that a button has opened. */
  goToOpened(opener: Element): void {
    const sheet = opener.closest('details')?.querySelector<HTMLElement>('.sheet');
    (sheet ?? this.#root.getElementById('opened'))?.focus();
  }

  /** Moves to a color, which is spoken even if a digit has left the focus on it. */
  goToColor(color: number): void {
    const before = this.#focused;
    this.goHome(undefined, color);
    this.#setCue(this.#focused === before ? { about: 'cursor' } : null);
  }

  /** Only home is an arrival: a screen reader also focuses the buttons that it reads past. */
  noteLanding(): void {
    const isHome = this.isInPalette || this.#focused === this.#card;
    this.#setCue(isHome && this.#needsIntroduction ? { about: 'arrival' } : null);
    if (isHome) this.#needsIntroduction = false;
  }

  noteLeaving(): void {
    this.#setCue(null);
    this.#needsIntroduction = true;
  }

  /** A player who is already acting needs no introduction. */
  noteActivity(): void {
    this.#setCue(null);
    this.#needsIntroduction = false;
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
    // Some browsers report a removed button as the focus leaving.
    if (isGone) this.#needsIntroduction = false;
    if (isGone || (this.#cursor.leadsFocus && this.isInPalette)) this.goHome(IN_PLACE);
  }

  #setCue(cue: Cue | null): void {
    if (cue !== this.cue) this.#host.requestUpdate();
    this.cue = cue;
  }
}
