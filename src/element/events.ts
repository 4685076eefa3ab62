import type { Figure } from '../engine/analysis/figure.js';
import { replay } from '../engine/rules/flood.js';
import type { StrikeReason } from '../engine/rules/game.js';
import type { GameState } from '../engine/rules/state.js';

export interface MoveDetail extends GameState {
  readonly color: number;
  /** How many tiles the move took in. */
  readonly gained: number;
}

export interface StrikeDetail extends GameState {
  readonly reason: StrikeReason;
}

/** The element's events. Each bubbles and is composed, and all but `step` carry the new state. */
export interface FloodItEventMap {
  move: CustomEvent<MoveDetail>;
  strike: CustomEvent<StrikeDetail>;
  deadlock: CustomEvent<GameState>;
  complete: CustomEvent<GameState>;
  undo: CustomEvent<GameState>;
  restart: CustomEvent<GameState>;
  step: CustomEvent<StepDetail>;
}

export interface StepDetail {
  /** How many moves are shown. */
  readonly step: number;
  /** The whole route, as color ids. */
  readonly moves: readonly number[];
  /** The colors at this step, row by row. */
  readonly tiles: readonly number[];
  /** Tile indices, ascending. */
  readonly region: readonly number[];
}

export function stepEvent({ board, moves }: Figure, step: number): FloodItEventMap['step'] {
  const { tiles, region } = replay(board, moves.slice(0, step));
  const detail = Object.freeze({
    step,
    moves: Object.freeze(moves),
    tiles: Object.freeze(tiles),
    region: Object.freeze(region),
  });
  return new CustomEvent('step', { detail, bubbles: true, composed: true });
}

/** An event's name, with what its detail holds beside the state. */
export type GameEvent =
  | { readonly type: 'move'; readonly color: number; readonly gained: number }
  | { readonly type: 'strike'; readonly reason: StrikeReason }
  | { readonly type: 'deadlock' | 'complete' | 'undo' | 'restart' };

/** Holds back the events that a listener causes, so that everyone hears them all in order. */
export class EventQueue {
  readonly #target: EventTarget;
  readonly #events: Event[] = [];

  constructor(target: EventTarget) {
    this.#target = target;
  }

  send(state: GameState, events: readonly GameEvent[] = []): void {
    const isDispatching = this.#events.length > 0;
    for (const { type, ...extra } of events) {
      const detail = Object.freeze({ ...state, ...extra });
      this.#events.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    }
    if (isDispatching) return;
    // The loop also meets the events that listeners add while it runs.
    for (const event of this.#events) this.#target.dispatchEvent(event);
    this.#events.length = 0;
  }
}
