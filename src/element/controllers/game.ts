import { lastGain } from '../../engine/rules/flood.js';
import * as rules from '../../engine/rules/game.js';
import type { CheckOutcome, Game, Puzzle } from '../../engine/rules/game.js';
import { restore } from '../../engine/rules/restore.js';
import { stateOf, type GameState } from '../../engine/rules/state.js';
import { EventQueue, type Report } from '../events.js';

/** The actions that change a run. */
export type Deed = 'move' | 'undo' | 'check' | 'restart' | 'restore';

export interface GameSurroundings {
  /** The fewest moves, if they are proven. */
  readonly optimum: () => number | null;
  /** Called with each game that an action makes, before the action's events. */
  readonly onChange: (game: Game, deed: Deed) => void;
}

/** Owns the run. Each action goes through the rules, and is then told to the widget and reported. */
export class GameController {
  /** The run in hand. It outlives a wrong configuration, so that correcting that brings it back. */
  #game: Game | null = null;
  #isOpen = false;
  #state: GameState | null = null;

  readonly #events: EventQueue;
  readonly #surroundings: GameSurroundings;

  constructor(host: EventTarget, surroundings: GameSurroundings) {
    this.#events = new EventQueue(host);
    this.#surroundings = surroundings;
  }

  /** Null while there is no puzzle to play. */
  get current(): Game | null {
    return this.#isOpen ? this.#game : null;
  }

  /** The same object until something in it changes. */
  get state(): GameState | null {
    const game = this.current;
    if (!game) return null;
    const optimum = this.#surroundings.optimum();
    if (this.#state?.optimum !== optimum) this.#state = stateOf(game, optimum);
    return this.#state;
  }

  /** The run in hand, if it is a run of this puzzle. */
  runOf(puzzle: Puzzle): Game | null {
    return this.#game && rules.isSamePuzzle(this.#game.puzzle, puzzle) ? this.#game : null;
  }

  /** Takes up a run that no action here has made. Null sets the run in hand aside. */
  open(game: Game | null): void {
    this.#isOpen = game !== null;
    if (!game || game === this.#game) return;
    this.#game = game;
    this.#state = null;
  }

  /** Drops the run in hand, so that the next configuration cannot carry it over. */
  forget(): void {
    this.#game = null;
    this.#state = null;
  }

  play(color: number): boolean {
    const next = this.current && rules.play(this.current, color);
    if (!next) return false;
    const gained = lastGain(rules.positionOf(next));
    const reports: Report[] = [{ type: 'move', color: rules.regionColorOf(next), gained }];
    if (next.status === 'complete') reports.push({ type: 'complete' });
    this.#commit(next, 'move', reports);
    return true;
  }

  undo(moves?: number): boolean {
    const next = this.current && rules.undo(this.current, moves);
    if (next) this.#commit(next, 'undo', [{ type: 'undo' }]);
    return next !== null;
  }

  check(): CheckOutcome {
    if (!this.current) return 'ignored';
    const result = rules.check(this.current);
    const { game, outcome } = result;
    const reports: Report[] = 'reason' in result ? [{ type: 'strike', reason: result.reason }] : [];
    if (outcome === 'complete' || outcome === 'deadlock') reports.push({ type: outcome });
    if (outcome !== 'ignored') this.#commit(game, 'check', reports);
    return outcome;
  }

  restart(): void {
    if (!this.current) return;
    this.#commit(rules.newGame(this.current.puzzle), 'restart', [{ type: 'restart' }]);
  }

  restore(claim: unknown): boolean {
    const restored = this.current && restore(this.current.puzzle, claim);
    if (restored) this.#commit(restored, 'restore', []);
    return restored !== null;
  }

  #commit(game: Game, deed: Deed, reports: readonly Report[]): void {
    this.#game = game;
    this.#state = null;
    this.#surroundings.onChange(game, deed);
    this.#events.send(this.state!, reports);
  }
}
