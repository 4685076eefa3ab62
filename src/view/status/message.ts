import { lastGain } from '../../engine/rules/flood.js';
import {
  judge,
  MAX_MOVES,
  MAX_STRIKES,
  regionColorOf,
  wouldStrike,
} from '../../engine/rules/game.js';
import { isSmall } from '../../engine/solver/search.js';
import type { Model, Notice } from '../model.js';
import {
  describeKeys,
  describeMove,
  describeSolution,
  describeTouching,
  sentences,
} from '../text/sentences.js';

/** The one message that answers the last action, in a run that has not ended. */
export interface StatusMessage {
  /** What happened, in bold. */
  readonly lead: string;
  /** How things stand, or what to do next. */
  readonly rest?: string;
  /** For screen readers alone: what others see on the board. */
  readonly spoken?: string;
}

const SHOWN_BY_BOARD: readonly Notice['about'][] = [
  'start',
  'new-puzzle',
  'resume',
  'move',
  'undo',
  'restart',
  'restart-undone',
];

export function statusMessage(model: Model): StatusMessage {
  const { t, notice } = model;
  if (model.isDisabled) return { lead: t('disabled') };
  const message =
    model.bestOverLimit === null ? answer(model) : underLimitWarning(model, answer(model));
  return { ...message, rest: sentences(message.rest, ...notice.asides.map((key) => t(key))) };
}

/** What a screen reader says on coming to a run in play: how it stands, and its keys. */
export function arrivalText(model: Model): string {
  const { t, game, position, isWaiting } = model;
  const standing = game.history.length
    ? sentences(describeMove(t, position), strikesSoFar(model), outlook(model), advice(model))
    : sentences(goal(model), strikesSoFar(model));
  return sentences(
    isWaiting ? waiting(model) : sentences(standing, lookAround(model)),
    describeKeys(t, game.puzzle),
  );
}

function answer(model: Model): StatusMessage {
  const { t, game, notice, betterColor } = model;
  const moves = game.history.length;
  if (model.isWaiting) return { lead: waiting(model) };

  const standing = sentences(outlook(model), advice(model)) || progress(model);
  switch (notice.about) {
    case 'move':
      return afterMove(model);
    case 'undo':
      return { lead: t('undone', { count: moves + 1 }), rest: standing, spoken: lookAround(model) };
    case 'rewind': {
      const better = betterColor !== null && t('better', { better: t.color(betterColor) });
      return {
        lead: t('undone', { count: moves + 1 }),
        rest: better || standing,
        spoken: lookAround(model),
      };
    }
    case 'no-undo':
      return { lead: t('nothingToUndo') };
    case 'same-color':
      return { lead: t('sameColor', { color: t.color(regionColorOf(game)) }), rest: advice(model) };
    case 'full':
      return { lead: t('full', { count: MAX_MOVES }) };
    case 'resume':
    case 'restart-undone': {
      const lead = t(notice.about === 'resume' ? 'resumed' : 'restartUndone');
      return { lead, rest: sentences(strikesSoFar(model), standing), spoken: lookAround(model) };
    }
    case 'restart':
      return { lead: t('restarted'), rest: goal(model), spoken: lookAround(model) };
    case 'check':
      return afterCheck(model);
    case 'new-day':
      return { lead: t('newDay') };
    case 'copied':
    case 'copy':
      return { lead: t(notice.about) };
    case 'hint':
      return hint(model);
    case 'lesson':
      return { lead: lessonNews(model) };
    case 'new-puzzle':
      return { ...opening(model), spoken: lookAround(model) };
    default:
      return moves
        ? { lead: outlook(model) || progress(model), rest: advice(model) }
        : opening(model);
  }
}

function opening(model: Model): StatusMessage {
  const { t, game, solution } = model;
  // Where the limit is the proven optimum, the goal has said it all.
  const { limit } = game.puzzle;
  const isNews = limit && solution && !(solution.proven && solution.lowerBound === limit);
  return {
    lead: goal(model),
    rest: sentences(t('origin'), isNews ? describeSolution(t, solution) : ''),
  };
}

function afterMove(model: Model): StatusMessage {
  const { t, game, position } = model;
  const count = lastGain(position);
  const color = t.color(regionColorOf(game));
  const took = t(count ? 'took' : 'tookNone', { color, count });

  const turn = outlook(model);
  if (!turn) return { lead: took, rest: progress(model), spoken: lookAround(model) };
  return {
    lead: turn,
    rest: sentences(judge(game) !== 'complete' && t('undoIsFree'), advice(model)),
    spoken: sentences(took, lookAround(model)),
  };
}

function afterCheck(model: Model): StatusMessage {
  const { t, game } = model;
  if (game.puzzle.mode !== 'challenge' || wouldStrike(game)) {
    return { lead: describeStrike(model), rest: t('lastChance') };
  }
  return {
    lead: t('incomplete', { count: game.puzzle.limit - game.history.length }),
    rest: t('earlyCheck'),
  };
}

/** The warning leads. An answer that the board shows for itself is then only spoken. */
function underLimitWarning(model: Model, { lead, spoken }: StatusMessage): StatusMessage {
  const { t, notice, shortfall, bestOverLimit } = model;
  const warning = limitWarning(model);
  if (!SHOWN_BY_BOARD.includes(notice.about)) return { lead: warning, rest: lead };
  const standing = shortfall ? progress(model) : t('bestFound', { count: bestOverLimit! });
  return { lead: warning, rest: advice(model) || standing, spoken: sentences(lead, spoken) };
}

/** That the limit is too low, or that no route within it was found. Empty if neither is so. */
export function limitWarning({ t, game, shortfall, bestOverLimit }: Model): string {
  if (shortfall)
    return t(shortfall.proven ? 'unwinnable' : 'unwinnableOrMore', { count: shortfall.lowerBound });
  return bestOverLimit === null ? '' : t('noRouteFound', { count: game.puzzle.limit! });
}

function describeStrike({ t, game }: Model): string {
  return t(judge(game) === 'unsolved' ? 'strikeUnsolved' : 'strikeOverLimit');
}

export function lessonNews({ t, game, solution, lesson }: Model): string {
  if (!solution) return t('searching');
  // A small board's lesson is ready before a word about waiting could be spoken.
  const isReady = lesson || isSmall(game.puzzle.board);
  return isReady ? describeSolution(t, solution) : t('preparing');
}

function waiting({ t, isGenerating }: Model): string {
  return t(isGenerating ? 'generating' : 'searching');
}

function goal({ t, game: { puzzle } }: Model): string {
  return puzzle.mode === 'practice' ? t('practiceGoal') : t('goal', { count: puzzle.limit });
}

function progress({ t, position }: Model): string {
  return t('soFar', { count: position.region.length, total: position.tiles.length });
}

function strikesSoFar({ t, game }: Model): string {
  const value = t('outOf', { count: game.strikes, total: MAX_STRIKES });
  return game.strikes ? `${t('labelled', { name: t('strikes'), value })}.` : '';
}

/** Where a challenge has come to, once it is flooded or has no moves left. */
function outlook(model: Model): string {
  const { t, game, position } = model;
  const { mode, limit } = game.puzzle;
  if (mode === 'practice' || judge(game) === 'incomplete') return '';
  if (game.history.length > limit) return t('overLimit');
  const { length } = position.tiles;
  if (position.flooded) return t('allFlooded', { count: length });
  return t('outOfMoves', { count: length - position.region.length });
}

/** What Check board would do now, unless it would do nothing. */
function advice({ t, game }: Model): string {
  const verdict = judge(game);
  if (verdict === null || verdict === 'incomplete') return '';
  if (verdict === 'complete') return t('pressCheck');
  return t('wouldStrike', { count: MAX_STRIKES - game.strikes });
}

/** What it takes to plan the next move without reading the whole board again. */
function lookAround({ t, game, position }: Model): string {
  const { mode, limit } = game.puzzle;
  const left = mode === 'challenge' && game.history.length ? limit - game.history.length : 0;
  if (position.flooded) return '';
  return sentences(describeTouching(t, position), left > 0 && t('movesLeft', { count: left }));
}

function hint({ t, hint }: Model): StatusMessage {
  if (!hint) return { lead: t('seekingHint') };
  return {
    lead: t(hint.proven ? 'hintShortest' : 'hintBestKnown', { color: t.color(hint.moves[0]) }),
    rest: t('movesLeft', { count: hint.moves.length }),
  };
}
