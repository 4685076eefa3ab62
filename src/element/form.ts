import type { ReactiveController, ReactiveElement } from 'lit';
import type { Game } from '../engine/rules/game.js';
import { runOf } from '../engine/rules/restore.js';
import { isFigureMode } from '../engine/settings/settings.js';
import { homeIn } from './input/focus.js';
import type { LanguageController } from './language.js';
import type { Session } from './session.js';

type Host = ReactiveElement & {
  readonly name: string;
  readonly required: boolean;
  readonly disabled: boolean;
  readonly mode: unknown;
};

const valueOf = (game: Game | null): string => (game ? JSON.stringify(runOf(game)) : '');

/** Makes the run a field of the form around it. */
export class FormController implements ReactiveController {
  readonly #host: Host;
  readonly #session: Session;
  readonly #language: LanguageController;
  /** jsdom and happy-dom have none, or one that knows nothing of forms. */
  readonly #internals?: Partial<ElementInternals>;
  #isDisabledByBrowser = false;
  #hasToldForm = false;

  constructor(
    host: Host,
    internals: ElementInternals | undefined,
    session: Session,
    language: LanguageController,
  ) {
    this.#internals = internals;
    this.#session = session;
    this.#language = language;
    (this.#host = host).addController(this);
  }

  get value(): string {
    return valueOf(this.#session.game);
  }

  get isDisabled(): boolean {
    return this.#host.disabled || this.#isDisabledByBrowser;
  }

  /** The browser also knows of a disabled `<fieldset>`. */
  noteDisabled(isDisabled: boolean): void {
    this.#isDisabledByBrowser = isDisabled;
    this.#host.requestUpdate();
  }

  /** Runs what a player has asked for, and fires `change` if that has changed a field. */
  asPlayer(perform: () => void): void {
    if (!this.#host.name) return perform();
    const before = this.value;
    perform();
    this.#session.configure();
    if (this.value !== before) this.#host.dispatchEvent(new Event('change', { bubbles: true }));
  }

  /** Comes before the game's events, so that a listener which submits the form sends the new run. */
  tellForm(game: Game | null = this.#session.game): void {
    const { name, required, mode, shadowRoot } = this.#host;
    // Most widgets are in no form, and a move need not tell the browser so again.
    if (!name && !required && !this.#hasToldForm) return;
    this.#hasToldForm = true;

    const isField = !isFigureMode(mode);
    this.#internals?.setFormValue?.(name && isField ? valueOf(game) : null);

    if (required && isField && game?.status !== 'complete') {
      const { error } = this.#session.configuration.current;
      const message = this.#language.translator(error ? 'broken' : 'required');
      const anchor = homeIn(shadowRoot!) ?? shadowRoot!.querySelector<HTMLElement>('.frame');
      this.#internals?.setValidity?.({ valueMissing: true }, message, anchor ?? undefined);
    } else {
      this.#internals?.setValidity?.({});
    }
  }

  /** The language, and the button that the browser's message points at, may have changed. */
  hostUpdated(): void {
    this.tellForm();
  }
}
