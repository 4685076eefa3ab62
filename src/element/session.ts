import type { ReactiveElement } from 'lit';
import { findFigure } from '../engine/analysis/figure.js';
import type { Addition } from '../engine/saved/days.js';
import {
  isSamePuzzle,
  MAX_MOVES,
  newGame,
  wouldStrike,
  type Game,
  type Puzzle,
} from '../engine/rules/game.js';
import { isUnderWay, restore } from '../engine/rules/restore.js';
import { decodeRun, encodeRun } from '../engine/saved/run-format.js';
import { isSmall } from '../engine/solver/search.js';
import { AddressController } from './controllers/address.js';
import { ConfigurationController, type Configuration } from './configuration.js';
import { DailyController } from './daily.js';
import { FigureController } from './figure.js';
import { FocusController } from './input/focus.js';
import { GameController, type Deed } from './controllers/game.js';
import { HintController } from './controllers/hint.js';
import { InputController } from './input/input.js';
import { LessonController } from './practice.js';
import { NewDayController } from './controllers/new-day.js';
import { NoticeController } from './controllers/notice.js';
import { PuzzleController } from './puzzle.js';
import { SearchesController } from './searches.js';
import { StepperController } from './controllers/stepper.js';
import { readStored, StorageController } from './storage/stored-text.js';
import { perform } from './perform.js';
import type { Properties } from './properties.js';
import { isSameData } from './same-data.js';
import { currentPage, type StoragePlace } from './storage/saved-run.js';

/**
 * Joins an element's controllers. Three things can change a widget: a new configuration, an action
 * and news. Each has its entry here, and tells the controllers that depend on it.
 */
export class Widget {
  readonly host: ReactiveElement;
  readonly searches: SearchesController;
  readonly configuration: ConfigurationController;
  readonly puzzle: PuzzleController;
  readonly game: GameController;
  readonly notice: NoticeController;
  readonly focus: FocusController;
  readonly input: InputController;
  readonly stepper: StepperController;
  readonly figure: FigureController;
  readonly hint: HintController;
  readonly lesson: LessonController;
  readonly daily: DailyController;
  readonly newDay: NewDayController;
  readonly #address: AddressController;
  readonly #saved: StorageController;

  constructor(host: ReactiveElement & Properties) {
    this.host = host;
    const searches = (this.searches = new SearchesController(host));
    const warnUnsaved = (): void => this.notice.warnUnsaved();

    this.configuration = new ConfigurationController(host, searches, {
      onChange: (next, before) => this.#takeConfiguration(next, before),
      onStep: (step) => this.figure.showStep(step),
      // An element that comes back to a page has heard nothing while it was away.
      onRead: () => this.#lookForNews(),
    });
    this.puzzle = new PuzzleController(searches, {
      onSolved: () => this.#takeSolution(),
      onDoubt: () => this.notice.announce('doubt'),
    });
    this.game = new GameController(host, {
      optimum: () => this.puzzle.optimum,
      onChange: (game, deed) => this.#takeAction(game, deed),
    });
    this.#saved = new StorageController(host, {
      beforeLooking: () => this.configuration.apply(),
      onNews: () => this.#takeSavedRun(),
      onFailure: warnUnsaved,
    });
    this.#address = new AddressController(host, () => this.#takeMove());
    this.notice = new NoticeController(host);
    this.focus = new FocusController(host);
    this.input = new InputController(host, {
      focus: this.focus,
      shownGame: () => this.shownGame,
      act: (action) => perform(this, action),
    });
    this.stepper = new StepperController(host);
    this.figure = new FigureController(searches, this.stepper);
    this.hint = new HintController(searches, this.puzzle, this.input.point);
    this.lesson = new LessonController(searches, this.puzzle, this.game, this.stepper);
    this.daily = new DailyController(host, warnUnsaved);
    this.newDay = new NewDayController(host, {
      shownDate: () => this.configuration.current.daily?.seed,
      onNewDay: () => this.notice.announce('new-day'),
    });
  }

  /** The run, or while a search holds it up an unplayed game that shows the starting board. */
  get shownGame(): Game | null {
    const { draft } = this.configuration.current;
    if (!draft || 'moves' in draft) return null;
    return (
      this.game.current ?? newGame({ mode: 'challenge', board: draft.board, limit: MAX_MOVES })
    );
  }

  /** Null unless this is a replay, and its route is known. */
  get replayStep(): number | null {
    const isReplay = this.configuration.current.draft?.mode === 'replay';
    return isReplay && this.figure.current ? this.stepper.step : null;
  }

  // 1. A new configuration: properties → a puzzle or an error → the run that belongs to it

  #takeConfiguration(next: Configuration, before: Configuration): void {
    const { request, figure, daily, keys } = next;
    this.daily.open(daily, keys);
    this.#saved.turnTo(keys?.run);
    if (keys && !this.#saved.text && !readStored(keys.run)) this.#takeInOlderRun(keys);
    this.puzzle.open(request);
    this.puzzle.takeLimitFrom(decodeRun(this.#saved.text));
    this.#openRun();

    if (figure) {
      const { board, route } = figure;
      this.figure.open(findFigure(board, route), {
        isAtOnce: Array.isArray(route) || isSmall(board),
        step: this.configuration.openingStep,
      });
    } else if (before.figure || !isSameData(daily, before.daily)) {
      this.figure.close();
    }
  }

  /** The run in hand came from the page that the reader has left, and must not be saved under this one. */
  #takeMove(): void {
    const { keys } = this.configuration.current;
    if (!keys?.page || keys.page === currentPage()) return;
    this.game.forget();
    this.configuration.invalidate();
    this.configuration.apply();
  }

  #takeInOlderRun({ older }: StoragePlace): void {
    const runs = older.flatMap(({ run }) => decodeRun(readStored(run)) ?? []).filter(isUnderWay);
    const run = runs.find(({ status }) => status === 'complete') ?? runs.at(0);
    if (run) this.#saved.write(encodeRun(run));
  }

  /** A saved run that is under way comes first, then the run in hand, and then a new one. */
  #openRun(): void {
    const puzzle = this.puzzle.current;
    if (!puzzle) return this.#switchTo(null);
    const saved = this.#savedRunOf(puzzle);
    const game = saved && isUnderWay(saved) ? saved : (this.game.runOf(puzzle) ?? newGame(puzzle));

    if (game !== this.game.current) this.#switchTo(game);
    if (game !== saved && isUnderWay(game)) this.#save();
    this.daily.count(game);
    this.puzzle.learnFrom(game);
  }

  // 2. An action: the rules → the next game → counted, saved and reported

  /** The way to the game's actions. It looks at storage first, so that no newer run is written over. */
  act(): GameController {
    this.#address.look();
    this.configuration.apply();
    this.#lookForNews();
    return this.game;
  }

  #takeAction(game: Game, deed: Deed): void {
    this.#address.settle();
    // Counted first, or a tab that heard of the run would count its new move too.
    this.daily.count(game, additionBy(deed, game));
    this.#save();
    this.puzzle.learnFrom(game);
    this.hint.drop();
    this.lesson.reviewRun();
    if (deed === 'restart' || deed === 'restore') this.input.resetCursor();
    this.notice.announce(deed === 'restore' ? openingOf(game) : deed);
  }

  // 3. News: a finished search, or another tab's write

  #lookForNews(): void {
    this.#saved.lookForNews();
    this.daily.lookForNews();
  }

  #takeSolution(): void {
    if (this.game.current) this.puzzle.learnFrom(this.game.current);
    else this.#openRun();
    this.lesson.analyzeBoard();
  }

  #takeSavedRun(): void {
    this.puzzle.takeLimitFrom(decodeRun(this.#saved.text));
    const saved = this.puzzle.current && this.#savedRunOf(this.puzzle.current);
    if (!saved) return;
    this.#switchTo(saved);
    this.daily.count(saved);
    this.puzzle.learnFrom(saved);
  }

  // Steps that the three share

  /** Shows a run that no action here has made, or none. */
  #switchTo(game: Game | null): void {
    const before = this.game.current;
    if (!game || !before || !isSamePuzzle(game.puzzle, before.puzzle)) this.lesson.close();
    this.game.open(game);
    this.hint.drop();
    this.lesson.reviewRun();
    this.input.resetCursor();
    this.notice.announce(game ? openingOf(game) : 'start');
  }

  #savedRunOf(puzzle: Puzzle): Game | null {
    return restore(puzzle, decodeRun(this.#saved.text));
  }

  #save(): void {
    if (this.#saved.isOn) this.#saved.write(encodeRun(this.game.state!));
  }
}

function additionBy(deed: Deed, game: Game): Addition {
  if (deed === 'move') return 'move';
  return deed === 'check' && wouldStrike(game) ? 'strike' : null;
}

function openingOf(game: Game): 'resume' | 'start' {
  return isUnderWay(game) ? 'resume' : 'start';
}
