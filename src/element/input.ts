import { paletteOf } from '../engine/board.js';
import { MAX_MOVES, modeOf, regionColorOf, type Game } from '../engine/game.js';
import type { Action, Handlers, Step } from '../view/model.js';
import { intentOf, type Intent } from './keys.js';
import type { Practice } from './practice.js';
import type { Session } from './session.js';

const IN_PLACE: FocusOptions = { preventScroll: true };

/** Turns keys and clicks into actions, and keeps the cursor and the focus together. */
export class Input implements Handlers {
  /** The color under the cursor. */
  cursor = -1;

  readonly #root: ShadowRoot;
  readonly #redraw: () => void;
  readonly #session: Session;
  readonly #practice: Practice;
  #palette: number[] = [];
  #run = 0;

  constructor(root: ShadowRoot, session: Session, practice: Practice, redraw: () => void) {
    this.#root = root;
    this.#session = session;
    this.#practice = practice;
    this.#redraw = redraw;
  }

  /** Puts the cursor on the first playable color when a run begins. */
  follow(shown: Game): void {
    this.#palette = paletteOf(shown.puzzle.board);
    if (this.#run === this.#session.runs && this.#palette.includes(this.cursor)) return;
    this.#run = this.#session.runs;
    this.cursor = this.#palette.find((color) => color !== regionColorOf(shown))!;
  }

  /** Draws, and then sends the focus after the cursor if that has moved, or its button is gone. */
  keepFocus(draw: () => void): void {
    const focused = this.#root.activeElement;
    draw();
    if (focused && (!focused.isConnected || focused.matches('.swatch'))) this.focus(IN_PLACE);
  }

  focus(options?: FocusOptions): void {
    const swatch = `.swatch[data-color="${this.cursor}"]`;
    this.#root.querySelector<HTMLElement>(swatch)?.focus(options);
  }

  readonly point = (color: number): void => {
    if (color === this.cursor || this.#session.game?.status !== 'playing') return;
    this.cursor = color;
    this.#redraw();
  };

  // Focus moves before each action, so that a listener which opens a dialog has the last word.
  readonly pick = (color: number): void => {
    this.point(color);
    this.focus(IN_PLACE);
    const { game } = this.#session;
    if (game?.status !== 'playing' || this.#session.play(color)) return;
    this.#session.announce(game.history.length < MAX_MOVES ? 'same-color' : 'full');
  };

  readonly act = (action: Action, event: MouseEvent): void => {
    // A click made by a key has no count.
    if (event.detail > 0) this.focus(IN_PLACE);
    if (action === 'hint') this.#practice.askForHint();
    else if (action === 'optimal') this.#practice.toggleLesson();
    else if (action === 'rewind') this.#practice.rewind();
    else this.#session[action]();
  };

  readonly step = (step: Step): void => this.#practice.stepTo(step);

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
  #responseTo(intent: Intent, event: KeyboardEvent): (() => unknown) | 'native' | null {
    const target = event.target as Element;
    const direction = intent === 'next' ? 1 : intent === 'previous' ? -1 : 0;
    const isPress = intent === 'enter' || intent === 'space';
    if (isPress && target.matches('.buttons button, summary')) return 'native';
    if (direction && target.matches('.history[tabindex="0"]')) return 'native';
    if (target.closest('.lesson')) {
      const isSideways = /Left|Right/.test(event.key);
      return isSideways ? () => this.#practice.stepBy(direction) : null;
    }

    const { game } = this.#session;
    if (direction) return () => this.#moveCursor(direction);
    if (intent === 'undo') return () => this.#session.undo();
    if (intent === 'enter' && game && modeOf(game.puzzle) === 'challenge') {
      return () => this.#session.check();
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
