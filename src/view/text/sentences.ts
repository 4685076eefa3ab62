import type { Figure } from '../../engine/analysis/figure.js';
import { paletteOf } from '../../engine/rules/board.js';
import { colorsTouching, type Position } from '../../engine/rules/flood.js';
import type { Puzzle } from '../../engine/rules/game.js';
import type { Solution } from '../../engine/solver/search.js';
import type { Daily } from '../model.js';
import type { Translator } from './translator.js';

/** Joins the sentences that apply. */
export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** Says "optimum" only of a proven route. */
export function describeSolution(t: Translator, { moves, proven }: Solution): string {
  return t(proven ? 'optimum' : 'unproven', { count: moves.length });
}

/** The last move, if there was one, and how far the flood has come. */
export function describeMove(t: Translator, position: Position): string {
  const count = position.growth.length - 1;
  const move = count > 0 && t('moved', { count, color: t.color(position.tiles[0]) });
  const { region, tiles } = position;
  return sentences(move, t('progress', { count: region.length, total: tiles.length }));
}

/** As in "Optimal (8)", or "Optimal (3 of 8)" where only its first moves are shown. */
export function describeRoute(t: Translator, { name, moves }: Figure, count: number): string {
  const total = moves.length;
  return `${t(name ?? 'moves')} (${count < total ? t('outOf', { count, total }) : t.number(total)})`;
}

/** In the palette's order, which gives away nothing of their worth. */
export function describeTouching(t: Translator, position: Position): string {
  return t('touching', { colors: t.list(colorsTouching(position).map(t.color)) });
}

/** Empty unless there is a streak. */
export function describeStreak(t: Translator, daily: Daily | null): string {
  return daily?.record?.streak ? `${t('streak', { count: daily.record.streak })}.` : '';
}

export function describeKeys(t: Translator, { board, mode }: Puzzle): string {
  const colors = paletteOf(board).length;
  const digits = colors < 10 ? `1–${colors}` : '1–9, 0';
  return sentences(t('keys', { digits }), mode === 'challenge' && t('enterChecks'));
}
