import { nothing } from 'lit';
import { positionOf } from '../engine/game.js';
import { figureView } from '../view/figure.js';
import { errorView, gameView } from '../view/game.js';
import type { Translator } from '../view/text/translator.js';
import type { Widget } from './widget.js';

/** Hands the view what the controllers hold. It only reads. */
export function draw(widget: Widget, t: Translator): unknown {
  const { configuration, puzzle, input, stepper, figure, lesson } = widget;
  const { draft, error } = configuration.current;
  if (!draft) return error ? errorView(t, error) : nothing;
  if ('moves' in draft) {
    const step = draft.mode === 'replay' ? stepper.step : null;
    return figureView(t, input, figure.current, draft.board, step);
  }

  const game = widget.shownGame!;
  return gameView({
    t,
    on: input,
    game,
    position: positionOf(game),
    notice: widget.notice.current,
    cursor: input.cursor,
    isWaiting: !widget.game.current,
    percent: widget.searches.awaited?.percent,
    hint: widget.hint.current,
    solution: puzzle.solution,
    shortfall: puzzle.shortfall,
    losingMove: lesson.losingMove,
    isLessonOpen: lesson.isOpen,
    lesson: lesson.content,
    daily: widget.daily.facts,
    isYesterdayOpen: figure.isOpen,
    yesterday: figure.current,
    step: stepper.step,
  });
}
