import { shortHash } from '../../../engine/saved/short-hash.js';
import { formatSet } from '../../assignment/set-address.js';
import { paletteText } from '../colors.js';
import {
  isAssignment,
  isKept,
  titleOf,
  winsNeeded,
  type Design,
  type SolvedDesign,
} from '../design.js';
import { figureAttributesOf } from '../figure.js';
import { keyedAttributesOf, setOf } from './markup.js';
import { isBeside } from './neighbors.js';

export function canLinkDirectly(design: Design): boolean {
  return isBeside('embed') === true && !isAssignment(design);
}

export function classLink(design: SolvedDesign, page: 'class' | 'results' = 'class'): string {
  return new URL(`${page}.html${formatSet(setOf(design))}`, location.href).href;
}

/**
 * All that a downloaded page holds, as a text that differs when that does. An untitled page is named
 * by it, so a new setting is left out while it has its default, and uploaded files keep their names.
 */
export function contentOf(design: Design): string {
  const { draw, title, mode, lang, symbols, theme } = design;
  const puzzles = design.puzzles.map((puzzle, at) => {
    const { kind, number, board, colors, difficulty, slack, keptMeasure } = puzzle;
    // A move that a longer search saved is the same to a reader as one extra move fewer.
    if (kind === 'fixed') return [board, slack - (keptMeasure?.movesSaved ?? 0)];
    const isMoved = kind === 'drawn' && number !== at + 1;
    return [
      kind,
      board.width,
      board.height,
      colors,
      difficulty,
      slack,
      ...(isMoved ? [number] : []),
    ];
  });
  const shapes = symbols === 'shapes' ? [symbols] : [];
  const palette = paletteText(design);
  const doneAt = winsNeeded(design) < puzzles.length ? [design.doneAt] : [];
  return JSON.stringify([
    draw,
    title,
    mode,
    isKept(design),
    lang,
    theme,
    puzzles,
    ...shapes,
    ...doneAt,
    ...(palette ? [palette] : []),
    ...(design.isFigure ? [figureAttributesOf(design)] : []),
  ]);
}

/** The title's letters and digits, which every file system and URL can hold. With none, a code. */
export function fileName(design: Design, extension: string): string {
  const words =
    design.title.trim() &&
    titleOf(design)
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu);
  const name = words ? words.join('-') : `flood-it-${shortHash(contentOf(design))}`;
  return `${[...name].slice(0, 60).join('')}.${extension}`;
}

export function hasLink(design: Design): boolean {
  return design.address.trim() ? uploadedLink(design) !== null : canLinkDirectly(design);
}

/** Where readers will find the puzzle, for a design that has a link. */
export function puzzleLink(design: SolvedDesign): string {
  if (design.address.trim()) return uploadedLink(design) ?? '';
  const { puzzles, theme } = design;
  const query = new URLSearchParams({
    ...keyedAttributesOf(design, puzzles[0]),
    ...(theme && { theme }),
  });
  return new URL(`embed.html?${query}`, location.href).href;
}

/** An address is the file's folder, unless it ends in a file's name. Some hosts leave off the `.html`. */
function uploadedLink(design: Design): string | null {
  const address = design.address.trim();
  // A host may be typed with no https://, but a lone file name is no host.
  const isBare = /^[\w-]+(\.[\w-]+)+(?<!\.html?)(:\d+)?(\/|$)/i.test(address);
  try {
    const url = new URL(isBare ? `https://${address}` : address);
    const [last, file] = [
      decodeURIComponent(url.pathname.split('/').at(-1)!),
      fileName(design, 'html'),
    ];
    const isFile = url.search !== '' || /\.[a-z]{3,5}$/i.test(last) || `${last}.html` === file;
    if (!isFile) url.pathname += last ? `/${file}` : file;
    return /^https?:$/.test(url.protocol) ? url.href : null;
  } catch {
    return null;
  }
}
