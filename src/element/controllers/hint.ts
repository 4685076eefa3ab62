import { findHint } from '../../engine/analysis/hint.js';
import type { Game } from '../../engine/rules/game.js';
import type { Pausable } from '../../engine/pausable.js';
import { isSmall, type Solution } from '../../engine/solver/search.js';
import { Search, type SearchRunner } from '../search.js';
import type { PuzzleController } from '../puzzle.js';

/** Practice mode's hint: the best route from where the player stands. */
export class HintController {
  readonly #hint: Search<Solution>;
  readonly #puzzle: PuzzleController;
  readonly #pointAt: (color: number) => void;

  constructor(searches: SearchRunner, puzzle: PuzzleController, pointAt: (color: number) => void) {
    this.#hint = new Search(searches, { onFound: () => this.#point() });
    this.#puzzle = puzzle;
    this.#pointAt = pointAt;
  }

  /** Null until the player has asked, and it is found. */
  get current(): Solution | null {
    return this.#hint.result;
  }

  ask(game: Game): void {
    this.#hint.start(this.#find(game), { isAtOnce: isSmall(game.puzzle.board) });
    this.#point();
  }

  drop(): void {
    this.#hint.clear();
  }

  #point(): void {
    if (this.current) this.#pointAt(this.current.moves[0]);
  }

  *#find(game: Game): Pausable<Solution> {
    const hint = yield* findHint(game, this.#puzzle.knownRoutes);
    this.#puzzle.addRoute([...game.history, ...hint.moves]);
    return hint;
  }
}
