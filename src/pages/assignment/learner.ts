import type { FloodItElement } from '../../index.js';
import { EVENT_TYPES } from '../event-types.js';
import { puzzlesFor, type Assignment } from './assignment.js';
import { encodeProgress } from './progress-format.js';
import { afterEvent, FRESH_RUN, freshProgress, merge, scoreOf, type Progress } from './progress.js';

/** One learner's puzzles and progress, and the widget that shows the current one. Fires `change`. */
export class Learner extends EventTarget {
  puzzles: readonly string[];
  progress: Progress;

  readonly #assignment: Assignment;
  readonly #game: FloodItElement;

  constructor(assignment: Assignment, game: FloodItElement) {
    super();
    this.#assignment = assignment;
    this.#game = game;
    this.puzzles = puzzlesFor(assignment, '');
    this.progress = freshProgress(this.puzzles);
    this.#show();
    for (const type of EVENT_TYPES) {
      game.addEventListener(type, (event) => this.#change(afterEvent(this.progress, event)));
    }
  }

  turnTo(current: number): void {
    this.#change({ ...this.progress, current });
    this.#show();
  }

  /**
   * Takes up an earlier visit. What has been played in this one counts too, if on their own boards.
   * @returns Whether some of it was on stand-ins, and is gone.
   */
  resume(id: string, stored: Progress | null): boolean {
    const { puzzles: standIns, progress: played } = this;
    const hasPlayed = played.attempts.some(({ tried }) => tried);
    const sum = (a: number, b: number): number => a + b;
    if (id) this.puzzles = puzzlesFor(this.#assignment, id);

    let progress = merge(freshProgress(this.puzzles), played, sum);
    if (stored) progress = merge(progress, stored, sum);
    const current =
      stored && !hasPlayed && stored.current in this.puzzles ? stored.current : played.current;
    this.#change({ ...progress, current, best: stored?.best ?? 0 });
    this.#show();
    return played.attempts.some(({ tried }, at) => tried && standIns[at] !== this.puzzles[at]);
  }

  /** Takes in what another tab has done. */
  absorb(other: Progress): void {
    const merged = merge(this.progress, other, Math.max);
    // The run on this screen stays the reader's own, unless the other tab has won.
    const attempts = merged.attempts.map((attempt, index) => {
      const own = this.progress.attempts[index];
      return attempt.isWon && !own.isWon ? attempt : { ...attempt, run: own.run };
    });
    const next = { ...merged, attempts, best: Math.max(scoreOf(merged), other.best) };
    if (encodeProgress(next) === encodeProgress(this.progress)) return;
    this.#change(next);
    this.#show();
  }

  #change(progress: Progress): void {
    this.progress = progress;
    this.dispatchEvent(new Event('change'));
  }

  #show(): void {
    const { current, attempts } = this.progress;
    const { mode } = this.#assignment;
    const puzzle = this.puzzles[current];
    Object.assign(this.#game, { board: puzzle, mode });
    for (const run of [attempts[current].run, FRESH_RUN]) {
      if (this.#game.restore({ ...run, puzzle, mode })) return;
    }
  }
}
