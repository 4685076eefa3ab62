// The keys in `localStorage`. None holds the page's address. See docs/formats.md.
import type { Recipe } from '../generate/recipe.js';
import { gameIdOf } from '../notation/game-id.js';
import type { PuzzleRequest } from '../settings/settings.js';

/** What an author has called a widget. Either may be empty. */
export interface Names {
  readonly id: string;
  readonly storageKey: string;
}

export const PREFIX = 'flood-it-5x5:';

export function keyOf(...parts: unknown[]): string {
  return PREFIX + JSON.stringify(parts);
}

function ownerOf({ id, storageKey }: Names): object {
  return storageKey ? { key: storageKey } : { id };
}

/** Whether a run's key is one that a widget with these names would write. */
export function isKeyOf(names: Names, key: string): boolean {
  return key.startsWith(`${PREFIX}[${JSON.stringify(ownerOf(names))},`);
}

export function runKey(names: Names, request: PuzzleRequest): string {
  return keyOf(ownerOf(names), ...partsOf(request));
}

/** Whether a run's key, of any owner and any release, is for this very board, mode and limit or slack. */
export function isKeyFor(request: PuzzleRequest, key: string): boolean {
  return key.endsWith(JSON.stringify(partsOf(request)).slice(1));
}

/** What tells one daily from another, where it has no `storage-key`. */
export function dailyOf(id: string, recipe: Recipe, request: PuzzleRequest): object {
  const { width, height, colors, difficulty } = recipe;
  const moves = 'slack' in request ? { slack: request.slack } : { limit: request.limit };
  return { id, size: `${width}x${height}`, colors, difficulty, ...moves };
}

function partsOf(request: PuzzleRequest): unknown[] {
  return [gameIdOf(request), request.mode, 'slack' in request ? request.slack : 0];
}
