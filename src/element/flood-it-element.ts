/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- it only retypes inherited methods */
import type { CheckOutcome, Mode } from '../engine/game.js';
import { SETTING_NAMES } from '../engine/settings.js';
import type { GameState } from '../engine/state.js';
import type { Messages } from '../view/text/english.js';
import type { FloodItEventMap } from './events.js';
import { Widget } from './widget.js';

const PROPERTIES = [...SETTING_NAMES, 'persist', 'messages'] as const;

// A server has no HTMLElement, and must still be able to import this file.
const Base = (globalThis.HTMLElement as typeof HTMLElement | undefined) ?? (Object as never);

/**
 * A Flood-It puzzle whose move limit is proven by search.
 *
 * @tagname flood-it-5x5
 *
 * @fires {CustomEvent<MoveDetail>} move - A color was played. The detail adds `color` and `gained`.
 * @fires {CustomEvent<StrikeDetail>} strike - Check board found a fault. The detail adds `reason`.
 * @fires {CustomEvent<GameState>} deadlock - Straight after the second `strike`.
 * @fires {CustomEvent<GameState>} complete - The run was won.
 * @fires {CustomEvent<GameState>} undo - The last move was taken back.
 * @fires {CustomEvent<GameState>} restart - The run began again.
 *
 * @csspart board - The board.
 * @csspart tile - Each tile.
 * @csspart palette - The row of colors.
 * @csspart swatch - Each color's button.
 * @csspart history - The row of moves played.
 * @csspart status - The status line, or the error message.
 * @csspart button - Each action button, beside its own name.
 * @csspart undo - Undo.
 * @csspart check - Check board.
 * @csspart restart - Restart.
 * @csspart hint - Hint.
 * @csspart optimal - Show optimal.
 *
 * @cssprop --flood-it-color-0 - The fill of color 0. There is one for each color, up to `-9`.
 * @cssprop --flood-it-ink-0 - The letter on color 0. There is one for each color, up to `-9`.
 * @cssprop [--flood-it-outline=currentColor] - The region's outline and the corner's mark.
 * @cssprop --flood-it-radius - The corners of tiles and buttons.
 * @cssprop [--flood-it-max-width=400px] - The widest that the widget grows.
 *
 * @cssState complete - The run is won.
 * @cssState deadlocked - The run ended in two strikes.
 */
export class FloodItElement extends Base {
  /** @internal */
  static observedAttributes = [...SETTING_NAMES, 'persist', 'id'];

  static {
    for (const name of PROPERTIES) {
      Object.defineProperty(this.prototype, name, {
        get(this: FloodItElement) {
          return this.#widget.configuration[name] ?? (name === 'persist' ? false : null);
        },
        set(this: FloodItElement, value: unknown) {
          this.#widget.configure(name, value);
        },
      });
    }
  }

  /** Rows of digits or color letters, or a game ID. */
  declare board: string | null;
  /** Any text, from which a board is generated. `daily` is the reader's date when it is set. */
  declare seed: string | number | null;
  /** A generated board's size: `7`, or `7x5` with the width first. Default 5. */
  declare size: number | string | null;
  /** A generated board's number of colors, from 2 to 10. Default 4. */
  declare colors: number | string | null;
  /** The move limit. Default: a game ID's own, or else the optimum. */
  declare limit: number | string | null;
  /** Moves added to the optimum. Default 0. */
  declare slack: number | string | null;
  /** `challenge` (default) or `practice`. */
  declare mode: Mode | (string & {}) | null;
  /** Keeps the run in `localStorage`. */
  declare persist: boolean | string;
  /** Replaces any of the texts. */
  declare messages: Partial<Messages> | null;

  readonly #inner = new Widget(this);

  /** Properties set before the tag was defined hide their accessors, until this takes them in. */
  get #widget(): Widget {
    for (const name of PROPERTIES) {
      if (!Object.hasOwn(this, name)) continue;
      this.#inner.configure(name, this[name]);
      delete this[name];
    }
    return this.#inner;
  }

  /** The game. Null while the limit is being computed or the configuration is wrong. */
  get state(): GameState | null {
    return this.#widget.session.state;
  }

  /** What is wrong with the configuration. */
  get error(): string | null {
    return this.#widget.error;
  }

  /** Resolves once the newest configuration is playable or refused, or the element is removed. */
  get ready(): Promise<void> {
    return this.#widget.ready;
  }

  /** Plays a color of the palette, by its id. False when nothing happened. */
  play(color: number): boolean {
    return this.#widget.session.play(color);
  }

  /** Takes back the last move. False when nothing happened. */
  undo(): boolean {
    return this.#widget.session.undo();
  }

  /** Judges the board, as the Check board button does. */
  check(): CheckOutcome {
    return this.#widget.session.check();
  }

  /** Returns to the starting board, with no moves, strikes or score. */
  restart(): void {
    this.#widget.session.restart();
  }

  /** Resumes from an earlier `state` or event detail, with no event. False if it is refused. */
  restore(state: unknown): boolean {
    return this.#widget.session.restore(state);
  }

  /** Focuses the palette's cursor. */
  override focus(options?: FocusOptions): void {
    this.#widget.focus(options);
  }

  /** @internal */
  attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    this.#inner.configure(name, name === 'persist' ? value !== null : value);
  }

  /** @internal */
  connectedCallback(): void {
    this.#widget.connect();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#widget.disconnect();
  }
}

type AllEvents = FloodItEventMap & Omit<HTMLElementEventMap, keyof FloodItEventMap>;

// The names are too common to claim in the global event maps, so they are typed here alone.
export interface FloodItElement {
  addEventListener<Type extends keyof AllEvents>(
    type: Type,
    listener: (this: FloodItElement, event: AllEvents[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<EventTarget['addEventListener']>): void;
  removeEventListener<Type extends keyof AllEvents>(
    type: Type,
    listener: (this: FloodItElement, event: AllEvents[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<EventTarget['removeEventListener']>): void;
}
