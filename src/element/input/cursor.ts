import type { ReactiveControllerHost } from 'lit';
import { paletteOf } from '../../engine/rules/board.js';
import { regionColorOf, type Game } from '../../engine/rules/game.js';

/** The color that Space would play. */
export class Cursor {
  color = -1;
  /** Whether the focus goes with it, from another color's button. */
  leadsFocus = true;

  readonly #host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  pointAt(color: number, { leadsFocus = true } = {}): void {
    if (color !== this.color) this.#host.requestUpdate();
    this.color = color;
    this.leadsFocus = leadsFocus;
  }

  /** Goes to the first playable color. */
  reset(game: Game | null): void {
    if (!game) return;
    this.pointAt(paletteOf(game.puzzle.board).find((color) => color !== regionColorOf(game))!);
  }
}
