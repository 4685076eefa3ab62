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
import { localDate } from '../engine/settings/settings.js';
import type { Daily } from '../view/model.js';
import { isSameData } from './same-data.js';
import type { StoragePlace } from './storage/saved-run.js';
import { readStored, StoredTextController } from './storage/stored-text.js';

/** Each of these, like the page becoming visible, may mean that the reader has come back to the tab. */
const RETURNS = ['focus', 'pageshow'];

/** A daily challenge's record of days. It also notices a new day when the reader returns, with no timer. */
export class DailyController implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #stored: StoredTextController;
  readonly #onNewDay: () => void;
  /** Its seed is the date. Undefined unless this is a daily challenge. */
  #recipe?: Recipe;
  #days: Days = {};
  #record: Daily['record'] = null;
  /** The date of a puzzle that has been found to be out of date. */
  #staleDate?: string;

  constructor(host: ReactiveControllerHost, onNews: () => void, onNewDay: () => void) {
    this.#stored = new StoredTextController(host, onNews);
    this.#onNewDay = onNewDay;
    (this.#host = host).addController(this);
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

  /** False if the days that it took in from older keys could not be saved. */
  open(recipe: Recipe | undefined, place: StoragePlace | undefined): boolean {
    this.#recipe = recipe;
    const isNewKey = this.#stored.turnTo(recipe && place?.days);
    this.#take(isNewKey && this.#stored.isOn ? decodeDays(this.#stored.text) : this.#days);
    if (!recipe || !place) return true;

    // Under the same key, a widget that has been out of the page may have missed a write.
    this.readAgain();
    const older = place.older.map(({ days }) => decodeDays(readStored(days)));
    const merged = older.reduce(mergeDays, this.#days);
    return encodeDays(merged) === encodeDays(this.#days) || this.#save(merged);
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
