import { addDays, daysWon, streakOn, type Days } from '../../engine/daily.js';
import type { Recipe } from '../../engine/recipe.js';
import type { Daily, Notice } from '../../view/model.js';
import type { GameController } from './game.js';
import type { StorageController } from './storage.js';

/** What a daily challenge has beside its run: the moves tried, the days won, and sharing. */
export class DailyController {
  readonly #game: GameController;
  readonly #storage: StorageController;
  /** Its seed is the date. Null unless this is a daily challenge. */
  #recipe: Recipe | null = null;
  #days: Days = {};
  #counted?: Notice;

  constructor(game: GameController, storage: StorageController) {
    this.#game = game;
    this.#storage = storage;
  }

  get yesterday(): Recipe | null {
    return this.#recipe && { ...this.#recipe, seed: addDays(this.#recipe.seed, -1) };
  }

  get facts(): Daily | null {
    const date = this.#recipe?.seed;
    if (!date) return null;
    const days = this.#days;
    return {
      date,
      tried: days[date]?.tried ?? 0,
      record: this.#storage.isOn ? { won: daysWon(days), streak: streakOn(date, days) } : null,
    };
  }

  follow(recipe: Recipe | null): void {
    const { current: game, notice } = this.#game;
    const isMove = notice !== this.#counted && notice.about === 'move';
    this.#counted = notice;
    this.#recipe = recipe;
    if (!recipe || !game) return;

    const days = this.#storage.takeDays() ?? this.#days;
    const { tried = 0, won = false } = days[recipe.seed] ?? {};
    // A run may come from elsewhere, with moves and a win that were not counted here.
    const today = {
      tried: Math.max(tried + Number(isMove), game.history.length),
      won: won || game.status === 'complete',
    };
    this.#days = { ...days, [recipe.seed]: today };
    if (today.tried !== tried || today.won !== won) this.#storage.saveDays(this.#days);
  }

  /** By the system's share sheet, or else the clipboard, or else on the screen. */
  async share(text: string): Promise<void> {
    try {
      return await navigator.share({ text });
    } catch (error) {
      if ((error as Error).name === 'AbortError') return;
    }
    try {
      await navigator.clipboard.writeText(text);
      this.#game.announce('copied');
    } catch {
      this.#game.announce('copy');
    }
  }
}
