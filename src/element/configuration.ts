import type { ReactiveController, ReactiveElement } from 'lit';
import type { Board } from '../engine/rules/board.js';
import { checkLimit, LowLimitError } from '../engine/settings/limit.js';
import {
  PRESENTATION_NAMES,
  DEFAULT_PRESENTATION,
  readPresentation,
  type Presentation,
} from '../engine/settings/presentation.js';
import { readMoves, type RouteName } from '../engine/notation/moves.js';
import { readStep } from '../engine/notation/step.js';
import { PuzzleError } from '../engine/puzzle-error.js';
import { boardFrom, type Recipe } from '../engine/generate/recipe.js';
import {
  isDaily,
  isFigureMode,
  localDate,
  readRecipe,
  readSettings,
  SETTING_NAMES,
  type FigureRequest,
  type PuzzleRequest,
} from '../engine/settings/settings.js';
import { isSmall } from '../engine/solver/search.js';
import type { Refusal } from '../view/model.js';
import { asText, persists, textsOf, type Properties } from './properties.js';
import { isSameData } from './same-data.js';
import { Search, type SearchRunner } from './search.js';
import { storagePlaceFor, type StoragePlace } from './storage/saved-run.js';

/** What the properties ask for. It has an `error` or a `draft`, and the rest where they apply. */
export interface Configuration {
  readonly error?: Refusal;
  /** Enough to draw. While a board is being generated, it holds another of the same shape. */
  readonly draft?: PuzzleRequest | FigureRequest;
  /** The game to play, once its board is known. */
  readonly request?: PuzzleRequest;
  /** The route to show, once its board is known. */
  readonly figure?: { readonly board: Board; readonly route: RouteName | number[] };
  /** The recipe of a daily challenge. Its seed is the date. */
  readonly daily?: Recipe;
  readonly keys?: StoragePlace;
}

export interface ConfigurationListeners {
  readonly onChange: (next: Configuration, before: Configuration) => void;
  /** The page has asked a replay to show this step. */
  readonly onStep: (step: number) => void;
  /** The properties have been read, whether or not they asked for anything new. */
  readonly onRead: () => void;
}

type Host = ReactiveElement & Properties;

/** Turns the element's properties into a configuration, and tells of each new one. */
export class ConfigurationController implements ReactiveController {
  current: Configuration = {};
  /** Kept apart from the rest, so that a change costs only a drawing. */
  presentation: Presentation = DEFAULT_PRESENTATION;
  /** Where the figure opens. A new one goes by the `step` attribute, unless the property was just set. */
  openingStep = 0;

  readonly #host: Host;
  readonly #listeners: ConfigurationListeners;
  /** The board for a difficulty, and the recipe that it is for. */
  readonly #generated: Search<Board>;
  #recipe: Recipe | null = null;
  /** The date that the seed `daily` stands for. */
  #today = '';
  /** What the settings ask for, whatever the presentation. Null while they are unread. */
  #asked: Configuration | null = null;
  #isUnread = true;
  /** What `step` has been set to, until there is a replay to move there. */
  #askedStep: { readonly value: unknown } | null = null;

  constructor(host: Host, searches: SearchRunner, listeners: ConfigurationListeners) {
    (this.#host = host).addController(this);
    this.#listeners = listeners;
    this.#generated = new Search(searches, { onFound: () => this.invalidate() });
  }

  /** The properties are read at the next `apply`, so that several changes count as one. */
  invalidate(): void {
    this.#asked = null;
    this.invalidatePresentation();
  }

  invalidatePresentation(): void {
    this.#isUnread = true;
    this.#host.requestUpdate();
  }

  /** Null asks for the attribute's step. It waits for `apply`, since the route may be changing too. */
  askForStep(value: unknown): void {
    this.#askedStep = { value };
    this.invalidatePresentation();
  }

  /** The date is read only when the seed is set, so that midnight changes no board. */
  noteDate(): void {
    this.#today = localDate();
  }

  apply(): void {
    if (!this.#isUnread) return;
    this.#isUnread = false;
    const before = this.current;
    this.current = this.#readOrRefuse();
    if (!isSameData(this.current, before)) this.#listeners.onChange(this.current, before);
    if (this.#askedStep && (this.current.figure ?? this.current.request)) {
      this.#askedStep = null;
      if (this.current.draft?.mode === 'replay') this.#listeners.onStep(this.openingStep);
    }
    this.#listeners.onRead();
  }

  /** A router may have brought the element to another page, which keeps its own run. */
  hostConnected(): void {
    this.invalidate();
  }

  #readOrRefuse(): Configuration {
    try {
      this.#asked ??= this.#read();
      this.presentation = readPresentation(
        textsOf(this.#host, PRESENTATION_NAMES),
        this.#asked.draft!.board,
      );
      this.openingStep = this.#asked.draft!.mode === 'replay' ? this.#readStep() : 0;
      return this.#asked;
    } catch (error) {
      // Anything else is a bug of ours, and no fault of the author's.
      if (!(error instanceof PuzzleError)) throw error;
      if (!this.#asked) this.#generate(null);
      const lowLimit = error instanceof LowLimitError ? error.facts : undefined;
      return {
        error: { message: error.message, lowLimit, isFigure: isFigureMode(this.#host.mode) },
      };
    }
  }

  #read(): Configuration {
    const settings = textsOf(this.#host, SETTING_NAMES);
    const plain = readSettings(settings, this.#today);
    const recipe = readRecipe(settings, this.#today);
    const isDailyChallenge = plain.mode === 'challenge' && isDaily(settings.seed ?? '');
    const daily = recipe && isDailyChallenge ? recipe : undefined;

    const generated = this.#generate(recipe?.difficulty ? recipe : null);
    if (this.#generated.isRunning) return { draft: plain, daily };

    const draft = { ...plain, board: generated ?? plain.board };
    if ('moves' in draft) {
      return { draft, figure: { board: draft.board, route: readMoves(draft.moves, draft.board) } };
    }
    if ('limit' in draft && !isSameData(draft, this.current.request)) checkLimit(draft);
    const name = asText('storage-key', this.#host.storageKey).trim();
    const keys = persists(this.#host) ? storagePlaceFor(draft, this.#host.id, name) : undefined;
    return { draft, request: draft, daily, keys };
  }

  #readStep(): number {
    const byAttribute = readStep(this.#host.getAttribute('step') ?? '');
    return readStep(asText('step', this.#askedStep?.value)) ?? byAttribute ?? 0;
  }

  /** The recipe's board, or null until it is found. No recipe ends the search for one. */
  #generate(recipe: Recipe | null): Board | null {
    if (!isSameData(recipe, this.#recipe)) this.#generated.clear();
    this.#recipe = recipe;
    return recipe && this.#generated.start(boardFrom(recipe), { isAtOnce: isSmall(recipe) });
  }
}
