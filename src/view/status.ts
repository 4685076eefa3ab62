import { judge, MAX_MOVES, MAX_STRIKES, regionColorOf, scoreOf } from '../engine/game.js';
import type { Solution } from '../engine/solver/search.js';
import type { Model } from './model.js';
import { describeMove, describeRegion, describeSolution, sentences } from './text/sentences.js';

/** The one message that answers the last action. */
export function statusText(model: Model): string {
  return sentences(answer(model), model.notice.isUnsaved && model.t('unsaved'));
}

function answer(model: Model): string {
  const { t, game, position, notice, solution, isWaiting } = model;
  const moves = game.history.length;

  if (isWaiting) return t('searching');
  if (notice.about === 'lesson') return solution ? describeSolution(t, solution) : t('searching');
  if (notice.about === 'copied' || notice.about === 'copy') return t(notice.about);
  if (game.status === 'complete') {
    return sentences(t('floodedIn', { count: moves }), verdict(model));
  }
  if (game.status === 'deadlocked') return sentences(strike(model), t('deadlocked'));
  if (model.shortfall) return unwinnable(model, model.shortfall);

  switch (notice.about) {
    case 'move':
      return sentences(describeMove(t, position), advice(model));
    case 'same-color':
      return sentences(t('sameColor', { color: t.color(regionColorOf(game)) }), advice(model));
    case 'full':
      return t('full', { count: MAX_MOVES });
    case 'undo':
      return sentences(
        t('undone', { count: moves + 1 }),
        describeRegion(t, position),
        advice(model),
      );
    case 'resume':
      return sentences(t('resumed'), describeMove(t, position), advice(model));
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

/** This outweighs all else, and leaves room for no more than what Check would do or has done. */
function unwinnable(model: Model, { lowerBound, proven }: Solution): string {
  const { t, game, position, notice } = model;
  const isStrike = notice.about === 'check' && judge(game) !== 'incomplete';
  return sentences(
    isStrike ? strike(model) : advice(model) || describeMove(t, position),
    t(proven ? 'unwinnable' : t.choose('unwinnableOrMore', 'unwinnable'), { count: lowerBound }),
  );
}

function goal({ t, game: { puzzle } }: Model): string {
  return puzzle.mode === 'practice' ? t('practiceGoal') : t('goal', { count: puzzle.limit });
}

/** What Check board would do now, unless it would do nothing. */
function advice({ t, game }: Model): string {
  const { puzzle, history, strikes } = game;
  const verdict = judge(game);
  if (puzzle.mode === 'practice' || verdict === 'incomplete') return '';
  if (verdict === 'complete') return t('pressCheck');
  return sentences(
    history.length > puzzle.limit && t('overLimit'),
    t('wouldStrike', { count: MAX_STRIKES - strikes }),
  );
}

function strike({ t, game }: Model): string {
  return t(judge(game) === 'unsolved' ? 'strikeUnsolved' : 'strikeOverLimit');
}

function verdict({ t, game, solution }: Model): string {
  if (game.puzzle.mode === 'challenge') {
    return `${t('labelled', { name: t('complete'), value: t('points', { count: scoreOf(game) }) })}.`;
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
