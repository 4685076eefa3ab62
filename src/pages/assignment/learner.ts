import { nextTask, runSlice, type Pausable } from '../../engine/pausable.js';
import type { FloodItElement } from '../../index.js';
import { EVENT_TYPES } from '../event-types.js';
import type { Assignment } from './assignment.js';
import { drawPuzzle } from './draw-puzzle.js';
import { match, withoutBlanks } from './matching.js';
import { encodeProgress } from './progress-format.js';
import {
  afterEvent,
  FRESH_RUN,
  freshAttempt,
  progressOf,
  winsIn,
  withEarlier,
  withOtherTab,
  type Attempt,
  type Progress,
} from './progress.js';

/**
 * One learner's puzzles and progress, and the widget that shows the current one.
 *
 * Fires `change` whenever they change. If that was the learner's doing, `milestone` follows for a
 * win, a turn to another puzzle or a hand-in, and `play` for all else. `ready` ends each `open`.
 */
export class Learner extends EventTarget {
  /** Game IDs. A drawn puzzle is null until it has been made. */
  puzzles: readonly (string | null)[];
  progress: Progress;

  readonly #assignment: Assignment;
  readonly #game: FloodItElement;
  #id = '';
  #preparation: Pausable<void> | null = null;

  constructor(assignment: Assignment, game: FloodItElement) {
    super();
    this.#assignment = assignment;
    this.#game = game;
    this.puzzles = this.#fixedPuzzles();
    this.progress = progressOf(this.puzzles.map(freshAttempt));
    for (const type of EVENT_TYPES) {
      game.addEventListener(type, (event) => {
        if (this.hasBoard) this.#act(afterEvent(this.progress, event));
      });
    }
  }

  /** Whether the widget shows the current puzzle. */
  get hasBoard(): boolean {
    return this.puzzles[this.progress.current] !== null;
  }

  /** Null until every puzzle is drawn, and has its stored attempt. */
  get readyPuzzles(): readonly string[] | null {
    const { puzzles } = this;
    return !this.#preparation && puzzles.every((puzzle) => puzzle !== null) ? puzzles : null;
  }

  /**
   * Draws this learner's puzzles, the current one first, and takes up their earlier visits. What
   * has been played in this one counts too, if on their own boards.
   * @returns Whether some of it was on stand-ins, and is gone.
   */
  open(id: string, stored: Progress | null): boolean {
    const { current, attempts: played } = this.progress;
    if (id !== this.#id) this.puzzles = this.#fixedPuzzles();
    this.#id = id;
    const hasPlayed = played.some(({ tried }) => tried);
    this.progress = {
      ...(stored ?? progressOf([])),
      current: stored && !hasPlayed && stored.current in played ? stored.current : current,
      attempts: played.map((own, index) => (this.puzzles[index] ? own : freshAttempt(null))),
      spare: withoutBlanks(stored?.attempts ?? []),
    };
    const isPlayLost = played.some(({ tried }, index) => tried && !this.puzzles[index]);
    this.#preparation = this.#prepare(stored?.attempts ?? []);
    this.#advance(this.#preparation);
    return isPlayLost;
  }

  turnTo(current: number): void {
    this.#act({ ...this.progress, current });
    this.#show();
  }

  handIn(): void {
    this.#act({ ...this.progress, isHandedIn: true });
  }

  /** Takes in what another tab has done. */
  absorb(other: Progress): void {
    const next = withOtherTab(this.progress, other);
    if (encodeProgress(next) === encodeProgress(this.progress)) return;
    this.#act(next);
    this.#show();
  }

  #fixedPuzzles(): (string | null)[] {
    return this.#assignment.puzzles.map((puzzle) => (typeof puzzle === 'string' ? puzzle : null));
  }

  /** Runs a slice in each task, until the work ends or a later `open` replaces it. */
  #advance(work: Pausable<void>): void {
    if (work !== this.#preparation) return;
    if (!runSlice(work).done) return nextTask(() => this.#advance(work));
    this.#preparation = null;
    this.dispatchEvent(new Event('change'));
    this.dispatchEvent(new Event('ready'));
  }

  *#prepare(stored: readonly Attempt[]): Pausable<void> {
    const waiting = new Set(this.puzzles.keys());
    while (waiting.size) {
      const { current } = this.progress;
      const [index] = waiting.has(current) ? [current] : waiting;
      waiting.delete(index);
      const puzzle = this.puzzles[index] ?? (yield* drawPuzzle(this.#assignment, index, this.#id));
      this.#receive(index, puzzle, stored.at(index));
    }

    const { placed, spare } = yield* match(stored, this.puzzles as string[]);
    for (const [index, attempt] of placed) this.#takeUp(index, attempt);
    this.progress = { ...this.progress, spare };
  }

  /** An attempt whose puzzle has kept its place need not wait for the others. */
  #receive(index: number, puzzle: string, stored: Attempt | undefined): void {
    const { mark } = freshAttempt(puzzle);
    this.puzzles = this.puzzles.map((each, at) => (at === index ? puzzle : each));
    this.#update(index, (own) => ({ ...own, mark }));
    if (stored?.mark === mark) this.#takeUp(index, stored);
    if (index === this.progress.current) this.#show();
    this.dispatchEvent(new Event('change'));
  }

  /** Gives a stored attempt to a puzzle, unless one has it already. */
  #takeUp(index: number, attempt: Attempt): void {
    const { spare, current } = this.progress;
    if (!spare.includes(attempt)) return;
    this.progress = { ...this.progress, spare: spare.filter((each) => each !== attempt) };
    this.#update(index, (own) => withEarlier(own, attempt));
    if (index === current) this.#show();
  }

  #update(index: number, change: (own: Attempt) => Attempt): void {
    const attempts = this.progress.attempts.map((own, at) => (at === index ? change(own) : own));
    this.progress = { ...this.progress, attempts };
  }

  #act(next: Progress): void {
    const before = this.progress;
    const isMilestone =
      winsIn(next) > winsIn(before) ||
      next.current !== before.current ||
      next.isHandedIn !== before.isHandedIn;
    this.progress = next;
    this.dispatchEvent(new Event('change'));
    this.dispatchEvent(new Event(isMilestone ? 'milestone' : 'play'));
  }

  #show(): void {
    const { current, attempts } = this.progress;
    const { mode } = this.#assignment;
    const puzzle = this.puzzles[current];
    if (!puzzle) return;
    Object.assign(this.#game, { board: puzzle, mode });
    for (const run of [attempts[current].run, FRESH_RUN]) {
      if (this.#game.restore({ ...run, puzzle, mode })) return;
    }
  }
}
