import type { Review } from '../engine/analysis/losing-move.js';
import type { BoardAnalysis } from '../engine/analysis/board-analysis.js';
import type { Position } from '../engine/flood.js';
import type { Game } from '../engine/game.js';
import type { Solution } from '../engine/solver/search.js';
import type { Translator } from './text/translator.js';

/** What the status line reports. Each action makes a new one, so that a repeat is heard again. */
export interface Notice {
  readonly about:
    | 'start'
    | 'resume'
    | 'move'
    | 'same-color'
    | 'full'
    | 'undo'
    | 'restart'
    | 'check'
    | 'hint'
    | 'lesson'
    | 'step';
}

/** What a button asks for. */
export type Command = 'undo' | 'check' | 'restart' | 'hint' | 'optimal' | 'rewind';

export type RouteName = 'best' | 'largestRegion' | 'commonestColor';

/** A route in the lesson, and how many of its moves are on the lesson's board. */
export interface Step {
  readonly route: RouteName;
  readonly moves: number;
}

export interface Lesson extends BoardAnalysis {
  readonly best: readonly number[];
  readonly step: Step;
  /** The lesson's board at that step. */
  readonly position: Position;
  /** Null while the reader's run is being judged. */
  readonly review: Review | null;
}

export interface Handlers {
  /** A color was clicked. */
  readonly pick: (color: number) => void;
  /** A color's button got the focus. */
  readonly point: (color: number) => void;
  readonly press: (command: Command, event: MouseEvent) => void;
  readonly step: (step: Step) => void;
  readonly key: (event: KeyboardEvent) => void;
}

/** All that the view needs to draw the game. */
export interface Model {
  readonly t: Translator;
  readonly on: Handlers;
  readonly game: Game;
  readonly position: Position;
  readonly notice: Notice;
  readonly cursor: number;
  /** Whether play waits for the solver to set the limit. */
  readonly isWaiting: boolean;
  /** How much of its budget a search has spent, if one is running. */
  readonly percent: number | undefined;
  /** The best route from the start, once it is known. */
  readonly solution: Solution | null;
  /** The best route from here, once the reader has asked and it is known. */
  readonly hint: Solution | null;
  /** The place in the history of the first losing move, once the open lesson has found one. */
  readonly losingMove: number | null;
  readonly isLessonOpen: boolean;
  /** Null until the open lesson is ready. */
  readonly lesson: Lesson | null;
}
