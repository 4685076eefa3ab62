import type { Figure } from '../engine/analysis/figure.js';
import type { Review } from '../engine/analysis/losing-move.js';
import type { BoardAnalysis } from '../engine/analysis/board-analysis.js';
import type { Day, Streaks } from '../engine/saved/days.js';
import type { Position } from '../engine/rules/flood.js';
import type { Game } from '../engine/rules/game.js';
import type { LowLimit } from '../engine/settings/limit.js';
import type { Palette } from '../engine/settings/palette.js';
import type { Symbols } from '../engine/settings/presentation.js';
import type { Solution } from '../engine/solver/search.js';
import type { Translator } from './text/translator.js';

/** What the status line reports. Each action makes a new one, so that a repeat is heard again. */
export interface Notice {
  readonly about:
    | 'start'
    | 'new-puzzle'
    | 'resume'
    | 'move'
    | 'same-color'
    | 'full'
    | 'undo'
    | 'no-undo'
    | 'rewind'
    | 'ended'
    | 'restart'
    | 'restart-undone'
    | 'check'
    | 'new-day'
    | 'hint'
    | 'lesson'
    | 'copied'
    | 'copy';
  /** Counts up from one notice to the next. */
  readonly serial: number;
  /** The keys of the messages to add, about what came to light meanwhile. */
  readonly asides: readonly ('unsaved' | 'newDay')[];
}

/** What a screen reader should add to the focus. Each is a new object, so a repeat is heard again. */
export interface Cue {
  /** The focus has arrived at the colors or the card, or the cursor has come to the focus. */
  readonly about: 'arrival' | 'cursor';
}

/** The reader has tried to step past one end of a route. */
export interface Overstep {
  readonly about: 'routeStart' | 'routeEnd';
  readonly serial: number;
}

/** What is wrong with the configuration. */
export interface Refusal {
  /** In English, as the author wrote the attributes. */
  readonly message: string;
  /** Where the cause is a limit that is too low. */
  readonly lowLimit?: LowLimit;
  /** A figure's error is as narrow as the figure. */
  readonly isFigure: boolean;
}

/** What a button asks for. */
export type Command =
  | 'undo'
  | 'check'
  | 'restart'
  | 'undoRestart'
  | 'hint'
  | 'optimal'
  | 'rewind'
  | 'yesterday'
  | 'today';

export type GreedyName = 'largestRegion' | 'commonestColor';
export type LessonRoute = 'best' | GreedyName;

export interface Lesson extends BoardAnalysis {
  readonly best: readonly number[];
  /** The greedy route that is shown beside the best. It is never the shorter. */
  readonly rival: GreedyName;
  /** Null while the reader's run is being judged. */
  readonly review: Review | null;
  /** How many moves of the two routes are on their boards. */
  readonly step: number;
  /** Whether the reader has stepped since these routes were shown. */
  readonly hasStepped: boolean;
}

/** What a daily challenge shows beside its run. */
export interface Daily {
  /** As YYYY-MM-DD. */
  readonly date: string;
  readonly day: Day;
  /** Null unless the days are being saved. */
  readonly record: Streaks | null;
}

/** What a player can ask for, by key or by pointer. */
export type Action =
  | { readonly [Type in Command]: { readonly type: Type } }[Command]
  | { readonly type: 'pick'; readonly color: number }
  /** A key for the cursor, in a run that has ended and has none. */
  | { readonly type: 'point' }
  | { readonly type: 'compare'; readonly rival: GreedyName }
  | { readonly type: 'step'; readonly moves: number }
  /** The text is worded once the widget has caught up, since a new day may have ended the streak. */
  | { readonly type: 'share' | 'copy'; readonly textOf: (daily: Daily) => string };

export interface Handlers {
  /** A color was clicked. */
  readonly pick: (color: number) => void;
  /** A color's button got the focus. */
  readonly point: (color: number) => void;
  readonly press: (command: Command, event: MouseEvent) => void;
  readonly perform: (action: Action) => void;
  readonly key: (event: KeyboardEvent) => void;
  readonly focusIn: () => void;
  readonly focusOut: (event: FocusEvent) => void;
  /** The host has put something in an ending's slot, or taken it out. */
  readonly slotChange: () => void;
  readonly pointerDown: () => void;
}

/** All that the view needs to draw the game. */
export interface Model {
  readonly t: Translator;
  readonly on: Handlers;
  readonly game: Game;
  readonly position: Position;
  readonly notice: Notice;
  /** Whether the Undo button would bring back the run from before a Restart. */
  readonly canUndoRestart: boolean;
  readonly symbols: Symbols;
  /** The author's own colors. Their names are in `t`. */
  readonly palette: Palette;
  /** The tiles that the page points at. */
  readonly highlight: ReadonlySet<number>;
  readonly cursor: number;
  /** Whether the last input was a key, so that the cursor is drawn. */
  readonly isUsingKeys: boolean;
  readonly hasFocus: boolean;
  /** Whether the reader has come to the widget. Until then it says nothing aloud. */
  readonly isUsed: boolean;
  readonly isDisabled: boolean;
  readonly cue: Cue | null;
  /** Whether the host has put a button of its own in this ending's slot. */
  readonly hasHostButton: boolean;
  /** Whether play waits for the solver to set the limit. */
  readonly isWaiting: boolean;
  /** Whether it waits for the board itself. */
  readonly isGenerating: boolean;
  /** How much of its budget a search has spent, if one is running. */
  readonly percent: number | undefined;
  /** The best route from the start, once it is known. */
  readonly solution: Solution | null;
  /** What the board needs, once the author's limit is proven too low. */
  readonly shortfall: Solution | null;
  /** The length of the best route found, where none was found within the limit. */
  readonly bestOverLimit: number | null;
  /** The best route from here, once the reader has asked and it is known. */
  readonly hint: Solution | null;
  /** The place in the history of the first losing move, once the open lesson has found one. */
  readonly losingMove: number | null;
  /** The color to play instead, once the first losing move has been taken back. */
  readonly betterColor: number | null;
  readonly isLessonOpen: boolean;
  /** Null until the open lesson is ready. */
  readonly lesson: Lesson | null;
  readonly daily: Daily | null;
  /** The date of a daily puzzle that is no longer today's. */
  readonly staleDate: string | null;
  /** Asked only when there is something to share. */
  readonly shareAddress: () => string;
  readonly isYesterdayOpen: boolean;
  /** Null until it is found. */
  readonly yesterday: Figure | null;
  readonly yesterdayStep: number;
}
