import { lastGain } from '../engine/rules/flood.js';
import * as rules from '../engine/rules/game.js';
import type { CheckOutcome, Game } from '../engine/rules/game.js';
import { isUnderWay, restore } from '../engine/rules/restore.js';
import type { Addition } from '../engine/saved/days.js';
import type { Notice } from '../view/model.js';
import type { GameEvent } from './events.js';

/** What a player or a method can do to a run. */
export type GameAction =
  | { readonly type: 'pick'; readonly color: number }
  | { readonly type: 'undo'; readonly moves?: number }
  | { readonly type: 'check' }
  /** A player's Restart can be undone, and a method's is final. */
  | { readonly type: 'restart'; readonly isFinal?: boolean }
  | { readonly type: 'undoRestart' }
  | { readonly type: 'restore'; readonly claim: unknown };

/** What comes of an action. */
export interface Turn {
  /** Null if the rules refuse the action. The notice then says why. */
  readonly game: Game | null;
  readonly notice: Notice['about'];
  readonly events?: readonly GameEvent[];
  /** What it adds to a daily puzzle's counts. */
  readonly addition?: Addition;
  /** What a Check has found. */
  readonly outcome?: CheckOutcome;
  /** The run that undoing a Restart would now bring back. */
  readonly restarted?: Game;
}

/** The rules' step. It is pure, and the session carries out what it returns. */
export function takeTurn(game: Game, action: GameAction, restarted?: Game): Turn {
  switch (action.type) {
    case 'pick':
      return pick(game, action.color);
    case 'undo':
      return undo(game, action.moves);
    case 'check':
      return { ...check(game), restarted };
    case 'restart':
      return {
        game: rules.newGame(game.puzzle),
        notice: 'restart',
        events: [{ type: 'restart' }],
        // A second Restart must not put the new, unplayed run in the place of the first.
        restarted: action.isFinal ? undefined : isUnderWay(game) ? game : restarted,
      };
    case 'undoRestart':
      if (!restarted) return { game: null, notice: 'no-undo' };
      return { game: restarted, notice: 'restart-undone', events: [{ type: 'undo' }] };
    case 'restore': {
      const restored = restore(game.puzzle, action.claim);
      return { game: restored, notice: openingNotice(restored) };
    }
  }
}

/** What is said of a run that was not played here. */
export function openingNotice(game: Game | null): Notice['about'] {
  return game && isUnderWay(game) ? 'resume' : 'start';
}

function pick(before: Game, color: number): Turn {
  if (before.status !== 'playing') return { game: null, notice: 'ended' };
  const game = rules.play(before, color);
  if (!game)
    return { game, notice: before.history.length < rules.MAX_MOVES ? 'same-color' : 'full' };

  const gained = lastGain(rules.positionOf(game));
  const events: GameEvent[] = [{ type: 'move', color: rules.regionColorOf(game), gained }];
  if (game.status === 'complete') events.push({ type: 'complete' });
  return { game, notice: 'move', events, addition: 'move' };
}

function undo(before: Game, moves?: number): Turn {
  const game = rules.undo(before, moves);
  if (game) return { game, notice: 'undo', events: [{ type: 'undo' }] };
  return { game, notice: before.status === 'playing' ? 'no-undo' : 'ended' };
}

function check(before: Game): Turn {
  const result = rules.check(before);
  const { game, outcome } = result;
  if (outcome === 'ignored') return { game: null, notice: 'ended' };

  const isStrike = 'reason' in result;
  const events: GameEvent[] = isStrike ? [{ type: 'strike', reason: result.reason }] : [];
  if (outcome === 'complete' || outcome === 'deadlock') events.push({ type: outcome });
  return { game, notice: 'check', events, outcome, addition: isStrike ? 'strike' : undefined };
}
