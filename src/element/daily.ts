import type { ReactiveControllerHost } from 'lit';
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
import type { Daily } from '../view/model.js';
import { isSameData } from './same-data.js';
import type { StoragePlace } from './storage/saved-run.js';
import { readStored, StorageController } from './storage/stored-text.js';

/** A daily challenge's record: the moves tried on each day, and the days won. */
export class DailyController {
  readonly #stored: StorageController;
  /** Its seed is the date. Undefined unless this is a daily challenge. */
  #recipe?: Recipe;
  #days: Days = {};
  #record: Daily['record'] = null;

  constructor(host: ReactiveControllerHost, onUnsaved: () => void) {
    this.#stored = new StorageController(host, {
      onNews: () => {
        this.#take(decodeDays(this.#stored.text));
        host.requestUpdate();
      },
      onFailure: onUnsaved,
    });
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

  open(recipe: Recipe | undefined, keys: StoragePlace | undefined): void {
    this.#recipe = recipe;
    const isNewKey = this.#stored.turnTo(recipe && keys?.days);
    this.#take(isNewKey && this.#stored.isOn ? decodeDays(this.#stored.text) : this.#days);
    if (!recipe || !keys) return;

    // Under the same key, a widget that has been out of the page may have missed a write.
    this.lookForNews();
    const older = keys.older.map(({ days }) => decodeDays(readStored(days)));
    const merged = older.reduce(mergeDays, this.#days);
    if (encodeDays(merged) !== encodeDays(this.#days)) this.#save(merged);
  }

  lookForNews(): void {
    this.#stored.lookForNews();
  }

  count(game: Game, addition: Addition = null): void {
    const date = this.#recipe?.seed;
    if (!date) return;
    this.lookForNews();
    const before = this.#days[date] ?? UNPLAYED;
    const day = countIn(before, game, addition);
    if (!isSameData(day, before)) this.#save({ ...this.#days, [date]: day });
  }

  #save(days: Days): void {
    this.#take(days);
    this.#stored.write(encodeDays(days));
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
