/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- it only retypes inherited methods */
import { LitElement, type PropertyDeclaration, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import {
  MAX_MOVES,
  newGame,
  positionOf,
  type CheckOutcome,
  type Game,
  type Mode,
} from '../engine/game.js';
import type { Difficulty } from '../engine/analysis/difficulty.js';
import { localDate } from '../engine/settings.js';
import type { GameState } from '../engine/state.js';
import { figureView } from '../view/figure.js';
import { errorView, gameView } from '../view/game.js';
import type { Action } from '../view/model.js';
import { styles } from '../view/styles/index.js';
import type { Messages } from '../view/text/english.js';
import { DailyController } from './controllers/daily.js';
import { FigureController } from './controllers/figure.js';
import { GameController } from './controllers/game.js';
import { InputController } from './controllers/input.js';
import { LanguageController } from './controllers/language.js';
import { LessonController } from './controllers/lesson.js';
import { PageTranslatorController } from './controllers/page-translator.js';
import { PuzzleController } from './controllers/puzzle.js';
import { SolverController } from './controllers/solver.js';
import { StorageController } from './controllers/storage.js';
import type { FloodItEventMap } from './events.js';

/**
 * A Flood-It puzzle whose move limit is proven by search.
 *
 * @tagname flood-it-5x5
 *
 * @fires {CustomEvent<MoveDetail>} move - A color was played. The detail adds `color` and `gained`.
 * @fires {CustomEvent<StrikeDetail>} strike - Check board found a fault. The detail adds `reason`.
 * @fires {CustomEvent<GameState>} deadlock - Straight after the second `strike`.
 * @fires {CustomEvent<GameState>} complete - The run was won.
 * @fires {CustomEvent<GameState>} undo - The last move was taken back.
 * @fires {CustomEvent<GameState>} restart - The run began again.
 *
 * @csspart counters - The moves, strikes and score.
 * @csspart board - The board.
 * @csspart tile - Each tile.
 * @csspart palette - The row of colors.
 * @csspart swatch - Each color's button.
 * @csspart history - The row of moves played.
 * @csspart status - The status line, or the error message.
 * @csspart rules - How to play, a `details` element.
 * @csspart button - Each action button, beside its own name.
 * @csspart undo - Undo.
 * @csspart check - Check board.
 * @csspart restart - Restart.
 * @csspart hint - Hint.
 * @csspart optimal - Show optimal.
 * @csspart share - Share, once a daily run has ended.
 *
 * @cssprop --flood-it-color-0 - The fill of color 0. There is one for each color, up to `-9`.
 * @cssprop --flood-it-ink-0 - The letter on color 0. There is one for each color, up to `-9`.
 * @cssprop [--flood-it-outline=currentColor] - The region's outline and the corner's mark.
 * @cssprop --flood-it-radius - The corners of tiles and buttons.
 * @cssprop [--flood-it-max-width=400px] - The widest that the widget grows. From 600px, the controls sit beside the board.
 *
 * @cssState complete - The run is won.
 * @cssState deadlocked - The run ended in two strikes.
 */
export class FloodItElement extends LitElement {
  static override styles = styles;

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'id'];
  }

  /**
   * Made at once, while the element is sure to be in the document that owns the styles.
   * @internal
   */
  override readonly renderRoot = this.createRenderRoot();

  readonly #solver = new SolverController(this);
  readonly #storage = new StorageController(this);
  readonly #puzzle = new PuzzleController(this.#solver);
  readonly #game = new GameController(this, this.#solver, this.#storage);
  readonly #lesson = new LessonController(this, this.#game, this.#solver);
  readonly #daily = new DailyController(this.#game, this.#storage);
  readonly #figure = new FigureController(this, this.#solver);
  readonly #input = new InputController(this, (action) => this.#perform(action));
  readonly #language = new LanguageController(this);
  readonly #awaitingReady: (() => void)[] = [];
  /** The date that the seed `daily` stands for. */
  #today = '';
  #isConfigured = false;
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
  /** Keeps the run in `localStorage`. */
  @property({ type: Boolean }) persist: boolean | string = false;
  /** Replaces any of the texts. */
  @property({ attribute: false }) messages: Partial<Messages> | null = null;

  constructor() {
    super();
    new PageTranslatorController(this);
    this.addEventListener('focusin', ({ timeStamp }) => (this.#solver.lastUsed = timeStamp));
  }

  /** The game. Null in a figure, while the limit is being computed, or if the configuration is wrong. */
  get state(): GameState | null {
    this.#catchUp();
    return this.#game.state;
  }

  /** What is wrong with the configuration. */
  get error(): string | null {
    this.#catchUp();
    return this.#puzzle.error;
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
    this.#catchUp();
    return this.#game.play(color);
  }

  /** Takes back the last move. False when nothing happened. */
  undo(): boolean {
    this.#catchUp();
    return this.#game.undo();
  }

  /** Judges the board, as the Check board button does. */
  check(): CheckOutcome {
    this.#catchUp();
    return this.#game.check();
  }

  /** Returns to the starting board, with no moves, strikes or score. */
  restart(): void {
    this.#catchUp();
    this.#game.restart();
  }

  /** Resumes from an earlier `state` or event detail, with no event. False if it is refused. */
  restore(state: unknown): boolean {
    this.#catchUp();
    return this.#game.restore(state);
  }

  /** Focuses the palette's cursor. */
  override focus(options?: FocusOptions): void {
    this.performUpdate();
    this.#input.focus(options);
  }

  /**
   * Lit calls this whenever a property is set, even to the value that it had.
   * @internal
   */
  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration): void {
    super.requestUpdate(name, old, options);
    if (name === undefined) return;
    // Frameworks unset a property with undefined.
    const unset = name === 'persist' ? false : null;
    const value = this[name as keyof this];
    if (value == null && value !== unset) Object.assign(this, { [name]: unset });
    if (name === 'seed') this.#today = localDate();
    if (name === 'messages') this.#language.refresh();
    else this.#reconfigure();
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (name === 'id') this.#reconfigure();
  }

  /** @internal */
  override connectedCallback(): void {
    this.#takeEarlyProperties();
    super.connectedCallback();
    // A router may have brought it to another page, which keeps its own run.
    this.#reconfigure();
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

  protected override shouldUpdate(): boolean {
    return !this.#hasEarlyProperties;
  }

  protected override willUpdate(): void {
    this.#catchUp();
  }

  protected override render(): TemplateResult {
    const t = this.#language.translator;
    const { draft, error } = this.#puzzle;
    if (!draft) return errorView(t, error!);
    if ('moves' in draft) {
      const step = draft.mode === 'replay' ? this.#figure.step : null;
      return figureView(t, this.#input, this.#figure.current, draft.board, step);
    }

    const game = this.#shownGame!;
    return gameView({
      t,
      on: this.#input,
      game,
      position: positionOf(game),
      notice: this.#game.notice,
      cursor: this.#input.cursor,
      isWaiting: !this.#game.current,
      percent: this.#solver.percent,
      hint: this.#solver.hint,
      solution: this.#solver.solution,
      shortfall: this.#solver.shortfall,
      losingMove: this.#lesson.losingMove,
      isLessonOpen: this.#lesson.isOpen,
      lesson: this.#lesson.content,
      daily: this.#daily.facts,
      isYesterdayOpen: this.#figure.isYesterdayOpen,
      yesterday: this.#figure.current,
      step: this.#figure.step,
    });
  }

  protected override updated(): void {
    const isDrawn = this.#game.current ?? this.#puzzle.figure ?? this.#puzzle.error;
    if (!isDrawn && !this.#solver.isPaused) return;
    for (const resolve of this.#awaitingReady.splice(0)) resolve();
  }

  /** The run, or while a search holds it up a stand-in that shows the starting board. */
  get #shownGame(): Game | null {
    const board = this.#puzzle.draft?.board;
    const standIn = board && newGame({ mode: 'challenge', board, limit: MAX_MOVES });
    return this.#game.current ?? standIn ?? null;
  }

  #reconfigure(): void {
    this.#isConfigured = false;
    this.requestUpdate();
  }

  /**
   * The one path that every change takes, from the properties to the cursor. It runs before each
   * drawing, and before each action and answer, which cannot wait for one.
   */
  #catchUp(): void {
    this.#takeEarlyProperties();
    if (!this.#isConfigured) {
      // A listener may have changed the settings on hearing of a win, which must still be counted.
      this.#daily.follow(this.#puzzle.daily);
      this.#puzzle.read(this, this.#today);
      this.#isConfigured = !this.#puzzle.isGenerating;
      // An empty string is what the attribute looks like when it is present.
      const persists = this.persist || this.persist === '';
      const { request } = this.#puzzle;
      this.#storage.locate(persists && request && !('moves' in request) ? request : null, this.id);
    }
    this.#game.follow(this.#puzzle.resolve(this.#storage.savedRun));
    this.#solver.follow(this.#game.current);
    this.#lesson.follow(this.#game.current);
    this.#daily.follow(this.#puzzle.daily);
    this.#figure.follow(this.#puzzle.figure, this.#daily.yesterday);
    this.#input.follow(this.#shownGame, this.#game.runs, this.#solver.hint);
  }

  /**
   * Lit holds back the properties that were set before the tag was defined until its first update,
   * and then puts them over any newer values. An update that draws nothing gets them sooner.
   */
  #takeEarlyProperties(): void {
    if (!this.#hasEarlyProperties) return;
    this.performUpdate();
    this.#hasEarlyProperties = false;
    this.requestUpdate();
  }

  #perform(action: Action): void {
    this.#catchUp();
    switch (action.type) {
      case 'pick':
        return this.#game.pick(action.color);
      case 'hint':
        return this.#lesson.askForHint();
      case 'optimal':
        return this.#lesson.toggle();
      case 'rewind':
        return this.#lesson.rewind();
      case 'compare':
        return this.#lesson.compareWith(action.rival);
      case 'step':
        return (this.#lesson.isOpen ? this.#lesson : this.#figure).stepBy(action.moves);
      case 'yesterday':
        return this.#figure.toggleYesterday();
      case 'share':
        return void this.#daily.share(action.text);
      default:
        this.#game[action.type]();
    }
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
