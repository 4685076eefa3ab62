import type { TemplateResult } from 'lit';
import { MAX_MOVES, newGame, positionOf } from '../engine/game.js';
import { localDate } from '../engine/settings.js';
import { errorView, gameView } from '../view/game.js';
import type { Messages } from '../view/text/english.js';
import { Input } from './input.js';
import { Language } from './language.js';
import { Practice } from './practice.js';
import { Session } from './session.js';
import { Setup, type Configuration } from './setup.js';
import { Surface } from './surface.js';

/** Joins the controllers, and decides when each runs: configuration, searches and drawing. */
export class Widget {
  readonly configuration: Configuration = {};

  readonly #host: HTMLElement;
  readonly #surface: Surface;
  readonly #setup = new Setup();
  readonly #session: Session;
  readonly #practice: Practice;
  readonly #input: Input;
  readonly #language: Language;
  #today = '';
  #isConfigured = false;
  #isUpdateDue = false;
  #isRemoved = false;
  #timer?: ReturnType<typeof setTimeout>;
  #awaiting: (() => void)[] = [];

  constructor(host: HTMLElement) {
    const redraw = (): void => this.#requestUpdate();
    this.#host = host;
    this.#surface = new Surface(host);
    this.#session = new Session(host, this.#setup, redraw);
    this.#practice = new Practice(this.#session, this.#setup.solver);
    this.#input = new Input(this.#surface.root, this.#session, this.#practice, redraw);
    this.#language = new Language(host, redraw);
  }

  /** The session, once any change of configuration has taken effect. */
  get session(): Session {
    this.#applyConfiguration();
    return this.#session;
  }

  get error(): string | null {
    this.#applyConfiguration();
    return this.#setup.error;
  }

  get ready(): Promise<void> {
    this.#requestUpdate();
    return new Promise((resolve) => this.#awaiting.push(resolve));
  }

  configure(name: string, value: unknown): void {
    this.configuration[name] = value;
    if (name === 'seed') this.#today = localDate();
    if (name === 'messages') this.#language.refresh();
    else this.#isConfigured = false;
    this.#requestUpdate();
  }

  focus(options?: FocusOptions): void {
    this.#update();
    this.#input.focus(options);
  }

  connect(): void {
    this.#isRemoved = false;
    this.#language.connect();
  }

  disconnect(): void {
    this.#isRemoved = true;
    this.#language.disconnect();
    this.#requestUpdate();
  }

  #applyConfiguration(): void {
    if (!this.#isConfigured) this.#setup.apply(this.configuration, this.#host.id, this.#today);
    this.#isConfigured = true;
    this.#session.follow();
  }

  #requestUpdate(): void {
    if (!this.#isUpdateDue) queueMicrotask(() => this.#update());
    this.#isUpdateDue = true;
  }

  #update(): void {
    const { game } = this.session;
    this.#isUpdateDue = false;
    this.#practice.follow();
    this.#scheduleSlice();
    if (game || this.#setup.error || this.#isRemoved) {
      for (const resolve of this.#awaiting.splice(0)) resolve();
    }
    if (!this.#host.isConnected) return;
    this.#input.keepFocus(() => this.#surface.draw(this.#view(), game?.status));
  }

  /** One timer serves every search. It stops while there is no work or the element is removed. */
  #scheduleSlice(): void {
    clearTimeout(this.#timer);
    const job = this.#practice.busyJob;
    if (!job || this.#isRemoved) return;
    this.#timer = setTimeout(() => (job.advance() ? this.#update() : this.#scheduleSlice()));
  }

  #view(): TemplateResult {
    const t = this.#language.translator(this.configuration.messages as Partial<Messages> | null);
    const { brief, error } = this.#setup;
    if (!brief) return errorView(t, error!);

    const { game, notice } = this.#session;
    const { busyJob, solution, hint, isLessonOpen, lesson } = this.#practice;
    const shown = game ?? newGame({ board: brief.board, limit: MAX_MOVES });
    this.#input.follow(shown);
    return gameView({
      t,
      on: this.#input,
      game: shown,
      position: positionOf(shown),
      notice,
      cursor: this.#input.cursor,
      isWaiting: !game,
      percent: busyJob?.percent,
      solution,
      hint,
      isLessonOpen,
      lesson,
    });
  }
}
