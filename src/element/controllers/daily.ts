import type { ReactiveControllerHost } from 'lit';
import {
  addDays,
  daysWon,
  decodeDays,
  encodeDays,
  streakOn,
  type Days,
} from '../../engine/daily.js';
import type { Game } from '../../engine/game.js';
import type { Recipe } from '../../engine/recipe.js';
import type { Daily } from '../../view/model.js';
import { StorageController } from './storage.js';

/** A daily challenge's record: the moves tried on each day, and the days won. */
export class DailyController {
  readonly #stored: StorageController;
  /** Its seed is the date. Undefined unless this is a daily challenge. */
  #recipe?: Recipe;
  #days: Days = {};

  constructor(host: ReactiveControllerHost, onUnsaved: () => void) {
    this.#stored = new StorageController(host, {
      onNews: () => {
        this.#days = decodeDays(this.#stored.text);
        host.requestUpdate();
      },
      onFailure: onUnsaved,
    });
  }

  get yesterday(): Recipe | undefined {
    return this.#recipe && { ...this.#recipe, seed: addDays(this.#recipe.seed, -1) };
  }

  get facts(): Daily | null {
    const date = this.#recipe?.seed;
    if (!date) return null;
    const days = this.#days;
    return {
      date,
      tried: days[date]?.tried ?? 0,
      isWon: days[date]?.won ?? false,
      record: this.#stored.isOn ? { won: daysWon(days), streak: streakOn(date, days) } : null,
    };
  }

  open(recipe: Recipe | undefined, key: string | undefined): void {
    this.#recipe = recipe;
    const isNewKey = this.#stored.turnTo(recipe && key);
    if (isNewKey && this.#stored.isOn) this.#days = decodeDays(this.#stored.text);
  }

  lookForNews(): void {
    this.#stored.lookForNews();
  }

  /** Counts a run's moves and win, which may have been made where no record was kept. */
  count(game: Game, { newMoves }: { newMoves: number }): void {
    const date = this.#recipe?.seed;
    if (!date) return;
    this.lookForNews();
    const { tried = 0, won = false } = this.#days[date] ?? {};
    const today = {
      tried: Math.max(tried + newMoves, game.history.length),
      won: won || game.status === 'complete',
    };
    if (today.tried === tried && today.won === won) return;
    this.#days = { ...this.#days, [date]: today };
    this.#stored.write(encodeDays(this.#days));
  }
}
