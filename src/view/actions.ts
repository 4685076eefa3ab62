import type { TemplateResult } from 'lit';
import { undo } from '../engine/game.js';
import { button, buttonRow } from './button.js';
import type { Command, Model } from './model.js';

export function actions({ t, on, game, isWaiting, isLessonOpen }: Model): TemplateResult {
  const isOver = isWaiting || game.status !== 'playing';
  const action = (
    name: Exclude<Command, 'rewind'>,
    isDisabled: boolean,
    isExpanded?: boolean,
  ): TemplateResult =>
    button(t(name), (event) => on.press(name, event), { name, isDisabled, isExpanded });

  return buttonRow(
    action('undo', !undo(game)),
    game.puzzle.mode === 'practice'
      ? [action('hint', isOver), action('optimal', false, isLessonOpen)]
      : action('check', isOver),
    action('restart', isWaiting),
  );
}
