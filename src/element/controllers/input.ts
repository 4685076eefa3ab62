import type { ReactiveController, ReactiveElement } from 'lit';
import { paletteOf } from '../../engine/board.js';
import { regionColorOf, type Game } from '../../engine/game.js';
import { bringIntoView, focusedIn } from '../../view/focus.js';
import type { Action, Command, Handlers } from '../../view/model.js';
import { DoubleClickGuard } from '../double-click.js';
import { intentOf, isAtRoute, isInZone, type Intent } from '../keys.js';

const IN_PLACE: FocusOptions = { preventScroll: true };

/** A second press of these would cost a strike, or land on whatever has moved under the pointer. */
const PRESSED_ONCE: readonly Command[] = ['check', 'rewind', 'optimal', 'yesterday'];

export interface InputSurroundings {
  readonly shownGame: () => Game | null;
  readonly act: (action: Action) => void;
}

/** Turns keys and clicks into actions, and keeps the cursor and the focus together. */
export class InputController implements ReactiveController, Handlers {
  /** The color under the cursor. */
  cursor = -1;
  readonly act: (action: Action) => void;

  readonly #host: ReactiveElement;
  readonly #doubleClicks = new DoubleClickGuard();
  readonly #shownGame: () => Game | null;
  #focusedBeforeUpdate?: Element | null;

  constructor(host: ReactiveElement, { shownGame, act }: InputSurroundings) {
    (this.#host = host).addController(this);
    this.#shownGame = shownGame;
    this.act = act;
  }

  get #palette(): number[] {
    const game = this.#shownGame();
    return game ? paletteOf(game.puzzle.board) : [];
  }

  /** Puts the cursor on the first playable color. */
  resetCursor(): void {
    const game = this.#shownGame();
    if (game) this.cursor = this.#palette.find((color) => color !== regionColorOf(game))!;
  }

  focus(options?: FocusOptions): void {
    this.#host.shadowRoot?.getElementById(`color-${this.cursor}`)?.focus(options);
  }

  hostUpdate(): void {
    this.#focusedBeforeUpdate = focusedIn(this.#host.shadowRoot!);
  }

  /** Sends the focus after the cursor if that has moved, or if the focused button is gone. */
  hostUpdated(): void {
    const focused = this.#focusedBeforeUpdate;
    if (focused && (!focused.isConnected || focused.id.startsWith('color-'))) this.focus(IN_PLACE);
  }

  readonly point = (color: number): void => {
    if (color === this.cursor || this.#shownGame()?.status !== 'playing') return;
    this.cursor = color;
    this.#host.requestUpdate();
  };

  // Focus moves before each action, so that a listener which opens a dialog has the last word.
  readonly pick = (color: number): void => {
    this.point(color);
    this.focus(IN_PLACE);
    this.act({ type: 'pick', color });
  };

  readonly press = (command: Command, event: MouseEvent): void => {
    if (PRESSED_ONCE.includes(command)) this.#doubleClicks.guard(event);
    // A button that opens a route keeps the focus, so that Left and Right can step it.
    const button = event.target as HTMLElement;
    // It may have scrolled away since, and a key that closes the route must bring it back.
    if (event.detail === 0) bringIntoView(button);
    else if (button.matches('[aria-expanded=false]')) button.focus(IN_PLACE);
    this.act({ type: command });
  };

  readonly pointerDown = (event: PointerEvent): void => this.#doubleClicks.notePointer(event);

  readonly anyClick = (event: MouseEvent): void => {
    // A click made by a key has no count. The lesson keeps the focus, for its own keys.
    if (event.detail > 0 && !isInZone(event, 'lesson')) this.focus(IN_PLACE);
    this.#doubleClicks.screen(event);
  };

  readonly key = (event: KeyboardEvent): void => {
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
    if (event.type === 'keydown' && !event.repeat) response();
  };

  /** What the key does where it was pressed. Null leaves it to the page. */
  #responseTo(intent: Intent, event: KeyboardEvent): (() => void) | 'native' | null {
    const direction = intent === 'next' ? 1 : intent === 'previous' ? -1 : 0;
    const isPress = intent === 'enter' || intent === 'space';
    if (isPress && isInZone(event, 'button')) return 'native';
    if (direction && isInZone(event, 'scroller')) return 'native';
    if (/Left|Right/.test(event.key) && isAtRoute(event)) {
      return () => this.act({ type: 'step', moves: direction });
    }
    if (isInZone(event, 'lesson')) return null;

    if (direction) return () => this.#moveCursor(direction);
    if (intent === 'undo') return () => this.act({ type: 'undo' });
    if (intent === 'enter' && this.#shownGame()?.puzzle.mode === 'challenge') {
      return () => this.act({ type: 'check' });
    }
    const color = typeof intent === 'number' ? this.#palette.at(intent) : this.cursor;
    return color === undefined ? null : () => this.pick(color);
  }

  #moveCursor(direction: number): void {
    const place = this.#palette.indexOf(this.cursor) + direction;
    this.point(this.#palette.at(place % this.#palette.length)!);
    this.focus();
  }
}
