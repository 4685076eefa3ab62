import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { nextTask } from '../../engine/pausable.js';
import { persists, type Properties } from '../properties.js';

type Host = ReactiveControllerHost & Properties;

/**
 * Some routers insert a page and only then change the address. So a widget follows the address from
 * when it enters a page until it is first played. After that it is surely on its own page.
 */
export class AddressController implements ReactiveController {
  readonly #host: Host;
  readonly #onMove: () => void;
  /** The path as it was last seen. Null while the address is not being followed. */
  #path: string | null = null;

  constructor(host: Host, onMove: () => void) {
    (this.#host = host).addController(this);
    this.#onMove = onMove;
  }

  readonly look = (): void => {
    if (this.#path === null || this.#path === location.pathname) return;
    this.#path = location.pathname;
    this.#onMove();
  };

  settle(): void {
    this.#path = null;
    globalThis.navigation?.removeEventListener('currententrychange', this.look);
  }

  hostConnected(): void {
    this.#path = location.pathname;
    globalThis.navigation?.addEventListener('currententrychange', this.look);
    // Not every browser has that event. Routers finish within their task, and an action looks too.
    if (persists(this.#host)) nextTask(this.look);
  }

  hostDisconnected(): void {
    this.settle();
  }
}
