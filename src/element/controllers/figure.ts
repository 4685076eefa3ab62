import type { ReactiveControllerHost } from 'lit';
import type { Figure } from '../../engine/analysis/figure.js';
import type { Recipe } from '../../engine/recipe.js';
import type { SolverController } from './solver.js';

/** The route that a diagram, a replay or yesterday's solution shows, and the step that it is at. */
export class FigureController {
  step = 0;
  isYesterdayOpen = false;
  /** Null until it is found. */
  current: Figure | null = null;

  readonly #host: ReactiveControllerHost;
  readonly #solver: SolverController;

  constructor(host: ReactiveControllerHost, solver: SolverController) {
    this.#host = host;
    this.#solver = solver;
  }

  follow(authored: Figure | null, yesterday: Recipe | null): void {
    if (!yesterday) this.isYesterdayOpen = false;
    const figure =
      yesterday && this.isYesterdayOpen ? this.#solver.findSolved(yesterday) : authored;
    if (figure !== this.current) this.step = 0;
    this.current = figure;
  }

  toggleYesterday(): void {
    this.isYesterdayOpen = !this.isYesterdayOpen;
    this.#host.requestUpdate();
  }

  /** Stops at either end. */
  stepBy(moves: number): void {
    this.step = Math.max(0, Math.min(this.step + moves, this.current?.moves.length ?? 0));
    this.#host.requestUpdate();
  }
}
