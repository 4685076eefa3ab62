import { gameIdOf } from '../../engine/notation/game-id.js';
import type { PuzzleRequest } from '../../engine/settings/settings.js';

/** Where a widget keeps things in `localStorage`. See docs/saved-runs.md. */
export interface StorageKeys {
  /** One for each owner, board and author's settings. */
  readonly run: string;
  /** The daily record: one for each owner. */
  readonly days: string;
}

export interface StoragePlace extends StorageKeys {
  /** The page that the keys belong to. A `storage-key` belongs to none. */
  readonly page?: string;
  /** Where this widget's things may have been kept before. They are taken in, and left there. */
  readonly older: readonly StorageKeys[];
}

/** A page's path and an element's id, or a `storage-key`. That is a record, so no path can be it. */
type Owner = readonly [path: string, id: string] | readonly [{ readonly key: string }];

const INDEX_FILES = ['index.html', 'index.htm', 'index.php'];

export function storagePlaceFor(request: PuzzleRequest, id: string, name: string): StoragePlace {
  const byPath = spellingsOf(location.pathname).map((path): Owner => [path, id]);
  const owners: Owner[] = name ? [[{ key: name }], ...byPath] : byPath;
  const [own, ...older] = owners.map((owner) => keysOf(owner, request));
  return { ...own, page: name ? undefined : currentPage(), older };
}

export function currentPage(): string {
  return spellingsOf(location.pathname)[0];
}

/** The paths under which a server may offer one page. The first stands for them all. */
function spellingsOf(path: string): string[] {
  const last = path.slice(path.lastIndexOf('/') + 1);
  const isFolder = last === '' || INDEX_FILES.includes(last);
  const bare = isFolder ? path.slice(0, path.lastIndexOf('/')) : path;
  // The usual spelling comes first: with a slash for a folder, and without for a file.
  const plain = /\.[^/]*$/.test(bare) ? [bare, `${bare}/`] : [`${bare}/`, bare];
  return [...plain, ...INDEX_FILES.map((file) => `${bare}/${file}`)].filter(Boolean);
}

function keysOf(owner: Owner, request: PuzzleRequest): StorageKeys {
  const keyOf = (...parts: (string | number)[]): string =>
    `flood-it-5x5:${JSON.stringify([...owner, ...parts])}`;
  const slack = 'slack' in request ? request.slack : 0;
  return { run: keyOf(gameIdOf(request), request.mode, slack), days: keyOf('days') };
}
