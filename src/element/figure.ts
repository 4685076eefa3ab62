import { findFigure, findSolved, type Figure } from '../engine/analysis/figure.js';
import type { Recipe } from '../engine/generate/recipe.js';
import type { RouteName } from '../engine/notation/moves.js';
import type { Board } from '../engine/rules/board.js';
import { isSmall } from '../engine/solver/search.js';
import { Search, type SearchesController } from './searches.js';

/** The route that a diagram, a replay or yesterday's solution shows, and how much of it. */
export class FigurePlayer {
  readonly #figure: Search<Figure>;
  /** It may be asked for before the route is found, and lie beyond either end. */
  #askedStep = 0;

  constructor(searches: SearchesController) {
    this.#figure = new Search(searches, 'figure');
  }

  get isOpen(): boolean {
    return this.#figure.isStarted;
  }

  /** Null until it is found. */
  get current(): Figure | null {
    return this.#figure.result;
  }

  get step(): number {
    return stepWithin(this.current?.moves ?? [], this.#askedStep);
  }

  open(board: Board, route: RouteName | number[], step: number): void {
    this.close();
    this.goTo(step);
    const isAtOnce = Array.isArray(route) || isSmall(board);
    this.#figure.start(findFigure(board, route), { isAtOnce });
  }

  toggleSolutionOf(recipe: Recipe): void {
    if (this.isOpen) this.close();
    else this.#figure.start(findSolved(recipe), { isAtOnce: isSmall(recipe) });
  }

  close(): void {
    this.#figure.clear();
    this.goTo(0);
  }

  goTo(step: number): void {
    this.#askedStep = step;
  }

  /** False at the end that it would step past. */
  stepBy(moves: number): boolean {
    const before = this.step;
    if (this.current) this.goTo(before + moves);
    return this.step !== before;
  }
}

/** Stops at either end of the route. */
export function stepWithin(route: readonly number[], step: number): number {
  return Math.max(0, Math.min(step, route.length));
}
