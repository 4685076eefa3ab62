import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { gameIdOf } from '../../engine/notation/game-id.js';
import { nextTask } from '../../engine/pausable.js';
import type { Game, Puzzle } from '../../engine/rules/game.js';
import { isUnderWay, restore, type Run } from '../../engine/rules/restore.js';
import { decodeRun, encodeRun } from '../../engine/saved/run-format.js';
import type { PuzzleRequest } from '../../engine/settings/settings.js';
import { persists, type Properties } from '../properties.js';
import { readStored, StoredTextController } from './stored-text.js';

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

/**
 * The run that `persist` keeps. Some routers insert a page and only then change the address, so this
 * follows the address from when the widget enters a page until it is first played.
 */
export class SavedRunController implements ReactiveController {
  readonly #host: Properties;
  readonly #onNews: () => void;
  readonly #stored: StoredTextController;
  #page?: string;
  /** The path as it was last seen. Null while the address is not being followed. */
  #path: string | null = null;

  constructor(host: ReactiveControllerHost & Properties, onNews: () => void) {
    this.#onNews = onNews;
    this.#stored = new StoredTextController(host, onNews);
    (this.#host = host).addController(this);
  }

  get run(): Run | null {
    return decodeRun(this.#stored.text);
  }

  gameOf(puzzle: Puzzle): Game | null {
    return restore(puzzle, this.run);
  }

  open(place: StoragePlace | undefined): void {
    this.#page = place?.page;
    this.#stored.turnTo(place?.run);
    if (!place || this.#stored.text) return;
    const runs = place.older.flatMap(({ run }) => decodeRun(readStored(run)) ?? []);
    const run = runs.find(({ status }) => status === 'complete') ?? runs.find(isUnderWay);
    if (run) this.#stored.write(encodeRun(run));
  }

  /** Whether someone else has saved a run. */
  readAgain(): boolean {
    return this.#stored.readAgain();
  }

  /** An unplayed game is written only over a run, as after Restart. False if the write did not hold. */
  keep(game: Game): boolean {
    if (!this.#stored.isOn || !(isUnderWay(game) || this.gameOf(game.puzzle))) return true;
    const { puzzle } = game;
    return this.#stored.write(encodeRun({ ...game, puzzle: gameIdOf(puzzle), mode: puzzle.mode }));
  }

  /** True once, when the address has turned to another page than the run's. */
  hasLeftPage(): boolean {
    if (!this.#hasNewPath) return false;
    this.#path = location.pathname;
    return this.#page !== undefined && this.#page !== currentPage();
  }

  stayOnPage(): void {
    this.#path = null;
    globalThis.navigation?.removeEventListener('currententrychange', this.#look);
  }

  hostConnected(): void {
    this.#path = location.pathname;
    globalThis.navigation?.addEventListener('currententrychange', this.#look);
    // Not every browser has that event. Routers finish within their task, and an action looks too.
    if (persists(this.#host)) nextTask(this.#look);
  }

  hostDisconnected(): void {
    this.stayOnPage();
  }

  get #hasNewPath(): boolean {
    return this.#path !== null && this.#path !== location.pathname;
  }

  readonly #look = (): void => {
    if (this.#hasNewPath) this.#onNews();
  };
}

export function storagePlaceFor(request: PuzzleRequest, id: string, name: string): StoragePlace {
  const byPath = spellingsOf(location.pathname).map((path): Owner => [path, id]);
  const owners: Owner[] = name ? [[{ key: name }], ...byPath] : byPath;
  const [own, ...older] = owners.map((owner) => keysOf(owner, request));
  return { ...own, page: name ? undefined : currentPage(), older };
}

function currentPage(): string {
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
