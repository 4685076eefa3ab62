import type { ReactiveController, ReactiveControllerHost } from 'lit';

/**
 * Some routers insert a page and only then change the address. So a widget follows the address from
 * when it enters a page until it is first played. After that it is surely on its own page.
 */
export class AddressController implements ReactiveController {
  readonly #onMove: () => void;
  /** The path as it was last seen. Null while the address is not being followed. */
  #path: string | null = null;

  constructor(host: ReactiveControllerHost, onMove: () => void) {
    host.addController(this);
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
    // A browser without this finds out at the first action, which is still before anything is saved.
    globalThis.navigation?.addEventListener('currententrychange', this.look);
  }

  hostDisconnected(): void {
    this.settle();
  }
}
