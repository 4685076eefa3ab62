import type { ReactiveController, ReactiveElement } from 'lit';
import { paletteOf } from '../../engine/rules/board.js';
import { positionOf } from '../../engine/rules/game.js';
import { bringIntoView } from '../../view/focus.js';
import type { Action, Command, Handlers } from '../../view/model.js';
import type { FormController } from '../form.js';
import type { Session } from '../session.js';
import { DoubleClickGuard } from './double-click.js';
import { intentOf, isAtOpener, isAtRoute, isInZone, type Intent } from './keys.js';
import { FocusController, IN_PLACE } from './focus.js';

/** A second press of these would cost a strike, or land on whatever has moved under the pointer. */
const PRESSED_ONCE: readonly Command[] = [
  'check',
  'restart',
  'undoRestart',
  'rewind',
  'optimal',
  'yesterday',
  'today',
];

/** Turns keys and clicks into actions, and moves the cursor. */
export class InputController implements Handlers, ReactiveController {
  /** Whether the last input was a key. */
  isUsingKeys = false;
  readonly focus: FocusController;

  readonly #host: ReactiveElement;
  readonly #session: Session;
  readonly #form: FormController;
  readonly #doubleClicks = new DoubleClickGuard();

  constructor(host: ReactiveElement, session: Session, form: FormController) {
    this.#form = form;
    this.#session = session;
    this.focus = new FocusController(host, session.cursor);
    (this.#host = host).addController(this);
  }

  get isDisabled(): boolean {
    return this.#form.isDisabled;
  }

  get #palette(): number[] {
    const game = this.#session.shownGame;
    return game ? paletteOf(game.puzzle.board) : [];
  }

  get #openRules(): HTMLDetailsElement | null {
    return this.#host.shadowRoot!.querySelector('.rules[open]');
  }

  hostConnected(): void {
    const root = this.#host.shadowRoot!;
    this.#doubleClicks.watch(root);
    // With a click listener on an element, screen readers call all the text in it "clickable".
    root.addEventListener('click', this.#anyClick as EventListener, true);
  }

  hostUpdated(): void {
    if (this.isDisabled) this.#closeRules();
  }

  readonly point = (color: number): void => this.#session.cursor.pointAt(color);

  readonly perform = (action: Action): void => {
    // The rules lie over the status line, which is about to answer.
    this.#closeRules();
    this.focus.noteActivity();
    this.#form.asPlayer(() => this.#session.perform(action));
  };

  // Focus moves before each action, so that a listener which opens a dialog has the last word.
  readonly pick = (color: number): void => {
    this.point(color);
    this.focus.goHome(IN_PLACE, color);
    this.perform({ type: 'pick', color });
    // A flooded board has just put a Check or an ending under the pointer.
    const game = this.#session.shownGame;
    if (game && positionOf(game).flooded) this.#doubleClicks.guardClick();
  };

  readonly press = (command: Command, event: MouseEvent): void => {
    if (PRESSED_ONCE.includes(command)) this.#doubleClicks.guardClick();
    // A button that opens a route keeps the focus, so that Left and Right can step it.
    const button = event.currentTarget as HTMLElement;
    // It may have scrolled away since, and a key that closes the route must bring it back.
    if (event.detail === 0) bringIntoView(button);
    else if (button.matches('[aria-expanded=false]')) button.focus(IN_PLACE);
    this.perform({ type: command });
  };

  readonly slotChange = (): void => this.#host.requestUpdate();

  readonly focusIn = (): void => this.focus.noteLanding();

  readonly focusOut = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    const staysInside = (currentTarget as Element).contains(relatedTarget as Node | null);
    if (staysInside) return;
    this.focus.noteLeaving();
  };

  readonly pointerDown = (): void => {
    this.focus.noteActivity();
    this.#setUsingKeys(false);
  };

  /** Sees each click in the widget before its target does. */
  readonly #anyClick = (event: MouseEvent): void => {
    if (isInZone(event, 'host')) return this.#closeRules();
    if (this.isDisabled) {
      event.preventDefault();
      return event.stopPropagation();
    }
    const target = event.target as Element;
    if (!target.closest('.rules summary')) this.#closeRules();
    // A click made by a key has no count.
    if (event.detail === 0) return;
    // A route keeps the focus, for its own keys. A carousel stops the browser from putting it there.
    if (isInZone(event, 'lesson'))
      target.closest<HTMLElement>('[tabindex], textarea')?.focus(IN_PLACE);
    else this.focus.goHome(IN_PLACE);
  };

  readonly key = (event: KeyboardEvent): void => {
    if (this.isDisabled) return;
    // Tab leaves the palette from its cursor, which a digit may have moved away from the focus.
    if (event.key === 'Tab' && this.focus.isInPalette) this.focus.goHome(IN_PLACE);
    const intent = intentOf(event);
    const response = intent === null ? null : this.#responseTo(intent, event);
    if (!response) return;

    // Slide decks ignore preventDefault, so a key that is ours must not reach them.
    event.stopPropagation();
    if (response === 'native') {
      // A held Enter would press Check again and again, and cost both strikes.
      if (event.repeat && intent === 'enter') event.preventDefault();
      return;
    }
    event.preventDefault();
    if (event.type !== 'keydown' || event.repeat) return;
    this.#setUsingKeys(true);
    response();
  };

  /** What the key does where it was pressed. Null leaves it to the page. */
  #responseTo(intent: Intent, event: KeyboardEvent): (() => void) | 'native' | null {
    const direction = intent === 'next' ? 1 : intent === 'previous' ? -1 : 0;
    const isPress = intent === 'enter' || intent === 'space';
    if (isInZone(event, 'host')) return isPress ? 'native' : null;
    if (intent === 'close') return this.#openRules && (() => this.#closeRules());
    if (intent === 'first' || intent === 'last') {
      const moves = intent === 'first' ? -Infinity : Infinity;
      return isInZone(event, 'replay') ? () => this.perform({ type: 'step', moves }) : null;
    }
    if (isPress && isInZone(event, 'button')) return 'native';
    if (direction && isInZone(event, 'scroller')) return 'native';
    if (event.key === 'ArrowDown' && isAtOpener(event)) {
      return () => this.focus.goToOpened(event.target as Element);
    }
    if (/Left|Right/.test(event.key) && isAtRoute(event)) {
      return () => this.perform({ type: 'step', moves: direction });
    }
    if (isInZone(event, 'lesson')) return null;

    if (direction) return () => this.#moveCursor(direction);
    if (intent === 'undo') return () => this.#playByKey({ type: 'undo' });
    if (intent === 'enter' && this.#session.shownGame?.puzzle.mode === 'challenge') {
      return () => this.#playByKey({ type: 'check' });
    }
    const color =
      typeof intent === 'number' ? this.#palette.at(intent) : this.#session.cursor.color;
    return color === undefined ? null : () => this.#pickByKey(color);
  }

  #pickByKey(color: number): void {
    const { isInPalette } = this.focus;
    this.#showBoard();
    // If the focus moved too, a screen reader would speak the button over the result of the move.
    this.#session.cursor.pointAt(color, { leadsFocus: !isInPalette });
    if (!isInPalette) this.focus.goHome(IN_PLACE, color);
    this.perform({ type: 'pick', color });
  }

  #playByKey(action: Action): void {
    this.#showBoard();
    this.perform(action);
  }

  /** A button that has opened the lesson takes the game's keys too, with the board scrolled away. */
  #showBoard(): void {
    const root = this.#host.shadowRoot!;
    const game = root.querySelector('.game');
    if (game && root.activeElement?.getAttribute('aria-expanded') === 'true') bringIntoView(game);
  }

  #moveCursor(direction: number): void {
    if (this.#session.shownGame?.status !== 'playing') return this.perform({ type: 'point' });
    const place = this.#palette.indexOf(this.#session.cursor.color) + direction;
    this.#closeRules();
    this.point(this.#palette.at(place % this.#palette.length)!);
    this.focus.goToColor(this.#session.cursor.color);
  }

  #closeRules(): void {
    const rules = this.#openRules;
    if (!rules) return;
    if (rules.matches(':focus-within')) rules.querySelector('summary')!.focus(IN_PLACE);
    rules.open = false;
  }

  #setUsingKeys(isUsingKeys: boolean): void {
    if (isUsingKeys !== this.isUsingKeys) this.#host.requestUpdate();
    this.isUsingKeys = isUsingKeys;
  }
}
