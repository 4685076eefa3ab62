import { findFigure, type Figure } from '../engine/analysis/figure.js';
import { boardFrom } from '../engine/generate/recipe.js';
import { readMoves } from '../engine/notation/moves.js';
import { readStep } from '../engine/notation/step.js';
import { finish } from '../engine/pausable.js';
import { checkLimit } from '../engine/settings/limit.js';
import {
  checkInDigits,
  checkNamesOn,
  givesNames,
  readPalette,
} from '../engine/settings/palette.js';
import { readPresentation } from '../engine/settings/presentation.js';
import {
  limitWithSlack,
  localDate,
  readRecipe,
  readSettings,
  type PuzzleRequest,
} from '../engine/settings/settings.js';
import { search } from '../engine/solver/search.js';
import { paintsWith } from '../view/colors.js';
import { catalogsFor } from '../view/text/catalogs.js';
import { describeRoute } from '../view/text/sentences.js';
import { createTranslator, type Translator } from '../view/text/translator.js';
import type { Look } from './tiles.js';

/** What the element shows before a reader touches it. A game is a figure with no moves. */
export interface Scene extends Pick<Figure, 'board' | 'moves'> {
  /** How many of the moves have been played. Only a replay lists more than that. */
  readonly step: number;
  readonly highlight: ReadonlySet<number>;
  /** A game's goal, or a route's name. It may be empty. */
  readonly caption: string;
  readonly look: Look;
}

/** Reads the element's attributes in the order that the element does, and waits for no search. */
export function sceneOf(attributes: Readonly<Record<string, string | undefined>>): Scene {
  const today = localDate();
  const palette = readPalette(attributes.palette ?? '');
  const t = createTranslator(catalogsFor(attributes.lang ?? 'en'), palette);
  const labels = givesNames(palette) ? t.labels : undefined;
  checkInDigits(attributes.board ?? '', palette);
  const plain = readSettings(attributes, today);
  if (labels) checkNamesOn(plain.board, palette, labels);
  const recipe = readRecipe(attributes, today);
  const board = recipe ? finish(boardFrom(recipe)) : plain.board;

  const route = 'moves' in plain ? readMoves(plain.moves, board, labels) : [];
  if ('limit' in plain) checkLimit({ ...plain, board });
  const { symbols, highlight } = readPresentation(
    { ...attributes, shareUrl: attributes['share-url'] },
    board,
  );
  const still = { board, highlight, look: { symbols, paints: paintsWith(palette), t } };
  if (!('moves' in plain))
    return { ...still, moves: [], step: 0, caption: goalOf(t, { ...plain, board }) };

  const isReplay = plain.mode === 'replay';
  const asked = readStep(attributes.step ?? '') ?? (isReplay ? 0 : Infinity);
  const figure = finish(findFigure(board, route));
  const played = figure.moves.slice(0, Math.max(0, asked));
  const moves = isReplay ? figure.moves : played;
  const caption = isReplay || figure.name ? describeRoute(t, figure, moves.length) : '';
  return { ...still, moves, step: played.length, caption };
}

function goalOf(t: Translator, request: PuzzleRequest): string {
  const limit =
    'slack' in request
      ? limitWithSlack(finish(search(request.board)).moves.length, request.slack)
      : request.limit;
  return limit === null ? t('practiceGoal') : t('goal', { count: limit });
}
