import { queryOf, type Choice } from './puzzles.js';
import { choiceIn } from './visitor.js';

export interface AddressListeners {
  /** The address names another board: on arrival, by a link, or by Back or Forward. */
  readonly onChoice: (choice: Choice) => void;
  /** A link to a puzzle was followed. It comes after `onChoice`. */
  readonly onLink: () => void;
}

/** Keeps the choice of puzzle in the address, and follows links to a puzzle with no page load. */
export function followAddress({ onChoice, onLink }: AddressListeners): void {
  let shown: string | null = null;

  function read(): void {
    const choice = choiceIn(location.search);
    const query = queryOf(choice);
    if (choice.seed ?? choice.level) history.replaceState(null, '', query + location.hash);
    // A link to a section of the page changes the address too, and must leave the game alone.
    if (query !== shown) onChoice(choice);
    shown = query;
  }

  document.addEventListener('click', (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="?puzzle="]');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    const query = queryOf(choiceIn(link.search));
    if (query !== shown) history.pushState(null, '', query);
    read();
    onLink();
  });
  addEventListener('popstate', read);
  read();
}
