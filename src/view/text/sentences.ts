import type { Position } from '../../engine/flood.js';
import type { Solution } from '../../engine/solver/search.js';
import type { Translator } from './translator.js';

/** Joins the sentences that apply. */
export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** Says "optimum" only of a proven route. */
export function describeSolution(t: Translator, { moves, proven }: Solution): string {
  return t(proven ? 'optimum' : 'unproven', { count: moves.length });
}

export function describeRegion(t: Translator, { region, tiles }: Position): string {
  return t('progress', { count: region.length, total: tiles.length });
}

/** The last move, if there was one, and how far the flood has come. */
export function describeMove(t: Translator, position: Position): string {
  const count = position.growth.length - 1;
  const move = count > 0 && t('moved', { count, color: t.color(position.tiles[0]) });
  return sentences(move, describeRegion(t, position));
}
