import { FloodItElement } from './element/index.js';

export * from './element/index.js';

declare global {
  interface HTMLElementTagNameMap {
    'flood-it-5x5': FloodItElement;
  }
}

// Two posts on one page may each load the script, and a server has no registry.
if (globalThis.customElements && !customElements.get('flood-it-5x5')) {
  customElements.define('flood-it-5x5', FloodItElement);
}
