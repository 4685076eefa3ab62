import type { ReactiveController, ReactiveElement } from 'lit';
import { isSamePuzzle, MAX_MOVES, newGame, type Game } from '../engine/rules/game.js';
import { isUnderWay } from '../engine/rules/restore.js';
import { stateOf, type GameState } from '../engine/rules/state.js';
import type { Addition } from '../engine/saved/days.js';
import type { Action, Notice, Overstep } from '../view/model.js';
import { ConfigurationReader, type Configuration } from './configuration.js';
import { DailyController } from './daily.js';
import { EventQueue, stepEvent } from './events.js';
import { FigurePlayer } from './figure.js';
import { Cursor } from './input/cursor.js';
import type { LanguageController } from './language.js';
import { Practice } from './practice.js';
import type { Properties } from './properties.js';
import { PuzzleFacts } from './puzzle.js';
import { isSameData } from './same-data.js';
import { SearchesController, type Sought } from './searches.js';
import { copy, share } from './sharing.js';
import { SavedRun } from './storage/saved-run.js';
import { openingNotice, takeTurn, type GameAction, type Turn } from './turn.js';

/**
 * A widget's run, and all that follows it. Three things change it: an action, new properties, and
 * news from a search or another tab. Each has its section here. See docs/architecture.md.
 */
export class Session implements ReactiveController {
  /** Null while there is no puzzle to play. */
  game: Game | null = null;
  /** The run that the player has just restarted, which the Undo button brings back. */
  restarted?: Game;
  /** Whether the reader has come to the widget. Until then it says nothing aloud. */
  isUsed = false;
  notice: Notice = { about: 'start', serial: 0, asides: [] };
  overstep: Overstep | null = null;

  readonly searches: SearchesController;
  readonly configuration: ConfigurationReader;
  readonly puzzle: PuzzleFacts;
  readonly practice: Practice;
  readonly figure: FigurePlayer;
  readonly daily: DailyController;
  readonly cursor: Cursor;

  readonly #host: ReactiveElement;
  readonly #onShow: () => void;
  readonly #saved: SavedRun;
  readonly #events: EventQueue;
  /** The last run shown. It outlives a wrong configuration, so that correcting that brings it back. */
  #lastGame: Game | null = null;
  #state: GameState | null = null;
  /** These go with every notice, until one has been drawn. */
  #asides: Notice['asides'] = [];
  #hasWarnedUnsaved = false;

  /** @param onShow Called as soon as `game` has changed, before any event. */
  constructor(
    host: ReactiveElement & Properties,
    language: LanguageController,
    onShow: () => void,
  ) {
    this.#onShow = onShow;
    const catchUp = (): void => this.#catchUp();
    this.searches = new SearchesController(host, (sought) => this.#takeFinding(sought));
    this.configuration = new ConfigurationReader(host, this.searches, language);
    this.puzzle = new PuzzleFacts(this.searches);
    this.practice = new Practice(this.searches, this.puzzle);
    this.figure = new FigurePlayer(this.searches);
    this.daily = new DailyController(host, this.searches, catchUp, () => this.#announce('new-day'));
    this.cursor = new Cursor(host);
    this.#saved = new SavedRun(host, catchUp);
    this.#events = new EventQueue(host);
    (this.#host = host).addController(this);
  }

  /** The same object until something in it changes. */
  get state(): GameState | null {
    if (!this.game) return null;
    const { optimum } = this.puzzle;
    if (this.#state?.optimum !== optimum) this.#state = stateOf(this.game, optimum);
    return this.#state;
  }

  /** The run, or while a search holds it up an unplayed game that shows the starting board. */
  get shownGame(): Game | null {
    const { draft } = this.configuration.current;
    if (!draft || 'moves' in draft) return null;
    return this.game ?? newGame({ mode: 'challenge', board: draft.board, limit: MAX_MOVES });
  }

  /** Null unless this is a replay, or a diagram with a `step`, and its route is known. */
  get shownStep(): number | null {
    const { current, givenStep } = this.configuration;
    const hasStep = current.draft?.mode === 'replay' || (current.figure && givenStep !== null);
    return hasStep && this.figure.current ? this.figure.step : null;
  }

  noteUse(): void {
    if (!this.isUsed) this.#host.requestUpdate();
    this.isUsed = true;
  }

  // 1. An action

  /** Catches up, applies the rules, counts, saves and reports. Null if there is no game. */
  act(action: GameAction): Turn | null {
    // A method counts if the reader has just pressed something, such as the page's own button.
    if (navigator.userActivation?.isActive) this.noteUse();
    this.#catchUp();
    const turn = this.game && takeTurn(this.game, action, this.restarted);
    if (!turn?.game) return turn;

    this.#show(turn.game, turn.notice);
    this.restarted = turn.restarted;
    if (['restart', 'undoRestart', 'restore'].includes(action.type)) this.cursor.reset(turn.game);
    this.#record(turn.game, turn.addition);
    if (turn.outcome === 'complete') this.#saved.passOn(turn.game);
    this.#events.send(this.state!, turn.events);
    return turn;
  }

  /** Does what a player asks for. Unlike a method's caller, they are told when the rules refuse. */
  perform(action: Action): void {
    this.noteUse();
    switch (action.type) {
      case 'pick':
      case 'undo':
      case 'check':
      case 'restart':
      case 'undoRestart': {
        const turn = this.act(action);
        if (turn && !turn.game) this.#announce(turn.notice);
        return;
      }
    }

    this.#catchUp();
    this.#host.requestUpdate();
    const { game, practice, figure, daily, configuration } = this;
    switch (action.type) {
      case 'point':
        if (game && game.status !== 'playing') this.#announce('ended');
        return;
      case 'hint':
        if (game?.puzzle.mode !== 'practice' || game.status !== 'playing') return;
        practice.askForHint(game);
        this.#pointAtHint();
        return this.#announce('hint');
      case 'optimal':
        if (game?.puzzle.mode !== 'practice') return;
        practice.toggleLesson(game);
        return this.#announce(practice.isLessonOpen ? 'lesson' : 'start');
      case 'compare':
        return practice.compareWith(action.rival);
      case 'rewind':
        return this.#takeBackLosingMove();
      case 'step':
        return this.#step(action.moves);
      case 'yesterday':
        return daily.yesterday && figure.toggleSolutionOf(daily.yesterday);
      case 'today':
        return configuration.turnToToday();
      case 'share':
      case 'copy': {
        const facts = game && daily.factsFor(game);
        if (facts) void this.#send(action.type, action.textOf(facts));
      }
    }
  }

  #step(moves: number): void {
    const { practice, figure, overstep } = this;
    const hasMoved = (practice.isLessonOpen ? practice : figure).stepBy(moves);
    const serial = (overstep?.serial ?? 0) + 1;
    this.overstep = hasMoved ? null : { about: moves < 0 ? 'routeStart' : 'routeEnd', serial };
    if (hasMoved && this.shownStep !== null)
      this.#host.dispatchEvent(stepEvent(figure.current!, figure.step));
  }

  #takeBackLosingMove(): void {
    const { losingMove } = this.practice;
    if (!losingMove) return;
    this.act({ type: 'undo', moves: this.game!.history.length - losingMove.index });
    // A listener may have played on.
    if (!this.practice.isLessonOpen || this.game?.history.length !== losingMove.index) return;
    this.practice.betterColor = losingMove.better;
    this.cursor.pointAt(losingMove.better);
    this.#announce('rewind');
  }

  async #send(way: 'share' | 'copy', text: string): Promise<void> {
    const outcome = await (way === 'share' ? share(text) : copy(text));
    if (outcome) this.#announce(outcome);
  }

  // 2. New properties

  /** Reads the properties if any has been set, and opens what they ask for. */
  configure(): void {
    const { configuration } = this;
    if (!configuration.isUnread) return;
    const before = configuration.current;
    const next = configuration.read();
    if (isSameData(next, before)) this.#readStorage();
    else this.#open(next, before);
    if (configuration.takeStepRequest()) this.figure.goTo(configuration.openingStep);
  }

  #open(next: Configuration, before: Configuration): void {
    const { request, figure, daily, names } = next;
    // Under another name it is another daily, whose streak this run has not earned.
    if (daily && names && before.names && !isSameData(names, before.names)) this.#lastGame = null;
    this.restarted = undefined;
    this.#saved.open(names, request);
    this.daily.open(next);
    this.puzzle.open(request);
    this.#chooseRun();

    if (figure) this.figure.open(figure.board, figure.route, this.configuration.openingStep);
    else if (before.figure || !isSameData(daily, before.daily)) this.figure.close();
  }

  /** A saved run that is under way comes first, then the last run shown, and then a new one. */
  #chooseRun(): void {
    this.puzzle.takeLimitFrom(this.#saved.run);
    const puzzle = this.puzzle.current;
    if (!puzzle) return this.#switchTo(null);
    const saved = this.#saved.gameOf(puzzle);
    const last =
      this.#lastGame && isSamePuzzle(this.#lastGame.puzzle, puzzle) ? this.#lastGame : null;
    const game = saved && isUnderWay(saved) ? saved : (last ?? newGame(puzzle));
    if (game === this.game) this.#record(game);
    else this.#switchTo(game);
  }

  // 3. News

  #takeFinding(sought: Sought): void {
    if (sought === 'board') return this.configuration.invalidate();
    if (sought === 'solution' && !this.game) return this.#chooseRun();
    if (sought === 'hint') return this.#pointAtHint();
    if (!this.game) return;
    // Either may have been waiting for this.
    this.puzzle.learnFrom(this.game);
    this.practice.prepareLesson(this.game);
  }

  /** Comes before every action, so that no newer run is written over. */
  #catchUp(): void {
    if (this.configuration.isUnread) this.configure();
    else this.#readStorage();
    if (this.daily.noticeNewDay()) this.#addAside('newDay');
  }

  #readStorage(): void {
    this.daily.readAgain();
    if (!this.#saved.readAgain()) return;
    this.puzzle.takeLimitFrom(this.#saved.run);
    const saved = this.puzzle.current && this.#saved.gameOf(this.puzzle.current);
    if (saved) this.#switchTo(saved);
  }

  // Steps that the three share

  /** Takes up a run that no action here has made, or none. */
  #switchTo(game: Game | null): void {
    const notice = openingNotice(game);
    this.#show(game, notice === 'start' && this.isUsed ? 'new-puzzle' : notice);
    this.restarted = undefined;
    this.cursor.reset(this.shownGame);
    if (game) this.#record(game);
  }

  #show(game: Game | null, notice: Notice['about']): void {
    const isSame = game && this.game && isSamePuzzle(game.puzzle, this.game.puzzle);
    if (!isSame) this.practice.closeLesson();
    if (game && game !== this.#lastGame) this.#state = null;
    this.game = game;
    this.#lastGame = game ?? this.#lastGame;
    this.practice.follow(game);
    this.#announce(notice);
    this.#onShow();
  }

  #record(game: Game, addition?: Addition): void {
    // Counted first, or a tab that heard of the run would count its new move too.
    const isCounted = this.daily.count(game, addition);
    if (!this.#saved.keep(game) || !isCounted) this.#warnUnsaved();
    this.puzzle.learnFrom(game);
  }

  #pointAtHint(): void {
    const { hint } = this.practice;
    if (hint) this.cursor.pointAt(hint.moves[0]);
  }

  #announce(about: Notice['about']): void {
    const serial = this.notice.serial + 1;
    this.overstep = null;
    this.notice = { about, serial, asides: this.#asides };
    this.#host.requestUpdate();
  }

  #warnUnsaved(): void {
    if (!this.#hasWarnedUnsaved) this.#addAside('unsaved');
    this.#hasWarnedUnsaved = true;
  }

  #addAside(aside: Notice['asides'][number]): void {
    this.#asides = [...this.#asides, aside];
    this.notice = { ...this.notice, asides: this.#asides };
    this.#host.requestUpdate();
  }

  /** It has heard nothing from storage while it was out of the page. */
  hostConnected(): void {
    this.configuration.invalidatePresentation();
  }

  hostUpdated(): void {
    this.#asides = [];
  }
}
