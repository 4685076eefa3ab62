import { nothing, type TemplateResult } from 'lit';
import { positionOf } from '../engine/rules/game.js';
import { slotFor } from '../view/controls/actions.js';
import { figureView } from '../view/figure/figure.js';
import { gameView } from '../view/game.js';
import { root } from '../view/root.js';
import type { Translator } from '../view/text/translator.js';
import { addressToShare } from './sharing.js';
import type { Widget } from './session.js';

/** Hands the view what the controllers hold. It only reads. */
export function draw(widget: Widget, t: Translator): TemplateResult {
  return root(t, content(widget, t), widget.configuration.current.error);
}

function content(widget: Widget, t: Translator): unknown {
  const { configuration, puzzle, input, focus, stepper, figure, lesson } = widget;
  const { draft, request } = configuration.current;
  const { symbols, highlight } = configuration.presentation;
  if (!draft) return nothing;
  if ('moves' in draft) {
    const step = draft.mode === 'replay' ? stepper.step : null;
    return figureView({
      t,
      on: input,
      symbols,
      highlight,
      found: figure.current,
      draft: draft.board,
      isGenerating: !configuration.current.figure,
      step,
    });
  }

  const game = widget.shownGame!;
  return gameView({
    t,
    on: input,
    game,
    position: positionOf(game),
    notice: widget.notice.current,
    symbols,
    highlight,
    cursor: input.cursor,
    isUsingKeys: input.isUsingKeys,
    hasFocus: focus.isWithin,
    cue: focus.cue,
    hasHostButton: [...widget.host.children].some(({ slot }) => slot === slotFor(game)),
    isGenerating: !request,
    isWaiting: !widget.game.current,
    percent: widget.searches.awaited?.percent,
    hint: widget.hint.current,
    solution: puzzle.solution,
    shortfall: puzzle.shortfall,
    bestOverLimit: puzzle.bestOverLimit,
    losingMove: lesson.losingMove,
    betterColor: lesson.betterColor,
    isLessonOpen: lesson.isOpen,
    lesson: lesson.content,
    daily: widget.daily.factsFor(game),
    isNewDayOffered: widget.newDay.isOffered,
    shareAddress: () => addressToShare(configuration.presentation.shareUrl),
    isYesterdayOpen: figure.isOpen,
    yesterday: figure.current,
    step: stepper.step,
    hasStepped: stepper.hasStepped,
  });
}
