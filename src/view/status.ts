import { judge, MAX_MOVES, regionColorOf, scoreOf } from '../engine/game.js';
import type { Model } from './model.js';
import { describeMove, describeRegion, describeSolution, sentences } from './text/sentences.js';

/** The one message that answers the last action. */
export function statusText(model: Model): string {
  const { t, game, position, notice, solution, lesson, isWaiting } = model;
  const moves = game.history.length;

  if (isWaiting) return t('searching');
  if (notice.about === 'lesson') return solution ? describeSolution(t, solution) : t('searching');
  if (notice.about === 'step' && lesson) return describeMove(t, lesson.position);
  if (game.status === 'complete') {
    return sentences(t('floodedIn', { count: moves }), verdict(model));
  }
  if (game.status === 'deadlocked') return sentences(strike(model), t('deadlocked'));

  switch (notice.about) {
    case 'move':
      return sentences(describeMove(t, position), advice(model));
    case 'same-color':
      return t('sameColor', { color: t.color(regionColorOf(game)) });
    case 'full':
      return t('full', { count: MAX_MOVES });
    case 'undo':
      return sentences(t('undone', { count: moves + 1 }), describeRegion(t, position));
    case 'resume':
      return sentences(t('resumed'), describeMove(t, position));
    case 'restart':
      return sentences(t('restarted'), goal(model));
    case 'check':
      return game.puzzle.mode === 'challenge' && judge(game) === 'incomplete'
        ? t('incomplete', { count: game.puzzle.limit - moves })
        : sentences(strike(model), t('lastChance'));
    case 'hint':
      return hint(model);
    default: {
      const isChallenge = game.puzzle.mode === 'challenge';
      return sentences(goal(model), isChallenge && solution && describeSolution(t, solution));
    }
  }
}

function goal({ t, game: { puzzle } }: Model): string {
  return puzzle.mode === 'practice' ? t('practiceGoal') : t('goal', { count: puzzle.limit });
}

function advice({ t, game, position }: Model): string | false {
  const { mode, limit } = game.puzzle;
  if (mode === 'challenge' && game.history.length > limit) return t('overLimit');
  return position.flooded && t('pressCheck');
}

function strike({ t, game }: Model): string {
  return t(judge(game) === 'unsolved' ? 'strikeUnsolved' : 'strikeOverLimit');
}

function verdict({ t, game, solution }: Model): string {
  if (game.puzzle.mode === 'challenge') {
    return `${t('complete')}: ${t('points', { count: scoreOf(game) })}.`;
  }
  if (!solution) return t('searching');
  const isOptimal = game.history.length === solution.lowerBound;
  return isOptimal ? t('isOptimal') : describeSolution(t, solution);
}

function hint({ t, hint }: Model): string {
  if (!hint) return t('searching');
  return sentences(
    t(hint.proven ? 'hintShortest' : 'hintBestKnown', { color: t.color(hint.moves[0]) }),
    t('movesLeft', { count: hint.moves.length }),
  );
}
