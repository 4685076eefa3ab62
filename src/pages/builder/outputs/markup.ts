import { paletteOf } from '../../../engine/rules/board.js';
import { gameIdOf } from '../../../engine/notation/game-id.js';
import type { Assignment, PuzzleSet } from '../../assignment/assignment.js';
import { pictureOf } from '../../../picture/index.js';
import type { Picture } from '../../../picture/picture.js';
import { paletteText } from '../colors.js';
import {
  isAssignment,
  isDailyDesign,
  isKept,
  titleOf,
  winsNeeded,
  type Design,
  type SolvedDesign,
  type SolvedPuzzle,
} from '../design.js';
import { figureAttributesOf } from '../figure.js';
import { pageNamed } from './bundled.js';
import { dataUrl } from './picture.js';

// All markup here is built as DOM and then serialized, so the author's text stays text.

function idOf({ mode, isFigure }: Design, { board, limit }: SolvedPuzzle): string {
  return gameIdOf({ board, limit: mode === 'challenge' && !isFigure ? limit : null });
}

/** The element's attributes. A game ID fixes the board and the limit, so readers wait for no search. */
function attributesOf(design: Design, puzzle: SolvedPuzzle): Record<string, string> {
  const { mode, symbols } = design;
  const palette = paletteText(design);
  const { kind, board, colors, difficulty, slack } = puzzle;
  const daily = {
    seed: 'daily',
    size: `${board.width}x${board.height}`,
    colors: String(colors),
    ...(difficulty && { difficulty }),
    ...(mode === 'challenge' && slack > 0 && { slack: String(slack) }),
  };
  return {
    ...(kind === 'daily' ? daily : { board: idOf(design, puzzle) }),
    ...(design.isFigure ? figureAttributesOf(design) : mode === 'practice' && { mode }),
    ...(isKept(design) && { persist: '' }),
    ...(symbols === 'shapes' && { symbols }),
    ...(palette && { palette }),
  };
}

/** For a page that is not ours. English is the builder's default, so it leaves the choice to that page. */
export function guestAttributesOf(design: Design, puzzle: SolvedPuzzle): Record<string, string> {
  const { lang } = design;
  return { ...attributesOf(design, puzzle), ...(lang !== 'en' && { lang }) };
}

/**
 * Also names a daily's record, so that two designs on one embed page have two streaks, and one
 * design on several pages has one. The WordPress plugin gives a name of its own.
 */
export function keyedAttributesOf(design: Design, puzzle: SolvedPuzzle): Record<string, string> {
  const attributes = guestAttributesOf(design, puzzle);
  if (puzzle.kind !== 'daily' || !isKept(design)) return attributes;
  // Readers' streaks are stored under this name, so it must never change for a design.
  const { size, colors, difficulty = 'any', slack = '0' } = attributes;
  return { ...attributes, 'storage-key': `daily-${size}-${colors}-${difficulty}-${slack}` };
}

/** Every drawing of the page asks for it again, and a replay with no moves takes a search. */
let lastPicture: { readonly key: string; readonly picture: Picture } | undefined;

/** Of the puzzle being edited. A daily or drawn one is the board that the builder shows. */
export function pictureFor(design: SolvedDesign): Picture {
  const puzzle = { ...design.puzzles[design.selected], kind: 'fixed' } as const;
  const attributes = guestAttributesOf(design, puzzle);
  const key = JSON.stringify(attributes);
  if (lastPicture?.key !== key) lastPicture = { key, picture: pictureOf(attributes) };
  return lastPicture.picture;
}

/** A drawn puzzle is its sample here: a web page has no learner's ID. */
export function scriptSnippet(design: SolvedDesign): string {
  const { lang, puzzles } = design;
  return [
    tag('script', { src: 'flood-it-5x5.js', defer: '' }),
    ...(lang === 'en' ? [] : [tag('script', { src: `${lang}.js`, defer: '' })]),
    ...puzzles.map((puzzle) => tag('flood-it-5x5', keyedAttributesOf(design, puzzle))),
  ].join('\n');
}

/** On one line, which Markdown leaves alone. Feed readers keep an `<img>`, and MDX needs it closed. */
export function figureSnippet(design: SolvedDesign): string {
  const picture = pictureFor(design);
  const { alt, width, height } = picture;
  const image = tag('img', {
    alt,
    width: String(width),
    height: String(height),
    src: dataUrl(picture),
  });
  return scriptSnippet(design).replace(
    /<\/flood-it-5x5>$/,
    (end) => `${image.slice(0, -1)} />${end}`,
  );
}

export function iframeSnippet(design: SolvedDesign, link: string): string {
  const height = design.isFigure
    ? pictureFor(design).height + AROUND_FIGURE[design.shownAs]
    : gameHeight(design);
  const size = { width: '420', height: String(height), style: 'border:0;max-width:100%' };
  const sharing = isDailyDesign(design) && { allow: 'web-share; clipboard-write' };
  return tag('iframe', { src: link, title: titleOf(design), ...size, ...sharing });
}

/** What a frame needs besides the picture's height: its margins, a title, and a replay's buttons. */
const AROUND_FIGURE = { diagram: 50, replay: 130 };

function gameHeight(design: Design): number {
  const hasTwoRowsOfColors = design.puzzles.some(({ board }) => paletteOf(board).length > 5);
  return (
    675 +
    (hasTwoRowsOfColors ? 50 : 0) +
    (isAssignment(design) ? 90 : 0) +
    (isDailyDesign(design) ? 50 : 0)
  );
}

/** The page to download: the embed page with one puzzle written in, or the assignment's. */
export function puzzlePage(design: SolvedDesign): string {
  if (isAssignment(design)) return assignmentPage(design, 'browser');
  const page = pageNamed('embed');
  setAttributes(page.querySelector('flood-it-5x5')!, attributesOf(design, design.puzzles[0]));
  return serialize(page, design);
}

export function assignmentPage(design: SolvedDesign, keeper: Assignment['keeper']): string {
  const assignment: Assignment = { ...setOf(design), doneStatus: design.doneStatus, keeper };
  return serialize(withSet(pageNamed('assignment'), assignment), design);
}

export function resultsPage(design: SolvedDesign): string {
  return htmlOf(withSet(pageNamed('results'), setOf(design)));
}

export function setOf(design: SolvedDesign): PuzzleSet {
  const puzzles = design.puzzles.map((puzzle) => {
    const { kind, number, board, colors, difficulty, slack } = puzzle;
    if (kind !== 'drawn') return idOf(design, puzzle);
    return {
      number,
      width: board.width,
      height: board.height,
      colors,
      difficulty: difficulty || undefined,
      slack,
    };
  });
  const { code, draw, lang, theme, mode, symbols } = design;
  const [title, palette] = [titleOf(design), paletteText(design)];
  return {
    code,
    draw,
    title,
    lang,
    theme,
    mode,
    symbols,
    palette,
    winsNeeded: winsNeeded(design),
    puzzles,
  };
}

function withSet(page: Document, set: PuzzleSet): Document {
  // A script's text is written out as it is, so nothing in it may look like a tag.
  page.getElementById('assignment')!.textContent = JSON.stringify(set).replaceAll('<', '\\u003c');
  return page;
}

function serialize(page: Document, design: Design): string {
  page.title = page.querySelector('h1')!.textContent = titleOf(design);
  page.documentElement.lang = design.lang;
  page.documentElement.style.colorScheme = design.theme;
  return htmlOf(page);
}

function htmlOf(page: Document): string {
  return `<!doctype html>${page.documentElement.outerHTML}`;
}

function tag(name: string, attributes: Record<string, string>): string {
  // In a document with no window, an element is only markup.
  const element = document.implementation.createHTMLDocument().createElement(name);
  setAttributes(element, attributes);
  return element.outerHTML.replaceAll('=""', '');
}

function setAttributes(element: Element, attributes: Record<string, string>): void {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
}
