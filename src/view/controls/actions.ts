import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { judge, undo, wouldStrike, type Game } from '../../engine/rules/game.js';
import { button, type ButtonOptions } from './button.js';
import { KEY_ZONES } from '../key-zone.js';
import type { Command, Model } from '../model.js';
import { rules } from './rules.js';
import { shareButtons } from '../daily/share.js';

/** The row of buttons. At most one is solid, and it is the next thing to do. */
export function actions(model: Model): unknown {
  const { game, daily, hasHostButton } = model;
  const isOver = game.status !== 'playing';
  const isPractice = game.puzzle.mode === 'practice';
  const isRestartNext = isOver && !hasHostButton && !daily;
  const pills = isPractice ? practicePills(model) : challengePills(model);
  const restart = action(model, 'restart', {
    icon: 'restart',
    look: isRestartNext ? 'solid' : 'tool',
    isDisabled: model.isWaiting,
  });

  // An ending has a new row: buttons that moved along the old one would count as a layout shift.
  // Without a role its removal goes unreported in Chromium, and Orca loses track of the focus.
  return keyed(
    isOver,
    html`
      <div class="actions ${game.puzzle.mode} ${hasHostButton ? 'with-host' : ''}" role="group">
        ${isOver ? hostSlot(model) : nothing} ${pills} ${isRestartNext ? restart : nothing}
        <div class="tools">${isRestartNext ? nothing : restart} ${rules(model)}</div>
      </div>
    `,
  );
}

function challengePills(model: Model): unknown {
  const { game, daily, hasHostButton, isWaiting } = model;
  if (game.status !== 'playing') {
    return daily && shareButtons(model, hasHostButton ? ['icon', 'icon'] : ['solid', 'pill']);
  }
  return [
    undoButton(model),
    action(model, 'check', {
      icon: 'check',
      look: judge(game) === 'complete' ? 'solid' : 'pill',
      isDisabled: isWaiting,
    }),
  ];
}

function practicePills(model: Model): unknown {
  const { game, isLessonOpen } = model;
  return [
    undoButton(model),
    game.status === 'playing' ? action(model, 'hint', { icon: 'hint' }) : nothing,
    action(model, 'optimal', { isExpanded: isLessonOpen }),
  ];
}

function undoButton(model: Model): TemplateResult {
  const { t, game, canUndoRestart } = model;
  if (canUndoRestart)
    return action(model, 'undoRestart', { name: 'undo', icon: 'undo', roomOf: t('undo') });
  const look = wouldStrike(game) ? 'solid' : 'pill';
  return action(model, 'undo', { icon: 'undo', look, isDisabled: !undo(game) });
}

function action(
  { t, on, isDisabled }: Model,
  name: Exclude<Command, 'rewind' | 'yesterday' | 'today'>,
  options: ButtonOptions,
): TemplateResult {
  return button(t(name), (event) => on.press(name, event), {
    name,
    ...options,
    isDisabled: isDisabled || options.isDisabled,
  });
}

/** The slot that a game's ending shows. */
export function slotFor({ status }: Game): string | null {
  return { playing: null, complete: 'complete', deadlocked: 'deadlock' }[status];
}

function hostSlot({ on, game }: Model): TemplateResult {
  return html`
    <slot name=${slotFor(game)} data-keys=${KEY_ZONES.host} @slotchange=${on.slotChange}></slot>
  `;
}
