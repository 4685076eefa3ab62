import { improve } from '../../engine/analysis/board-analysis.js';
import { rateDifficulty, type Difficulty } from '../../engine/analysis/difficulty.js';
import { commonestColor, greedyRoute, largestRegion } from '../../engine/analysis/greedy.js';
import type { Board } from '../../engine/board.js';
import { finishInSlices, type Pausable } from '../../engine/pausable.js';
import { search, type Solution } from '../../engine/solver/search.js';

/** What is known of a board. No puzzle is given out before this is. */
export interface Measure extends Solution {
  /** Null without a proof. */
  readonly difficulty: Difficulty | null;
}

function* measure(board: Board): Pausable<Measure> {
  let solution = yield* search(board);
  for (const strategy of [largestRegion, commonestColor]) {
    solution = improve(solution, yield* greedyRoute(board, strategy));
  }
  return { ...solution, difficulty: yield* rateDifficulty(board, solution) };
}

/** Measures boards one at a time, and remembers each. */
export class Measurer {
  /** The share of its budget that the running search has spent. */
  progress = 0;

  readonly #known = new WeakMap<Board, Measure>();
  readonly #onChange: () => void;
  #running: { readonly board: Board; readonly search: AbortController } | null = null;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  of(board: Board): Measure | undefined {
    return this.#known.get(board);
  }

  /** Turns to the first of the boards that is not yet known. */
  async work(boards: readonly Board[]): Promise<void> {
    const board = boards.find((each) => !this.#known.has(each));
    if (board === this.#running?.board) return;
    this.#running?.search.abort();
    this.#running = board ? { board, search: new AbortController() } : null;
    this.progress = 0;
    if (!this.#running) return;

    const { signal } = this.#running.search;
    try {
      const onProgress = (spent: number): void => this.#report(spent);
      this.#known.set(board!, await finishInSlices(measure(board!), { signal, onProgress }));
      this.#onChange();
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  #report(spent: number): void {
    if (Math.abs(spent - this.progress) < 0.02) return;
    this.progress = spent;
    this.#onChange();
  }
}

const MEANINGS: Record<Difficulty, string> = {
  easy: 'taking a biggest gain every time can reach it',
  medium: 'reaching it means passing up a bigger gain once',
  hard: 'reaching it means passing up a bigger gain twice or more',
};

export function describeMeasure({ moves, lowerBound, proven, difficulty }: Measure): string {
  const best = proven
    ? `The optimum is ${movesText(moves.length)}, proven.`
    : `The best known route has ${movesText(moves.length)}, and none has fewer than ${lowerBound}.`;
  return difficulty ? `${best} The board is ${difficulty}: ${MEANINGS[difficulty]}.` : best;
}

export function movesText(count: number): string {
  return `${count} ${new Intl.PluralRules('en').select(count) === 'one' ? 'move' : 'moves'}`;
}
