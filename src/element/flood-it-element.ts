/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- it only retypes inherited methods */
import { LitElement, nothing, type PropertyDeclaration } from 'lit';
import { property } from 'lit/decorators.js';
import type { Difficulty } from '../engine/analysis/difficulty.js';
import type { CheckOutcome, Mode } from '../engine/rules/game.js';
import { PRESENTATION_NAMES, type Symbols } from '../engine/settings/presentation.js';
import { SETTING_NAMES } from '../engine/settings/settings.js';
import type { GameState } from '../engine/rules/state.js';
import { restOfPage } from '../view/root.js';
import { styles } from '../view/styles.js';
import type { Messages } from '../view/text/english.js';
import { LanguageController } from './language.js';
import { PageTranslatorController } from './page-translator.js';
import type { DailyRecord } from './daily.js';
import { draw } from './draw.js';
import type { FloodItEventMap } from './events.js';
import { FormController } from './form.js';
import { FORM_NAMES, isOn, UNSET } from './properties.js';
import { InputController } from './input/input.js';
import { Session } from './session.js';
import { StrayContentController } from './stray-content.js';

/**
 * A Flood-It puzzle whose move limit is proven by search.
 *
 * @tagname flood-it-5x5
 *
 * @fires {CustomEvent<MoveDetail>} move - A color was played. The detail adds `color` and `gained`.
 * @fires {CustomEvent<StrikeDetail>} strike - Check board found a fault. The detail adds `reason`.
 * @fires {CustomEvent<GameState>} deadlock - Straight after the second `strike`.
 * @fires {CustomEvent<GameState>} complete - The run was won.
 * @fires {CustomEvent<GameState>} undo - The last move was taken back, or the player's Restart.
 * @fires {CustomEvent<GameState>} restart - The run began again.
 * @fires {Event} change - A player changed the `value` of a widget that has a `name`.
 * @fires {CustomEvent<StepDetail>} step - A reader stepped a replay. The detail has `step`, `moves`, `tiles` and `region`.
 *
 * @slot complete - The page's own button or link, shown with a win.
 * @slot deadlock - The page's own button or link, shown with a deadlock.
 *
 * @csspart counters - The moves, strikes and score.
 * @csspart board - The board.
 * @csspart tile - Each tile.
 * @csspart region - Each tile of the region, beside `tile`.
 * @csspart highlight - Each tile that `highlight` points at, beside `tile`.
 * @csspart palette - The row of colors.
 * @csspart swatch - Each color's button.
 * @csspart history - The row of moves played.
 * @csspart status - The status line, or the error message.
 * @csspart result - The card of a win or a deadlock. The status line is inside it.
 * @csspart caption - The text under a replay, or under a diagram of a named route.
 * @csspart rules - How to play, a `details` element.
 * @csspart button - Each action button, beside its own name.
 * @csspart undo - Undo.
 * @csspart check - Check board.
 * @csspart restart - Restart.
 * @csspart hint - Hint.
 * @csspart optimal - Show optimal.
 * @csspart share - Share, once a daily run has ended or the day is won.
 * @csspart today - The button that brings a new day's puzzle.
 * @csspart copy - Copy, beside Share.
 *
 * @cssprop --flood-it-color-0 - The fill of color 0. There is one for each color, up to `-9`.
 * @cssprop --flood-it-ink-0 - The letter or shape on color 0. There is one for each color, up to `-9`.
 * @cssprop --flood-it-accent - The color of a win's card and map.
 * @cssprop [--flood-it-outline=currentColor] - The region's outline and the corner's mark.
 * @cssprop --flood-it-radius - The corners of tiles and buttons. At 0, the region is square too.
 * @cssprop [--flood-it-max-width=400px] - The widest that the widget grows. From 600px, the controls sit beside the board.
 *
 * @cssState complete - The run is won.
 * @cssState deadlocked - The run ended in two strikes.
 */
export class FloodItElement extends LitElement {
  static override styles = styles;
  static formAssociated = true;

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'id', 'step', ...FORM_NAMES];
  }

  /** Made at once, while the element is sure to be in the document that owns the styles. */
  readonly #root = super.createRenderRoot();
  readonly #internals = this.attachInternals?.();
  /** Kept, since Safari's `has` forgets what is in a set that has been garbage collected. */
  readonly #states = this.#internals?.states;
  readonly #session: Session;
  readonly #form: FormController;
  readonly #input: InputController;
  readonly #language: LanguageController;
  readonly #strayContent = new StrayContentController(this);
  readonly #awaitingReady: (() => void)[] = [];
  #hasEarlyProperties = true;

  /** Rows of digits or color letters, or a game ID. */
  @property() board: string | null = null;
  /** Any text, from which a board is generated. `daily` is the reader's date when it is set. */
  @property() seed: string | number | null = null;
  /** A generated board's size: `7`, or `7x5` with the width first. Default 5. */
  @property() size: number | string | null = null;
  /** A generated board's number of colors, from 2 to 10. Default 4. */
  @property() colors: number | string | null = null;
  /** With `seed`: `easy`, `medium` or `hard`, for sides of 4 to 10 and 3 to 6 colors. */
  @property() difficulty: Difficulty | (string & {}) | null = null;
  /** The move limit. Default: a game ID's own, or else the optimum. */
  @property() limit: number | string | null = null;
  /** Moves added to the optimum. Default 0. */
  @property() slack: number | string | null = null;
  /** `challenge` (default), `practice`, `diagram` or `replay`. */
  @property() mode: Mode | 'diagram' | 'replay' | (string & {}) | null = null;
  /** For a diagram or replay: digits or letters, `optimal`, `largest-region` or `commonest-color`. */
  @property() moves: string | number | null = null;
  /** What marks each color: `letters` (default) or `shapes`. */
  @property() symbols: Symbols | (string & {}) | null = null;
  /** Your own names and fills, in the order of the colors: `Red #b3202f, Mint #8fe0c0, , #f08a24`. */
  @property() palette: string | null = null;
  /** Tiles to point at, by their indices as in `state.region`: `"0 1 5"`, or an array. */
  @property() highlight: string | number | readonly number[] | null = null;
  /** Keeps the run in `localStorage`. */
  @property({ type: Boolean }) persist: boolean | string = false;
  /** With `persist`: a name to save under in place of the `id`. A daily that has one keeps its streak when its settings change. */
  @property({ attribute: 'storage-key' }) storageKey: string | null = null;
  /** The address that a daily's Share gives. Default: the page's canonical link, or else its own address. */
  @property({ attribute: 'share-url' }) shareUrl: string | null = null;
  /** Replaces any of the texts. */
  @property({ attribute: false }) messages: Messages | null = null;

  constructor() {
    super();
    this.#language = new LanguageController(this, () =>
      this.#session.configuration.noteNewLanguage(),
    );
    this.#session = new Session(this, this.#language, () => this.#form.tellForm());
    this.#form = new FormController(this, this.#internals, this.#session, this.#language);
    this.#input = new InputController(this, this.#session, this.#form);
    new PageTranslatorController(this);
    this.addEventListener('focusin', ({ timeStamp }) => {
      this.#session.searches.lastUsed = timeStamp;
      this.#session.noteUse();
    });
  }

  /**
   * For a figure: how many of its moves are shown, from 0. For a replay, the attribute says where it
   * opens, the property reads the present step, and setting it moves there. Null in a game.
   * @attr step
   */
  get step(): number | null {
    return this.#configured().shownStep;
  }

  set step(step: number | string | null | undefined) {
    this.#session.configuration.askForStep(step);
  }

  /**
   * The name under which a form submits the run.
   * @attr name
   */
  get name(): string {
    return this.getAttribute('name') ?? '';
  }

  set name(name: string | null | undefined) {
    if (name == null) this.removeAttribute('name');
    else this.setAttribute('name', name);
  }

  /**
   * The form cannot be submitted until the run is complete.
   * @attr required
   */
  get required(): boolean {
    return this.hasAttribute('required');
  }

  set required(required: boolean | string | null | undefined) {
    this.toggleAttribute('required', isOn(required));
  }

  /**
   * Stops the player, and not the methods. A form leaves the run out.
   * @attr disabled
   */
  get disabled(): boolean {
    return this.hasAttribute('disabled');
  }

  set disabled(disabled: boolean | string | null | undefined) {
    this.toggleAttribute('disabled', isOn(disabled));
  }

  /** The run as JSON text, which is what a form submits. Empty with no game. */
  get value(): string {
    this.#configured();
    return this.#form.value;
  }

  /** The form that it belongs to. Set it to a form's `id`, as with the attribute, to join one elsewhere. */
  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  set form(id: string | null | undefined) {
    if (id == null) this.removeAttribute('form');
    else this.setAttribute('form', id);
  }

  /** Has `valueMissing` while a `required` run is not complete. */
  get validity(): ValidityState {
    return this.#asField().validity;
  }

  /** What the browser says of a `required` run that is not complete, in the reader's language. */
  get validationMessage(): string {
    return this.#asField().validationMessage;
  }

  /** Whether its form checks it. False while it is disabled. */
  get willValidate(): boolean {
    return this.#internals.willValidate;
  }

  /** The game. Null in a figure, while the limit is being computed, or if the configuration is wrong. */
  get state(): GameState | null {
    return this.#configured().state;
  }

  /** A daily challenge's date, streak, best streak and number of days won. Null unless `persist` is saving them. */
  get daily(): DailyRecord | null {
    return this.#configured().daily.record;
  }

  /** What is wrong with the configuration. */
  get error(): string | null {
    return this.#configured().configuration.current.error?.message ?? null;
  }

  /** Resolves once the newest configuration is playable or refused, or the element is removed. */
  get ready(): Promise<void> {
    this.#takeEarlyProperties();
    // Lit would wait until the element is first put in a page.
    this.enableUpdating(true);
    this.requestUpdate();
    return new Promise((resolve) => this.#awaitingReady.push(resolve));
  }

  /** Plays a color of the palette, by its id. False when nothing happened. */
  play(color: number): boolean {
    return this.#configured().act({ type: 'pick', color })?.game != null;
  }

  /** Takes back the last move. False when nothing happened. */
  undo(): boolean {
    return this.#configured().act({ type: 'undo' })?.game != null;
  }

  /** Judges the board, as the Check board button does. */
  check(): CheckOutcome {
    return this.#configured().act({ type: 'check' })?.outcome ?? 'ignored';
  }

  /** Returns to the starting board, with no moves, strikes or score. */
  restart(): void {
    this.#configured().act({ type: 'restart', isFinal: true });
  }

  /** Resumes from an earlier `state`, `value` or event detail, with no event. False if it is refused. */
  restore(state: unknown): boolean {
    return this.#configured().act({ type: 'restore', claim: state })?.game != null;
  }

  /** Whether it lets its form be submitted. If not, `invalid` fires. */
  checkValidity(): boolean {
    return this.#asField().checkValidity();
  }

  /** As `checkValidity`, and the browser shows the reader its message. */
  reportValidity(): boolean {
    this.performUpdate();
    return this.#asField().reportValidity();
  }

  /** Focuses the palette's cursor, or an ending's card. */
  override focus(options?: FocusOptions): void {
    this.performUpdate();
    this.#input.focus.goHome(options);
  }

  /**
   * Lit calls this whenever a property is set, even to the value that it had.
   * @internal
   */
  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration): void {
    super.requestUpdate(name, old, options);
    // With no old value, the property is only being given its default.
    if (name === undefined || old === undefined || !UNSET.has(name)) return;
    // Frameworks unset a property with undefined.
    const value = this[name as keyof this];
    if (value == null && value !== UNSET.get(name))
      Object.assign(this, { [name]: UNSET.get(name) });

    const { configuration } = this.#session;
    if (name === 'messages') this.#language.refresh();
    else if (name === 'seed') configuration.turnToToday();
    else if (PRESENTATION_NAMES.some((each) => each === name))
      configuration.invalidatePresentation();
    else configuration.invalidate();

    // A form asks the element nothing, and would send the old puzzle's win until Lit's next update.
    if (SETTING_NAMES.some((each) => each === name) && (value ?? null) !== old)
      this.#form.tellForm(null);
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (name === 'id') this.#session.configuration.invalidate();
    if (name === 'step') this.#session.configuration.askForStep(null);
    if (FORM_NAMES.includes(name)) {
      this.#form.tellForm();
      this.requestUpdate();
    }
  }

  /** @internal */
  formDisabledCallback(isDisabled: boolean): void {
    this.#form.noteDisabled(isDisabled);
  }

  /**
   * With no name it is no field, and a reset must not throw its run away.
   * @internal
   */
  formResetCallback(): void {
    if (!this.name) return;
    if (this.state) this.restart();
    // A saved run may be waiting for its board.
    else void this.ready.then(() => this.restart());
  }

  /**
   * The browser gives a field its value again when the reader comes back to the page.
   * @internal
   */
  formStateRestoreCallback(value: unknown): void {
    void this.ready.then(() => {
      if (this.state?.history.length === 0) this.#form.asPlayer(() => this.restore(value));
    });
  }

  /** @internal */
  override connectedCallback(): void {
    this.#takeEarlyProperties();
    super.connectedCallback();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.#awaitingReady.length) this.requestUpdate();
  }

  /**
   * A constructed style sheet belongs to one document, and is dropped on the way to another.
   * @internal
   */
  adoptedCallback(): void {
    const view = this.ownerDocument.defaultView;
    if (!view) return;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(styles.cssText);
    this.shadowRoot!.adoptedStyleSheets = [sheet];
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    return this.#root;
  }

  protected override shouldUpdate(): boolean {
    return !this.#hasEarlyProperties;
  }

  protected override willUpdate(): void {
    this.#session.configure();
  }

  protected override render(): unknown {
    return [
      draw(this, this.#session, this.#input, this.#language.translator),
      this.#strayContent.isFound ? restOfPage() : nothing,
    ];
  }

  protected override updated(): void {
    this.#showStatusToStyles();
    const { configuration, game, searches, daily } = this.#session;
    const isWaiting = !game && !configuration.current.error && searches.awaited;
    if ((isWaiting || daily.isCopying) && !searches.isPaused) return;
    for (const resolve of this.#awaitingReady.splice(0)) resolve();
  }

  /** As `:state(complete)` or `:state(deadlocked)`, and for our own styles `:state(unclosed)`. */
  #showStatusToStyles(): void {
    const status = this.#session.game?.status;
    const wanted = {
      complete: status === 'complete',
      deadlocked: status === 'deadlocked',
      unclosed: this.#strayContent.isFound,
    };
    try {
      // Any write restyles the element, even one that changes nothing.
      for (const [name, isWanted] of Object.entries(wanted)) {
        if (isWanted !== this.#states.has(name)) this.#states[isWanted ? 'add' : 'delete'](name);
      }
    } catch {
      // Custom states are a nicety that older browsers lack, or accept only with dashes.
    }
  }

  /** For a member that must answer at once, and so cannot leave new properties to Lit's next update. */
  #configured(): Session {
    this.#takeEarlyProperties();
    this.#session.configure();
    return this.#session;
  }

  #asField(): ElementInternals {
    this.#configured();
    this.#form.tellForm();
    return this.#internals;
  }

  /**
   * Lit holds back the properties that were set before the tag was defined until its first update,
   * and then puts them over any newer values. An update that draws nothing gets them sooner.
   */
  #takeEarlyProperties(): void {
    if (!this.#hasEarlyProperties) return;
    this.performUpdate();
    this.#hasEarlyProperties = false;
    // Lit does not know of these, and an early value would hide its accessor for good.
    for (const name of ['step', ...FORM_NAMES].filter((name) => Object.hasOwn(this, name))) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.requestUpdate();
  }
}

type AllEvents = FloodItEventMap & Omit<HTMLElementEventMap, keyof FloodItEventMap>;

// The names are too common to claim in the global event maps, so they are typed here alone.
export interface FloodItElement {
  addEventListener<Type extends keyof AllEvents>(
    type: Type,
    listener: (this: FloodItElement, event: AllEvents[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<EventTarget['addEventListener']>): void;
  removeEventListener<Type extends keyof AllEvents>(
    type: Type,
    listener: (this: FloodItElement, event: AllEvents[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<EventTarget['removeEventListener']>): void;
}
