import type { ReactiveController, ReactiveElement } from 'lit';
import { lastGain } from '../../engine/flood.js';
import * as rules from '../../engine/game.js';
import type { CheckOutcome, Game, Puzzle } from '../../engine/game.js';
import { gameIdOf } from '../../engine/notation/game-id.js';
import { isUnderWay, restore } from '../../engine/restore.js';
import { stateOf, type GameState } from '../../engine/state.js';
import type { Notice } from '../../view/model.js';
import { EventQueue, type Report } from '../events.js';
import type { SolverController } from './solver.js';
import type { StorageController } from './storage.js';

/** Owns the run. Each action goes through the rules, and is then saved, drawn and reported. */
export class GameController implements ReactiveController {
  notice: Notice = { about: 'start' };
  /** Counts the runs that have begun here: by configuration, Restart, `restore` or another tab. */
  runs = 0;

  readonly #host: ReactiveElement;
  readonly #solver: SolverController;
  readonly #storage: StorageController;
  readonly #events: EventQueue;
  readonly #internals: ElementInternals;
  #puzzle: Puzzle | null = null;
  /** Outlives a wrong configuration, so that correcting it brings the run back. */
  #game: Game | null = null;
  #state: GameState | null = null;

  constructor(host: ReactiveElement, solver: SolverController, storage: StorageController) {
    (this.#host = host).addController(this);
    this.#solver = solver;
    this.#storage = storage;
    this.#events = new EventQueue(host);
    this.#internals = host.attachInternals?.();
  }

  /** Null while there is no puzzle to play. */
  get current(): Game | null {
    return this.#puzzle && this.#game;
  }

  /** The same object until something in it changes. */
  get state(): GameState | null {
    const game = this.current;
    const { solution } = this.#solver;
    const optimum = solution?.proven ? solution.lowerBound : null;
    if (game && this.#state?.optimum !== optimum) this.#state = stateOf(game, optimum);
    return game && this.#state;
  }

  /** Goes on with the run in hand, unless the puzzle is another or storage has a newer run. */
  follow(puzzle: Puzzle | null): void {
    const before = this.#puzzle;
    this.#puzzle = puzzle;
    // Any hint or lesson has gone with the puzzle, and the status line must not wait for it.
    if (before && !puzzle) this.announce('start');
    if (!puzzle) return;

    const news = this.#storage.takeNews();
    const game = this.#game;
    if (!game || (puzzle !== before && gameIdOf(puzzle) !== gameIdOf(game.puzzle))) {
      return this.#begin(restore(puzzle, this.#storage.savedRun) ?? rules.newGame(puzzle));
    }
    const newer = news.run && restore(game.puzzle, news.run);
    if (newer) this.#begin(newer);
    else if (news.isNewKey && isUnderWay(game)) this.#storage.save(this.state!);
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

  /** Plays a color for a player, who is told why if it is no move. */
  pick(color: number): void {
    const game = this.current;
    if (game?.status !== 'playing' || this.play(color)) return;
    this.announce(game.history.length < rules.MAX_MOVES ? 'same-color' : 'full');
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
    this.runs++;
    this.#commit(rules.newGame(this.current.puzzle), 'restart', [{ type: 'restart' }]);
  }

  restore(claim: unknown): boolean {
    const restored = this.current && restore(this.current.puzzle, claim);
    if (!restored) return false;
    this.#begin(restored);
    this.#storage.save(this.state!);
    return true;
  }

  announce(about: Notice['about']): void {
    this.notice = { about };
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    const status = this.current?.status ?? 'playing';
    try {
      this.#internals.states.clear();
      if (status !== 'playing') this.#internals.states.add(status);
    } catch {
      // Custom states are a nicety that older browsers lack, or accept only with dashes.
    }
  }

  #begin(game: Game): void {
    this.runs++;
    this.#game = game;
    this.#state = null;
    this.announce(isUnderWay(game) ? 'resume' : 'start');
  }

  #commit(game: Game, about: Notice['about'], reports: readonly Report[]): void {
    this.#game = game;
    this.#state = null;
    this.#storage.save(this.state!);
    this.announce(about);
    this.#events.send(this.state!, reports);
  }
}
