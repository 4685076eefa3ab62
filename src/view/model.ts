import type { Figure } from '../engine/analysis/figure.js';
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
    | 'copied'
    | 'copy';
  /** Whether to add that storage has refused the run. */
  readonly isUnsaved?: boolean;
}

/** What a button asks for. */
export type Command = 'undo' | 'check' | 'restart' | 'hint' | 'optimal' | 'rewind' | 'yesterday';

export type GreedyName = 'largestRegion' | 'commonestColor';
export type RouteName = 'best' | GreedyName;

export interface Lesson extends BoardAnalysis {
  readonly best: readonly number[];
  /** The greedy route that is shown beside the best. It is never the shorter. */
  readonly rival: GreedyName;
  /** Null while the reader's run is being judged. */
  readonly review: Review | null;
}

/** What a daily challenge shows beside its run. */
export interface Daily {
  /** As YYYY-MM-DD. */
  readonly date: string;
  /** The day's moves, through every Undo and Restart. */
  readonly tried: number;
  /** Null without `persist`. */
  readonly record: { readonly won: number; readonly streak: number } | null;
}

/** What a player can ask for, by key or by pointer. */
export type Action =
  | { readonly type: Command }
  | { readonly type: 'pick'; readonly color: number }
  | { readonly type: 'compare'; readonly rival: GreedyName }
  | { readonly type: 'step'; readonly moves: number }
  | { readonly type: 'share'; readonly text: string };

export interface Handlers {
  /** A color was clicked. */
  readonly pick: (color: number) => void;
  /** A color's button got the focus. */
  readonly point: (color: number) => void;
  readonly press: (command: Command, event: MouseEvent) => void;
  readonly act: (action: Action) => void;
  readonly key: (event: KeyboardEvent) => void;
  readonly pointerDown: (event: PointerEvent) => void;
  /** Sees each click in the widget before its target does. */
  readonly anyClick: (event: MouseEvent) => void;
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
  /** What the board needs, once the author's limit is proven too low. */
  readonly shortfall: Solution | null;
  /** The best route from here, once the reader has asked and it is known. */
  readonly hint: Solution | null;
  /** The place in the history of the first losing move, once the open lesson has found one. */
  readonly losingMove: number | null;
  readonly isLessonOpen: boolean;
  /** Null until the open lesson is ready. */
  readonly lesson: Lesson | null;
  readonly daily: Daily | null;
  readonly isYesterdayOpen: boolean;
  /** Null until it is found. */
  readonly yesterday: Figure | null;
  /** How many moves of the lesson's routes, or of yesterday's, are on their boards. */
  readonly step: number;
}
