import { nothing, type TemplateResult } from 'lit';
import { positionOf } from '../engine/rules/game.js';
import { slotFor } from '../view/controls/actions.js';
import { figureView } from '../view/figure/figure.js';
import { gameView } from '../view/game.js';
import { root } from '../view/root.js';
import type { Translator } from '../view/text/translator.js';
import type { InputController } from './input/input.js';
import type { Session } from './session.js';
import { addressToShare } from './sharing.js';

/** Hands the view what the session holds. It only reads. */
export function draw(
  host: Element,
  session: Session,
  input: InputController,
  t: Translator,
): TemplateResult {
  const { configuration, isUsed, overstep } = session;
  return root(t, content(host, session, input, t), {
    error: configuration.current.error,
    isUsed,
    overstep,
  });
}

function content(host: Element, session: Session, input: InputController, t: Translator): unknown {
  const { configuration, puzzle, practice, figure, daily } = session;
  const { draft, request } = configuration.current;
  const { symbols, highlight } = configuration.presentation;
  const { palette } = configuration;
  if (!draft) return nothing;
  if ('moves' in draft) {
    return figureView({
      t,
      on: input,
      symbols,
      palette,
      highlight,
      found: figure.current,
      draft: draft.board,
      isGenerating: !configuration.current.figure,
      mode: draft.mode,
      step: figure.step,
      isDisabled: input.isDisabled,
      isUsed: session.isUsed,
    });
  }

  const game = session.shownGame!;
  return gameView({
    t,
    on: input,
    game,
    position: positionOf(game),
    notice: session.notice,
    canUndoRestart: session.restarted !== undefined,
    symbols,
    palette,
    highlight,
    cursor: session.cursor.color,
    isUsingKeys: input.isUsingKeys,
    hasFocus: input.focus.isWithin,
    isDisabled: input.isDisabled,
    isUsed: session.isUsed,
    cue: input.focus.cue,
    hasHostButton: [...host.children].some(({ slot }) => slot === slotFor(game)),
    isGenerating: !request,
    isWaiting: !session.game,
    percent: session.searches.awaited?.percent,
    hint: practice.hint,
    solution: puzzle.solution,
    shortfall: puzzle.shortfall,
    bestOverLimit: puzzle.bestOverLimit,
    losingMove: practice.losingMove?.index ?? null,
    betterColor: practice.betterColor,
    isLessonOpen: practice.isLessonOpen,
    lesson: practice.lesson,
    daily: daily.factsFor(game),
    staleDate: daily.staleDate,
    shareAddress: () => addressToShare(configuration.presentation.shareUrl),
    isYesterdayOpen: figure.isOpen,
    yesterday: figure.current,
    yesterdayStep: figure.step,
  });
}
