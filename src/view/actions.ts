import type { TemplateResult } from 'lit';
import { judge, undo } from '../engine/game.js';
import { button, buttonRow, type ButtonState } from './button.js';
import type { Command, Model } from './model.js';

export function actions({ t, on, game, isWaiting, isLessonOpen }: Model): TemplateResult {
  const isOver = isWaiting || game.status !== 'playing';
  const action = (name: Exclude<Command, 'rewind'>, state: ButtonState): TemplateResult =>
    button(t(name), (event) => on.press(name, event), { name, ...state });

  return buttonRow(
    action('undo', { isDisabled: !undo(game) }),
    game.puzzle.mode === 'practice'
      ? [action('hint', { isDisabled: isOver }), action('optimal', { isExpanded: isLessonOpen })]
      : action('check', { isDisabled: isOver, isDue: judge(game) === 'complete' }),
    action('restart', { isDisabled: isWaiting }),
  );
}
