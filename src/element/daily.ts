import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Recipe } from '../engine/generate/recipe.js';
import { gameIdOf } from '../engine/notation/game-id.js';
import type { Pausable } from '../engine/pausable.js';
import type { Game } from '../engine/rules/game.js';
import { decodeDays, encodeDays } from '../engine/saved/days-format.js';
import {
  addDays,
  countIn,
  dayOf,
  mergeDays,
  streaksOn,
  UNPLAYED,
  type Addition,
  type Days,
  type Streaks,
} from '../engine/saved/days.js';
import { localDate } from '../engine/settings/settings.js';
import type { Daily } from '../view/model.js';
import type { Configuration } from './configuration.js';
import { isSameData } from './same-data.js';
import { Search, type SearchesController } from './searches.js';
import { dailyOf, keyOf } from '../engine/saved/keys.js';
import { olderDays, olderRecordsOf } from '../engine/saved/older-keys.js';
import {
  readStored,
  storedKeys,
  StoredTextController,
  writeStored,
} from './storage/stored-text.js';

/** Each of these, like the page becoming visible, may mean that the reader has come back to the tab. */
const RETURNS = ['focus', 'pageshow'];

/** A reader's record in a daily challenge. */
export interface DailyRecord extends Streaks {
  /** The date of the puzzle on show, as YYYY-MM-DD. */
  readonly date: string;
}

/** A daily puzzle's date, and a challenge's record of days. It needs no timer to notice a new day. */
export class DailyController implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #stored: StoredTextController;
  readonly #copying: Search<void>;
  readonly #onNewDay: () => void;
  /** The date of the puzzle on show. Undefined unless this is a daily game. */
  #date?: string;
  /** The reader's date, when it was last looked at. */
  #today?: string;
  /** Undefined unless this is a daily challenge. */
  #recipe?: Recipe;
  #days: Days = {};
  /** Worked out when first needed, since that walks through every day. */
  #streaks?: Streaks;

  /** @param onNewDay Called when the reader comes back to the tab on a new day. */
  constructor(
    host: ReactiveControllerHost,
    searches: SearchesController,
    onNews: () => void,
    onNewDay: () => void,
  ) {
    this.#stored = new StoredTextController(host, onNews);
    this.#copying = new Search(searches, 'older-days', { isBackground: true });
    this.#onNewDay = onNewDay;
    (this.#host = host).addController(this);
  }

  /** Whether the days that an earlier release stored are still being looked through. */
  get isCopying(): boolean {
    return this.#copying.isRunning;
  }

  /** The puzzle's date, once that is no longer today. */
  get staleDate(): string | null {
    return this.#date && this.#date !== this.#today ? this.#date : null;
  }

  get yesterday(): Recipe | undefined {
    return this.#recipe && { ...this.#recipe, seed: addDays(this.#recipe.seed, -1) };
  }

  /** Null where the days are not saved, since a streak would then be gone at the next visit. */
  get record(): DailyRecord | null {
    if (!this.#stored.isLasting) return null;
    this.#streaks ??= streaksOn(this.#today!, this.#days);
    return { date: this.#date!, ...this.#streaks };
  }

  factsFor(game: Game): Daily | null {
    const date = this.#recipe?.seed;
    if (!date) return null;
    return { date, day: dayOf(game, this.#days[date] ?? UNPLAYED), record: this.record };
  }

  open({ date, daily: recipe, names, request }: Configuration): void {
    if (date !== this.#date) this.#today = this.#date = date;
    this.#recipe = recipe;
    this.#copying.clear();
    if (!recipe || !names || !request) return this.#stored.turnTo(undefined);

    const { id, storageKey } = names;
    const daily = dailyOf(id, recipe, request);
    const unnamedKey = keyOf(daily, 'days');
    this.#stored.turnTo(storageKey ? keyOf({ key: storageKey }, 'days') : unnamedKey);
    this.#take(decodeDays(this.#stored.text));
    if (storageKey) this.#takeIn(decodeDays(readStored(unnamedKey)));

    const copiedKey = keyOf(daily, storageKey, 'copied');
    const keys = readStored(copiedKey) ? [] : storedKeys();
    const records = olderRecordsOf(id, keys);
    if (records.length === 0) return;
    const shown = gameIdOf({ board: request.board });
    this.#copying.start(
      this.#copy(olderDays(records, recipe, shown, { keys, read: readStored }), copiedKey),
    );
  }

  readAgain(): void {
    if (this.#stored.readAgain()) this.#take(decodeDays(this.#stored.text));
  }

  /** False if the count could not be saved. */
  count(game: Game, addition?: Addition): boolean {
    const date = this.#recipe?.seed;
    if (!date) return true;
    this.readAgain();
    const before = this.#days[date] ?? UNPLAYED;
    const day = countIn(before, game, addition);
    return isSameData(day, before) || this.#save({ ...this.#days, [date]: day });
  }

  /** True when it first finds that the puzzle is no longer today's. */
  noticeNewDay(): boolean {
    if (!this.#date || this.#today === localDate()) return false;
    const wasFresh = !this.staleDate;
    this.#today = localDate();
    // A streak is counted back from the reader's date.
    this.#take(this.#days);
    return wasFresh;
  }

  hostConnected(): void {
    for (const type of RETURNS) addEventListener(type, this.#welcomeBack);
    document.addEventListener('visibilitychange', this.#welcomeBack);
  }

  hostDisconnected(): void {
    for (const type of RETURNS) removeEventListener(type, this.#welcomeBack);
    document.removeEventListener('visibilitychange', this.#welcomeBack);
  }

  readonly #welcomeBack = (): void => {
    if (this.noticeNewDay()) this.#onNewDay();
  };

  *#copy(older: Pausable<Days>, copiedKey: string): Pausable<void> {
    const days = yield* older;
    yield 1;
    this.readAgain();
    if (this.#takeIn(days)) writeStored(copiedKey, '1');
  }

  #takeIn(days: Days): boolean {
    return Object.keys(days).length === 0 || this.#save(mergeDays(this.#days, days));
  }

  #save(days: Days): boolean {
    this.#take(days);
    return this.#stored.write(encodeDays(days));
  }

  #take(days: Days): void {
    this.#days = days;
    this.#streaks = undefined;
    this.#host.requestUpdate();
  }
}
