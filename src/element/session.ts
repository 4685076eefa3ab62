import { lastGain } from '../engine/flood.js';
import * as rules from '../engine/game.js';
import type { CheckOutcome, Game, Puzzle } from '../engine/game.js';
import { gameIdOf } from '../engine/notation/game-id.js';
import { restore } from '../engine/restore.js';
import { stateOf, type GameState } from '../engine/state.js';
import type { Notice } from '../view/model.js';
import { EventQueue, type Report } from './events.js';
import { loadRun, saveRun } from './run-store.js';
import type { Setup } from './setup.js';

/** Holds the game. Each action goes through the rules, and is then saved, drawn and reported. */
export class Session {
  notice: Notice = { about: 'start', serial: 0 };
  /** Counts the runs that have begun here, by configuration, Restart or `restore`. */
  runs = 0;

  readonly #redraw: () => void;
  readonly #setup: Setup;
  readonly #events: EventQueue;
  /** Outlives a wrong configuration, so that correcting it brings the run back. */
  #game: Game | null = null;
  #state: GameState | null = null;
  #puzzle: Puzzle | null = null;
  #storageKey: string | null = null;

  constructor(host: EventTarget, setup: Setup, redraw: () => void) {
    this.#redraw = redraw;
    this.#setup = setup;
    this.#events = new EventQueue(host);
  }

  /** Null while there is no puzzle to play. */
  get game(): Game | null {
    return this.#puzzle && this.#game;
  }

  /** The same object until something in it changes. */
  get state(): GameState | null {
    const { game } = this;
    const solution = this.#setup.solver.result;
    const optimum = solution?.proven ? solution.lowerBound : null;
    if (game && this.#state?.optimum !== optimum) this.#state = stateOf(game, optimum);
    return game && this.#state;
  }

  /** Takes up the setup's puzzle. The run goes on if that is the puzzle it was on. */
  follow(): void {
    const { puzzle, storageKey } = this.#setup;
    if (puzzle === this.#puzzle) return;
    this.#puzzle = puzzle;
    // Any hint or lesson has gone with the puzzle, and the status line must not wait for it.
    if (!puzzle) return this.announce('start');

    const isSame = this.#game && gameIdOf(this.#game.puzzle) === gameIdOf(puzzle);
    if (isSame && storageKey === this.#storageKey) return;
    this.#storageKey = storageKey;

    if (isSame && isUnderWay(this.#game!)) return this.#save();
    const saved = storageKey === null ? null : restore(puzzle, loadRun(storageKey));
    this.#begin(saved ?? rules.newGame(puzzle));
  }

  play(color: number): boolean {
    const next = this.game && rules.play(this.game, color);
    if (!next) return false;
    const move = { color: rules.regionColorOf(next), gained: lastGain(rules.positionOf(next)) };
    const reports: Report[] = [['move', move]];
    if (next.status === 'complete') reports.push(['complete']);
    this.#commit(next, 'move', reports);
    return true;
  }

  undo(moves?: number): boolean {
    const next = this.game && rules.undo(this.game, moves);
    if (next) this.#commit(next, 'undo', [['undo']]);
    return next !== null;
  }

  check(): CheckOutcome {
    if (!this.game) return 'ignored';
    const { game, outcome, reason } = rules.check(this.game);
    const reports: Report[] = reason ? [['strike', { reason }]] : [];
    if (outcome === 'complete' || outcome === 'deadlock') reports.push([outcome]);
    if (outcome !== 'ignored') this.#commit(game, 'check', reports);
    return outcome;
  }

  restart(): void {
    if (!this.game) return;
    this.runs++;
    this.#commit(rules.newGame(this.game.puzzle), 'restart', [['restart']]);
  }

  restore(claim: unknown): boolean {
    const restored = this.game && restore(this.game.puzzle, claim);
    if (!restored) return false;
    this.#begin(restored);
    this.#save();
    return true;
  }

  announce(about: Notice['about']): void {
    this.notice = { about, serial: this.notice.serial + 1 };
    this.#redraw();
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
    this.#save();
    this.announce(about);
    this.#events.send(this.state!, reports);
  }

  #save(): void {
    if (this.#storageKey !== null) saveRun(this.#storageKey, this.state!);
  }
}

function isUnderWay({ history, strikes }: Game): boolean {
  return history.length + strikes > 0;
}
