import { shortHash } from '../../../engine/saved/short-hash.js';
import {
  isAssignment,
  isKept,
  titleOf,
  winsNeeded,
  type Design,
  type SolvedDesign,
} from '../design.js';
import { keyedAttributesOf } from './markup.js';

const PRIVATE_HOST =
  /^(localhost|\[::1\]|(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|[^.]+|.+\.(local|localhost|test))$/;

let hasEmbedPage = false;

/** The builder is one file, and may have been put on a site without the embed page beside it. */
export async function lookForEmbedPage(): Promise<void> {
  if (location.protocol === 'file:') return;
  try {
    // Some hosts answer every address with their own front page.
    hasEmbedPage = (await (await fetch('embed.html')).text()).includes(
      '<flood-it-5x5></flood-it-5x5>',
    );
  } catch {
    // Then there is none to link to.
  }
}

export function canLinkDirectly(design: Design): boolean {
  return hasEmbedPage && !isAssignment(design);
}

export function isOnThisComputer(): boolean {
  return PRIVATE_HOST.test(location.hostname);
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

/** An address that ends in a slash is the file's folder. */
function uploadedLink(design: Design): string | null {
  const address = design.address.trim();
  // A host may be typed with no https://, but a lone file name is no host.
  const isBare = /^[\w-]+(\.[\w-]+)+(?<!\.html?)(:\d+)?(\/|$)/i.test(address);
  try {
    const url = new URL(isBare ? `https://${address}` : address);
    if (url.pathname.endsWith('/') && !url.search) url.pathname += fileName(design, 'html');
    return /^https?:$/.test(url.protocol) ? url.href : null;
  } catch {
    return null;
  }
}
