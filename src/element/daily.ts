import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { decodeDays, encodeDays } from '../engine/saved/days-format.js';
import {
  addDays,
  bestStreak,
  countIn,
  dayOf,
  daysWon,
  mergeDays,
  streakOn,
  UNPLAYED,
  type Addition,
  type Days,
} from '../engine/saved/days.js';
import type { Game } from '../engine/rules/game.js';
import type { Recipe } from '../engine/generate/recipe.js';
import { gameIdOf } from '../engine/notation/game-id.js';
import type { Pausable } from '../engine/pausable.js';
import { localDate, type PuzzleRequest } from '../engine/settings/settings.js';
import type { Daily } from '../view/model.js';
import { isSameData } from './same-data.js';
import { Search, type SearchesController } from './searches.js';
import { dailyOf, keyOf, type Names } from './storage/keys.js';
import { olderDays, olderRecordsOf } from './storage/older-keys.js';
import { readStored, StoredTextController, writeStored } from './storage/stored-text.js';

/** Each of these, like the page becoming visible, may mean that the reader has come back to the tab. */
const RETURNS = ['focus', 'pageshow'];

/** A daily challenge's record of days. It also notices a new day when the reader returns, with no timer. */
export class DailyController implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #stored: StoredTextController;
  readonly #copying: Search<void>;
  readonly #onNewDay: () => void;
  /** Its seed is the date. Undefined unless this is a daily challenge. */
  #recipe?: Recipe;
  #days: Days = {};
  #record: Daily['record'] = null;
  /** The date of a puzzle that has been found to be out of date. */
  #staleDate?: string;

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

  get isNewDayOffered(): boolean {
    return this.#staleDate !== undefined && this.#staleDate === this.#recipe?.seed;
  }

  get yesterday(): Recipe | undefined {
    return this.#recipe && { ...this.#recipe, seed: addDays(this.#recipe.seed, -1) };
  }

  factsFor(game: Game): Daily | null {
    const date = this.#recipe?.seed;
    if (!date) return null;
    return {
      date,
      day: dayOf(game, this.#days[date] ?? UNPLAYED),
      record: this.#stored.isOn ? this.#record : null,
    };
  }

  /** With no names, nothing is saved. */
  open(recipe?: Recipe, names?: Names, request?: PuzzleRequest): void {
    this.#recipe = recipe;
    this.#copying.clear();
    if (!recipe || !names || !request) {
      this.#stored.turnTo(undefined);
      return this.#take(this.#days);
    }

    const { id, storageKey } = names;
    const daily = dailyOf(id, recipe, request);
    const unnamedKey = keyOf(daily, 'days');
    this.#stored.turnTo(storageKey ? keyOf({ key: storageKey }, 'days') : unnamedKey);
    this.#stored.readAgain();
    this.#take(decodeDays(this.#stored.text));
    if (storageKey) this.#takeIn(decodeDays(readStored(unnamedKey)));

    const copiedKey = keyOf(daily, storageKey, 'copied');
    const records = readStored(copiedKey) ? [] : olderRecordsOf(id);
    if (records.length === 0) return;
    const older = olderDays(records, recipe, gameIdOf({ board: request.board }));
    this.#copying.start(this.#copy(older, copiedKey));
  }

  readAgain(): void {
    if (!this.#stored.readAgain()) return;
    this.#take(decodeDays(this.#stored.text));
    this.#host.requestUpdate();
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

  hostConnected(): void {
    for (const type of RETURNS) addEventListener(type, this.#lookAtDate);
    document.addEventListener('visibilitychange', this.#lookAtDate);
  }

  hostDisconnected(): void {
    for (const type of RETURNS) removeEventListener(type, this.#lookAtDate);
    document.removeEventListener('visibilitychange', this.#lookAtDate);
  }

  readonly #lookAtDate = (): void => {
    const date = this.#recipe?.seed;
    if (!date || date === localDate() || this.isNewDayOffered) return;
    this.#staleDate = date;
    this.#onNewDay();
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

  /** The streaks walk through every day, so they are worked out here and not at each drawing. */
  #take(days: Days): void {
    const date = this.#recipe?.seed;
    this.#days = days;
    this.#record = date
      ? { won: daysWon(days), streak: streakOn(date, days), best: bestStreak(days) }
      : null;
  }
}
