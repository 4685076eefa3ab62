import type { ReactiveElement } from 'lit';
import type { Board } from '../engine/rules/board.js';
import { checkLimit, LowLimitError } from '../engine/settings/limit.js';
import {
  PRESENTATION_NAMES,
  DEFAULT_PRESENTATION,
  readPresentation,
  type Presentation,
} from '../engine/settings/presentation.js';
import {
  checkInDigits,
  checkNamesOn,
  givesNames,
  readPalette,
  type Palette,
} from '../engine/settings/palette.js';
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
import type { LanguageController } from './language.js';
import { asText, isOn, textsOf, type Properties } from './properties.js';
import { isSameData } from './same-data.js';
import { Search, type SearchesController } from './searches.js';
import type { Names } from '../engine/saved/keys.js';

/** What the properties ask for. It has an `error` or a `draft`, and the rest where they apply. */
export interface Configuration {
  readonly error?: Refusal;
  /** Enough to draw. While a board is being generated, it holds another of the same shape. */
  readonly draft?: PuzzleRequest | FigureRequest;
  /** The game to play, once its board is known. */
  readonly request?: PuzzleRequest;
  /** The route to show, once its board is known. */
  readonly figure?: { readonly board: Board; readonly route: RouteName | number[] };
  /** The date of a daily game, which may be practice. */
  readonly date?: string;
  /** The recipe of a daily challenge. Its seed is the date. */
  readonly daily?: Recipe;
  /** What the game is saved under, with `persist`. */
  readonly names?: Names;
}

type Host = ReactiveElement & Properties;

/** Turns the element's properties into a configuration. */
export class ConfigurationReader {
  current: Configuration = {};
  /** Whether a property has been set since the last `read`, so that several changes count as one. */
  isUnread = true;
  /** Kept apart from the rest, so that a change costs only a drawing. */
  presentation: Presentation = DEFAULT_PRESENTATION;
  palette: Palette = [];
  /** A figure's `step`: the property if it was just set, or else the attribute. */
  givenStep: number | null = null;

  readonly #host: Host;
  readonly #language: LanguageController;
  /** The board for a difficulty, and the recipe that it is for. */
  readonly #generated: Search<Board>;
  #recipe: Recipe | null = null;
  /** The date that the seed `daily` stands for. */
  #today = '';
  /** What the settings ask for, whatever the presentation. Null while they are unread. */
  #asked: Configuration | null = null;
  /** What `step` has been set to, until there is a figure to move there. */
  #askedStep: { readonly value: unknown } | null = null;

  constructor(host: Host, searches: SearchesController, language: LanguageController) {
    this.#host = host;
    this.#language = language;
    this.#generated = new Search(searches, 'board');
  }

  invalidate(): void {
    this.#asked = null;
    this.invalidatePresentation();
  }

  /** Under a palette's names, a figure's moves are read as the screen shows them. */
  noteNewLanguage(): void {
    if (givesNames(this.palette)) this.invalidate();
  }

  invalidatePresentation(): void {
    this.isUnread = true;
    this.#host.requestUpdate();
  }

  /** Null asks for the attribute's step. It waits for `read`, since the route may be changing too. */
  askForStep(value: unknown): void {
    this.#askedStep = { value };
    this.invalidatePresentation();
  }

  /** Whether a figure is to go to an asked step. A replay goes once, and a game drops the request. */
  takeStepRequest(): boolean {
    const { draft, figure, request } = this.current;
    if (!this.#askedStep || !(figure ?? request)) return false;
    // No reader can step a diagram, so its step holds through a change of route.
    if (draft!.mode !== 'diagram') this.#askedStep = null;
    return figure !== undefined;
  }

  /** With no `step`, a replay opens before its first move, and a diagram shows them all. */
  get openingStep(): number {
    return this.givenStep ?? (this.current.draft?.mode === 'diagram' ? Infinity : 0);
  }

  /** The date is read only on request, so that midnight changes no board. */
  turnToToday(): void {
    this.#today = localDate();
    this.invalidate();
  }

  read(): Configuration {
    this.isUnread = false;
    return (this.current = this.#readOrRefuse());
  }

  #readOrRefuse(): Configuration {
    try {
      this.#asked ??= this.#readSettings();
      this.presentation = readPresentation(
        textsOf(this.#host, PRESENTATION_NAMES),
        this.#asked.draft!.board,
      );
      this.givenStep = 'moves' in this.#asked.draft! ? this.#readStep() : null;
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

  #readSettings(): Configuration {
    const settings = textsOf(this.#host, SETTING_NAMES);
    this.palette = readPalette(asText('palette', this.#host.palette));
    this.#language.use(this.palette);
    const labels = givesNames(this.palette) ? this.#language.translator.labels : undefined;
    checkInDigits(settings.board ?? '', this.palette);
    const plain = readSettings(settings, this.#today);
    if (labels) checkNamesOn(plain.board, this.palette, labels);
    const recipe = readRecipe(settings, this.#today);
    const date = isDaily(settings.seed ?? '') && !('moves' in plain) ? this.#today : undefined;
    const daily = date && plain.mode === 'challenge' ? recipe! : undefined;

    const generated = this.#generate(recipe?.difficulty ? recipe : null);
    if (this.#generated.isRunning) return { draft: plain, date, daily };

    const draft = { ...plain, board: generated ?? plain.board };
    if ('moves' in draft) {
      return {
        draft,
        figure: { board: draft.board, route: readMoves(draft.moves, draft.board, labels) },
      };
    }
    if ('limit' in draft && !isSameData(draft, this.current.request)) checkLimit(draft);
    const storageKey = asText('storage-key', this.#host.storageKey).trim();
    const names = isOn(this.#host.persist) ? { id: this.#host.id, storageKey } : undefined;
    return { draft, request: draft, date, daily, names };
  }

  #readStep(): number | null {
    const byAttribute = readStep(this.#host.getAttribute('step') ?? '');
    return readStep(asText('step', this.#askedStep?.value)) ?? byAttribute;
  }

  /** The recipe's board, or null until it is found. No recipe ends the search for one. */
  #generate(recipe: Recipe | null): Board | null {
    if (!isSameData(recipe, this.#recipe)) this.#generated.clear();
    this.#recipe = recipe;
    return recipe && this.#generated.start(boardFrom(recipe), { isAtOnce: isSmall(recipe) });
  }
}
