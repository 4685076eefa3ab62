import type { TemplateResult } from 'lit';
import { modeOf, undo } from '../engine/game.js';
import { button, buttonRow } from './button.js';
import type { Action, Model } from './model.js';

export function actions({ t, on, game, isWaiting, isLessonOpen }: Model): TemplateResult {
  const isOver = isWaiting || game.status !== 'playing';
  const action = (
    name: Exclude<Action, 'rewind'>,
    isDisabled: boolean,
    isExpanded?: boolean,
  ): TemplateResult =>
    button(t(name), (event) => on.act(name, event), { name, isDisabled, isExpanded });

  return buttonRow(
    action('undo', !undo(game)),
    modeOf(game.puzzle) === 'practice'
      ? [action('hint', isOver), action('optimal', false, isLessonOpen)]
      : action('check', isOver),
    action('restart', isWaiting),
  );
}
