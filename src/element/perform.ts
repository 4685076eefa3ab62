import { findSolved } from '../engine/analysis/figure.js';
import { MAX_MOVES, type Game } from '../engine/rules/game.js';
import { isSmall } from '../engine/solver/search.js';
import type { Action } from '../view/model.js';
import { stepEvent } from './events.js';
import { addressToShare, copy, share } from './sharing.js';
import type { Widget } from './session.js';

/** Does what a player asks for. Unlike a method's caller, they are told when nothing happens. */
export function perform(widget: Widget, action: Action): void {
  const game = widget.act();
  if (isRefusedByEnding(action, game.current)) return widget.notice.announce('ended');
  switch (action.type) {
    case 'point':
      return;
    case 'pick':
      return pick(widget, action.color);
    case 'undo':
      return undo(widget);
    case 'check':
      return void game.check();
    case 'restart':
      return game.restart();
    case 'hint':
      return askForHint(widget);
    case 'optimal':
      return toggleLesson(widget);
    case 'rewind':
      return rewind(widget);
    case 'compare':
      return widget.lesson.compareWith(action.rival);
    case 'step':
      return stepBy(widget, action.moves);
    case 'yesterday':
      return toggleYesterday(widget);
    case 'today':
      return turnToToday(widget);
    case 'share':
    case 'copy':
      return void send(widget, action.type, action.text);
  }
}

/** Whether the action is one of play's, which a run that has ended no longer takes. */
function isRefusedByEnding({ type }: Action, game: Game | null): boolean {
  if (!game || game.status === 'playing') return false;
  if (type === 'undo') return game.puzzle.mode === 'challenge';
  return type === 'pick' || type === 'point' || type === 'check';
}

function pick({ game, notice }: Widget, color: number): void {
  const { current } = game;
  if (!current || game.play(color)) return;
  notice.announce(current.history.length < MAX_MOVES ? 'same-color' : 'full');
}

function undo({ game, notice }: Widget): void {
  if (game.current && !game.undo()) notice.announce('no-undo');
}

function askForHint({ game: { current }, hint, notice }: Widget): void {
  if (current?.puzzle.mode !== 'practice' || current.status !== 'playing') return;
  hint.ask(current);
  notice.announce('hint');
}

function toggleLesson({ game, lesson, notice }: Widget): void {
  if (game.current?.puzzle.mode !== 'practice') return;
  if (lesson.isOpen) lesson.close();
  else lesson.open();
  notice.announce(lesson.isOpen ? 'lesson' : 'start');
}

function rewind({ lesson, input, notice }: Widget): void {
  const better = lesson.rewind();
  if (better === null) return;
  input.point(better);
  notice.announce('rewind');
}

function stepBy(widget: Widget, moves: number): void {
  if (!widget.stepper.stepBy(moves) || widget.replayStep === null) return;
  widget.host.dispatchEvent(stepEvent(widget.figure.current!, widget.replayStep));
}

function toggleYesterday({ daily: { yesterday }, figure }: Widget): void {
  if (!yesterday) return;
  if (figure.isOpen) figure.close();
  else figure.open(findSolved(yesterday), { isAtOnce: isSmall(yesterday) });
}

function turnToToday({ configuration }: Widget): void {
  configuration.noteDate();
  configuration.invalidate();
}

async function send(
  { configuration, notice }: Widget,
  way: 'share' | 'copy',
  text: string,
): Promise<void> {
  const address = addressToShare(configuration.presentation.shareUrl);
  const outcome = await (way === 'share' ? share(text, address) : copy(text));
  if (outcome) notice.announce(outcome);
}
