import type { Puzzle } from '../../engine/rules/game.js';
import { gameIdOf, readGameId } from '../../engine/notation/game-id.js';
import { nextTask, runSlice, type Pausable } from '../../engine/pausable.js';
import type { FloodItElement, FloodItEventMap } from '../../index.js';
import { GAME_EVENT_TYPES, type GameEventType } from '../shared/event-types.js';
import type { DrawnPuzzle, PuzzleSet } from './assignment.js';
import { afterEarlier, afterEvent, FRESH_RUN, isPlayed, isSameRun, runsLike } from './attempt.js';
import { drawPuzzle } from './draw-puzzle.js';
import { earlierPuzzles, renamed } from './older-hashes.js';
import { spareAttempts, type Puzzles } from './placing.js';
import { encodeProgress } from './progress-format.js';
import {
  fittedTo,
  merged,
  NO_PROGRESS,
  resultsOf,
  winsIn,
  type Progress,
  type Results,
} from './progress.js';

/**
 * One learner's puzzles and progress, and the widget that shows the current one.
 *
 * Fires `change` whenever they change. If that was the learner's doing, `milestone` follows for a
 * win, a turn to another puzzle or a hand-in, and `play` for all else. `ready` ends each `open`.
 */
export class Learner extends EventTarget {
  puzzles: Puzzles;
  progress = NO_PROGRESS;

  readonly #set: PuzzleSet;
  readonly #game: FloodItElement;
  #id = '';
  #preparation: Pausable<void> | null = null;

  constructor(set: PuzzleSet, game: FloodItElement) {
    super();
    this.#set = set;
    this.#game = game;
    this.puzzles = this.#fixedPuzzles();
    for (const type of GAME_EVENT_TYPES) game.addEventListener(type, (event) => this.#hear(event));
  }

  get results(): Results {
    return resultsOf(this.progress, this.puzzles);
  }

  /** Whether the widget shows the current puzzle. */
  get hasBoard(): boolean {
    return this.puzzles[this.progress.current] !== null;
  }

  /** Whether every puzzle is drawn, and has its stored attempt. */
  get isReady(): boolean {
    return !this.#preparation && !this.puzzles.includes(null);
  }

  /**
   * Draws this learner's puzzles, the current one first, and takes up their earlier visits. What
   * has been played in this one counts too, if on their own boards.
   * @returns Whether some of it was on stand-ins, and is gone.
   */
  open(id: string, stored: Progress): boolean {
    const { current, attempts: played } = this.progress;
    if (id !== this.#id) this.puzzles = this.#fixedPuzzles();
    this.#id = id;
    const earlier = fittedTo(stored, this.puzzles);
    const before = resultsOf(earlier, this.puzzles);
    const attempts = played.flatMap((own) => {
      const result = before[own.place];
      return result ? afterEarlier(own, result.attempt) : [];
    });
    const own = { ...NO_PROGRESS, current: played.length ? current : stored.current, attempts };
    this.#preparation = this.#prepare();
    this.#take(merged(own, earlier));
    this.#advance(this.#preparation);
    return attempts.length < played.length;
  }

  turnTo(current: number): void {
    this.#act({ ...this.progress, current });
  }

  handIn(): void {
    this.#act({ ...this.progress, isHandedIn: true });
  }

  /** Attempts on other boards stay: they may be those of another set from the same design. */
  startOver(): void {
    // This ends the widget's offer to undo a Restart, which would show the last learner's moves.
    this.#game.restore(this.#game.state);
    this.#act({ ...NO_PROGRESS, attempts: spareAttempts(this.progress.attempts, this.puzzles) });
  }

  /** Adds another tab's wins and counts. The runs here stay, unless that tab has a new win. */
  absorb(other: Progress): void {
    const attempts = other.attempts.map((each) =>
      each.wonIn ? each : { ...each, run: FRESH_RUN },
    );
    const next = fittedTo(merged(this.progress, { ...other, attempts }), this.puzzles);
    if (encodeProgress(next) !== encodeProgress(this.progress)) this.#act(next);
  }

  /** Takes a newer record in the place of this one, on the same puzzle. It asks for no save. */
  catchUp(newer: Progress): void {
    this.#take({ ...newer, current: this.progress.current });
  }

  #fixedPuzzles(): Puzzles {
    return this.#set.puzzles.map((each) => (typeof each === 'string' ? readGameId(each) : null));
  }

  /** Runs a slice in each task, until the work ends or a later `open` replaces it. */
  #advance(work: Pausable<void>): void {
    if (work !== this.#preparation) return;
    if (!runSlice(work).done) return nextTask(() => this.#advance(work));
    this.#preparation = null;
    this.dispatchEvent(new Event('change'));
    this.dispatchEvent(new Event('ready'));
  }

  *#prepare(): Pausable<void> {
    const set = this.#set;
    while (this.puzzles.includes(null)) {
      const index = this.hasBoard ? this.puzzles.indexOf(null) : this.progress.current;
      const recipe = set.puzzles[index] as DrawnPuzzle;
      const puzzle = yield* drawPuzzle(set, recipe, this.#id);
      this.puzzles = this.puzzles.map((each, at) => (at === index ? puzzle : each));
      this.#take(this.progress);
    }

    const earlier = yield* earlierPuzzles(this.progress.attempts, this.puzzles as Puzzle[]);
    this.#take({ ...this.progress, attempts: renamed(this.progress.attempts, earlier) });
  }

  #hear(event: FloodItEventMap[GameEventType]): void {
    const { progress } = this;
    const result = this.results[progress.current];
    if (!result) return;
    const others = progress.attempts.filter((attempt) => attempt !== result.attempt);
    const played = afterEvent(result.attempt, result.puzzle, event);
    this.#act({ ...progress, attempts: [...others, played].filter(isPlayed) });
  }

  #act(next: Progress): void {
    const [before, winsBefore] = [this.progress, winsIn(this.results)];
    this.#take(next);
    const isMilestone =
      winsIn(this.results) > winsBefore ||
      next.current !== before.current ||
      next.isHandedIn !== before.isHandedIn;
    this.dispatchEvent(new Event(isMilestone ? 'milestone' : 'play'));
  }

  #take(progress: Progress): void {
    this.progress = fittedTo(progress, this.puzzles);
    this.#show();
    this.dispatchEvent(new Event('change'));
  }

  /** Leaves the widget alone if it shows this run already, so that it keeps its message and hint. */
  #show(): void {
    const game = this.#game;
    const result = this.results[this.progress.current];
    if (!result) return;
    const puzzle = { puzzle: gameIdOf(result.puzzle), mode: result.puzzle.mode };
    // Setting the same board again would have the widget read it afresh at every move.
    if (game.board !== puzzle.puzzle)
      Object.assign(game, { board: puzzle.puzzle, mode: puzzle.mode });
    runsLike(result.attempt.run).some(
      (run) => isSameRun(run, game.state) || game.restore({ ...run, ...puzzle }),
    );
  }
}
