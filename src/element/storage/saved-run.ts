import type { ReactiveControllerHost } from 'lit';
import { gameIdOf } from '../../engine/notation/game-id.js';
import type { Game, Puzzle } from '../../engine/rules/game.js';
import { isUnderWay, restore, runOf, type Run } from '../../engine/rules/restore.js';
import { decodeRun, encodeRun } from '../../engine/saved/run-format.js';
import type { PuzzleRequest } from '../../engine/settings/settings.js';
import { isKeyFor, isKeyOf, runKey, type Names } from '../../engine/saved/keys.js';
import { isOlderKeyOf } from '../../engine/saved/older-keys.js';
import { isSameData } from '../same-data.js';
import { readStored, storedKeys, StoredTextController, writeStored } from './stored-text.js';

interface FoundRun {
  readonly key: string;
  readonly run: Run;
}

/** The run that `persist` keeps. It belongs to its puzzle, and to the widget's `storage-key` or `id`. */
export class SavedRun {
  readonly #stored: StoredTextController;
  #place?: { readonly names: Names; readonly request: PuzzleRequest };
  /** What other keys offer, the best first. It stands in until this widget's own key has a run. */
  #offered: FoundRun[] = [];

  constructor(host: ReactiveControllerHost, onNews: () => void) {
    this.#stored = new StoredTextController(host, onNews);
  }

  /** The run that was saved under these very settings. It may not be a real one. */
  get run(): Run | null {
    const offered = this.#offered.find(({ key }) => isKeyFor(this.#place!.request, key));
    return offered?.run ?? decodeRun(this.#stored.text);
  }

  gameOf(puzzle: Puzzle): Game | null {
    const offered = this.#offered.map(({ run }) => winOn(puzzle, run) ?? restore(puzzle, run));
    return offered.find(Boolean) ?? restore(puzzle, decodeRun(this.#stored.text));
  }

  /** With no names, nothing is saved. */
  open(names: Names | undefined, request: PuzzleRequest | undefined): void {
    const place = (this.#place = names && request && { names, request });
    this.#stored.turnTo(place && runKey(place.names, place.request));
    this.#offered = this.#lookElsewhere();
  }

  /** Whether someone else has saved a run, or a win that counts here. */
  readAgain(): boolean {
    const isNews = this.#stored.readAgain();
    const before = this.#offered;
    this.#offered = this.#lookElsewhere();
    return isNews || !isSameData(this.#offered, before);
  }

  /** An unplayed game is written only over a run, as after Restart. False if the write did not hold. */
  keep(game: Game): boolean {
    if (!this.#place || !(isUnderWay(game) || this.gameOf(game.puzzle))) return true;
    this.#offered = [];
    return this.#stored.write(encodeRun(runOf(game)));
  }

  /** Gives a new win to this board's unwon runs under other limits, where it is within them. */
  passOn(win: Game): void {
    if (!this.#place) return;
    const { names, request } = this.#place;
    for (const { key, run } of runsOfBoard(request, (key) => isKeyOf(names, key))) {
      const limit = Number(run.puzzle.split(',')[1]);
      const game = winOn({ mode: 'challenge', board: win.puzzle.board, limit }, runOf(win));
      if (game && run.status !== 'complete') writeStored(key, encodeRun(runOf(game)));
    }
  }

  #lookElsewhere(): FoundRun[] {
    const place = this.#place;
    return place && !this.#stored.text ? runsOffered(place.names, place.request) : [];
  }
}

/**
 * What the widget had with no `storage-key`, or under an older key, and its wins under other limits.
 * A win comes first, and then the run with most moves.
 */
function runsOffered(names: Names, request: PuzzleRequest): FoundRun[] {
  const isOwn = (key: string): boolean =>
    isKeyOf(names, key) ||
    isKeyOf({ ...names, storageKey: '' }, key) ||
    isOlderKeyOf(names.id, key);
  const isWon = ({ run }: FoundRun): boolean => run.status === 'complete';
  const isAlike = ({ key, run }: FoundRun): boolean => isKeyFor(request, key) && isUnderWay(run);
  const found = runsOfBoard(request, isOwn);
  const alike = found.filter(isAlike).sort((a, b) => b.run.history.length - a.run.history.length);
  return [...new Set([...alike.filter(isWon), ...found.filter(isWon), ...alike])];
}

/** The stored runs of the request's board and mode, under any limit. */
function runsOfBoard(
  { board, mode }: PuzzleRequest,
  isWanted: (key: string) => boolean,
): FoundRun[] {
  const boardId = gameIdOf({ board });
  return storedKeys()
    .filter((key) => key.includes(boardId) && isWanted(key))
    .flatMap((key) => {
      const run = decodeRun(readStored(key));
      return run?.mode === mode && run.puzzle.split(',')[0] === boardId ? { key, run } : [];
    });
}

/** A win counts under another limit if its route is within that limit. */
function winOn(puzzle: Puzzle, run: Run): Game | null {
  return run.status === 'complete' ? restore(puzzle, { ...run, puzzle: gameIdOf(puzzle) }) : null;
}
